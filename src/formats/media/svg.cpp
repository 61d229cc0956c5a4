#include "formats/media/svg.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <locale>
#include <map>
#include <sstream>
#include <vector>

#include "core/keyword.hpp"

namespace sortie::formats {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view xml_blanks = " \t\r\n";

/// SDL_image steps along a line dash by dash, and never ends one that is far too long.
constexpr double most_dashes = 100'000;

using Attributes = std::map<std::string_view, std::string_view>;

Attributes attributes_in(std::string_view text) {
    Attributes found;
    for (std::size_t equals = text.find('='); equals != nowhere; equals = text.find('=')) {
        const std::size_t open = text.find_first_of("\"'", equals);
        const std::size_t close = open == nowhere ? nowhere : text.find(text[open], open + 1);
        if (close == nowhere) break;
        found[trimmed(text.substr(0, equals))] = trimmed(text.substr(open + 1, close - open - 1));
        text.remove_prefix(close + 1);
    }
    return found;
}

/// Those that the text starts with, whatever the locale.
std::vector<double> leading_numbers(std::string_view text) {
    std::string spaced(text);
    std::replace(spaced.begin(), spaced.end(), ',', ' ');
    std::istringstream stream(spaced);
    stream.imbue(std::locale::classic());
    std::vector<double> numbers;
    for (double number = 0; stream >> number;) numbers.push_back(number);
    return numbers;
}

std::vector<std::string_view> pieces_of(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find(separator, at), text.size());
        pieces.push_back(trimmed(text.substr(at, end - at)));
        at = end + 1;
    }
    return pieces;
}

bool is_drawn_colour(std::string_view colour) {
    constexpr auto names = keyword_list("none", "red", "green", "blue", "yellow", "cyan", "magenta",
                                        "black", "grey", "gray", "white");
    return std::find(names.begin(), names.end(), colour) != names.end() || colour.empty() ||
           colour.starts_with("rgb(") || colour.starts_with("url(") ||
           (colour.starts_with('#') && (colour.size() == 4 || colour.size() == 7));
}

/// Just past the markup that starts at `at`. A `>` in quotes does not end a tag.
std::size_t end_of_markup(std::string_view text, std::size_t at) {
    const auto past = [&](std::string_view end) {
        const std::size_t found = text.find(end, at);
        return found == nowhere ? nowhere : found + end.size();
    };
    if (text.substr(at).starts_with("<!--")) return past("-->");
    if (text.substr(at).starts_with("<![CDATA[")) return past("]]>");
    while ((at = text.find_first_of("\"'>", at + 1)) != nowhere) {
        if (text[at] == '>') return at + 1;
        at = text.find(text[at], at + 1);
        if (at == nowhere) break;
    }
    return nowhere;
}

class SvgReader {
public:
    Result<SvgSurvey, std::string> read(std::string_view text) {
        for (std::size_t at = text.find('<'); at != nowhere;) {
            const std::size_t end = end_of_markup(text, at);
            if (end == nowhere || !read_tag(text.substr(at + 1, end - at - 2))) break;
            at = text.find('<', end);
            if (!open_.empty() && open_.back() == "style") read_sheet(text.substr(end, at - end));
            if (!has_root_ || !open_.empty()) continue;
            if (longest_ > most_dashes * finest_dashes_)
                return std::string("has dashes that are too fine for its lines to be drawn");
            if (survey_.width > 0 && survey_.height > 0) return survey_;
            return std::string("has no size: give its <svg> a viewBox");
        }
        return std::string(has_root_ ? "is cut short or damaged" : "is not an SVG picture");
    }

private:
    bool read_tag(std::string_view tag) {
        if (tag.starts_with("![CDATA[") && !open_.empty() && open_.back() == "style")
            survey_.undrawn.insert("CSS inside CDATA, which is ignored");
        if (tag.starts_with('!') || tag.starts_with('?')) return true;
        if (tag.starts_with('/')) {
            if (open_.empty() || open_.back() != trimmed(tag.substr(1))) return false;
            open_.pop_back();
            return true;
        }
        const bool is_whole = tag.ends_with('/');
        tag.remove_suffix(is_whole ? 1 : 0);
        const std::string_view name = tag.substr(0, tag.find_first_of(xml_blanks));
        Attributes attributes = attributes_in(tag.substr(name.size()));
        if (!has_root_ && name != "svg") return false;
        if (!has_root_) read_size(attributes);
        has_root_ = true;
        read_element(name);
        if (name.ends_with("Gradient")) read_gradient(attributes);
        for (const auto& [key, value] : attributes) read_property(key, value);
        if (!is_whole) open_.push_back(name);
        return true;
    }

    void read_size(Attributes& root) {
        const std::vector<double> box = leading_numbers(root["viewBox"]);
        const std::vector<double> width = leading_numbers(root["width"]);
        const std::vector<double> height = leading_numbers(root["height"]);
        if (box.size() == 4) {
            survey_.width = box[2];
            survey_.height = box[3];
        } else if (!width.empty() && !height.empty() && !root["width"].ends_with('%')) {
            survey_.width = width[0];
            survey_.height = height[0];
        }
    }

    void read_element(std::string_view name) {
        if (name == "text")
            survey_.undrawn.insert("<text>, which is left out: convert it to paths");
        if (name == "use") survey_.undrawn.insert("<use>, which is left out: unlink its clones");
        if (name == "image") survey_.undrawn.insert("<image>, which is left out: use a PNG file");
        if (name == "pattern") survey_.undrawn.insert("a pattern, which is left out");
    }

    void read_gradient(Attributes& gradient) {
        if (gradient["gradientUnits"] == "userSpaceOnUse") return;
        for (const std::string_view key : {"x1", "y1", "x2", "y2", "cx", "cy", "r"}) {
            const std::vector<double> place = leading_numbers(gradient[key]);
            if (!place.empty() && place[0] != 0 && !gradient[key].ends_with('%'))
                survey_.undrawn.insert(
                    "a gradient placed by fractions, which is drawn flat: write 100% for 1");
        }
    }

    void read_lengths(std::string_view key, std::string_view value) {
        constexpr auto outlines = keyword_list("d", "points", "x", "y", "x1", "y1", "x2", "y2",
                                               "cx", "cy", "r", "rx", "ry", "width", "height");
        const bool is_dashes = key == "stroke-dasharray";
        if (!is_dashes && std::find(outlines.begin(), outlines.end(), key) == outlines.end())
            return;
        std::string numbers(value);
        std::replace_if(
            numbers.begin(), numbers.end(), [](char c) { return c > '9' && c != 'e' && c != 'E'; },
            ' ');
        double sum = 0;
        for (const double number : leading_numbers(numbers)) {
            sum += std::abs(number);
            longest_ = std::max(longest_, std::abs(number));
        }
        if (is_dashes && sum > 0) finest_dashes_ = std::min(finest_dashes_, sum);
    }

    void read_property(std::string_view key, std::string_view value) {
        read_lengths(key, value);
        if (key == "style") read_declarations(value);
        if (key == "class" && value.find(' ') != nowhere)
            survey_.undrawn.insert("several classes on one shape, which are ignored");
        if (value == "none") return;
        if (key == "filter") survey_.undrawn.insert("a filter, which is ignored");
        if (key == "mask") survey_.undrawn.insert("a mask, which is ignored");
        if (key == "clip-path") survey_.undrawn.insert("a clip path, which is ignored");
        if (key.starts_with("marker-")) survey_.undrawn.insert("a marker, which is left out");
        const bool is_paint = key == "fill" || key == "stroke" || key == "stop-color";
        if (is_paint && !is_drawn_colour(value) && !has_odd_colour_) {
            has_odd_colour_ = true;
            survey_.undrawn.insert("the colour " + in_quotes(value) +
                                   ", which is drawn wrongly: write colours as #rrggbb");
        }
    }

    void read_declarations(std::string_view text) {
        for (const std::string_view each : pieces_of(text, ';')) {
            const std::size_t colon = each.find(':');
            const std::string_view key = trimmed(each.substr(0, colon));
            if (colon != nowhere && key != "style")
                read_property(key, trimmed(each.substr(colon + 1)));
        }
    }

    void read_sheet(std::string_view text) {
        for (const std::string_view rule : pieces_of(text, '}')) {
            const std::size_t brace = rule.find('{');
            if (brace == nowhere) continue;
            read_declarations(rule.substr(brace + 1));
            for (const std::string_view selector : pieces_of(rule.substr(0, brace), ',')) {
                if (!selector.starts_with('.') || selector.find_first_of(" .>:[#", 1) != nowhere)
                    survey_.undrawn.insert(
                        "a CSS selector that is not one class, which is ignored");
            }
        }
    }

    SvgSurvey survey_;
    std::vector<std::string_view> open_;
    double longest_ = 0;
    double finest_dashes_ = std::numeric_limits<double>::infinity();
    bool has_root_ = false;
    bool has_odd_colour_ = false;
};

}  // namespace

Result<SvgSurvey, std::string> survey_svg(std::string_view text) { return SvgReader().read(text); }

}  // namespace sortie::formats
