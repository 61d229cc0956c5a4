#include <algorithm>
#include <optional>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "core/text.hpp"
#include "formats/node.hpp"

namespace sortie::formats {
namespace {

/// Finds the text at a line and column, which toml++ counts in characters.
class SourceIndex {
public:
    explicit SourceIndex(std::string_view source) : source_(source) {
        for (std::size_t at = 0; at < source.size();) {
            if (at == 0 || source[at - 1] == '\n') line_starts_.push_back(offsets_.size());
            offsets_.push_back(static_cast<std::uint32_t>(at));
            at += first_character(source.substr(at)).size();
        }
    }

    std::string_view from(toml::source_position position) const {
        if (!position || position.line > line_starts_.size()) return {};
        const std::size_t index = line_starts_[position.line - 1] + position.column - 1;
        return index < offsets_.size() ? source_.substr(offsets_[index]) : std::string_view();
    }

private:
    std::string_view source_;
    std::vector<std::uint32_t> offsets_;
    std::vector<std::size_t> line_starts_;
};

class Converter {
public:
    Converter(const SourceIndex& source, Place start) : source_(source), start_(std::move(start)) {}

    Place place_at(toml::source_position position) const {
        if (!position) return start_;
        return {start_.file, static_cast<int>(position.line), static_cast<int>(position.column)};
    }

    Node convert(const toml::node& value) const {
        Node node;
        node.place = place_at(value.source().begin);
        if (const auto* table = value.as_table()) {
            node.type = Node::Type::table;
            add_entries(*table, node);
        } else if (const auto* list = value.as_array()) {
            node.type = Node::Type::list;
            for (const toml::node& item : *list) node.children.push_back(convert(item));
        } else {
            set_scalar(value, node);
        }
        return node;
    }

private:
    void add_entries(const toml::table& table, Node& node) const {
        for (const auto& [key, value] : table) {
            Node& child = node.children.emplace_back(convert(value));
            child.key = key.str();
            child.key_place = place_at(key.source().begin);
        }
        // toml++ keeps keys in alphabetical order.
        std::sort(node.children.begin(), node.children.end(), [](const Node& a, const Node& b) {
            return std::pair(a.key_place.line, a.key_place.column) <
                   std::pair(b.key_place.line, b.key_place.column);
        });
    }

    void set_scalar(const toml::node& value, Node& node) const {
        const std::string_view written = source_.from(value.source().begin);
        if (const auto* text = value.as_string()) {
            node.type = Node::Type::text;
            node.text = text->get();
            if (written.starts_with(R"(""")") || written.starts_with("'''")) {
                node.first_text_line = node.place.line + (written.substr(3, 1) == "\n" ? 1 : 0);
            }
        } else if (const auto* whole = value.as_integer()) {
            node.type = Node::Type::number;
            node.text = std::to_string(whole->get());
        } else if (value.is_floating_point()) {
            // From the digits, as a double cannot hold 4.1.
            node.type = Node::Type::number;
            node.text = written.substr(0, written.find_first_of(" \t\n,]}#"));
            std::erase(node.text, '_');
        } else if (const auto* flag = value.as_boolean()) {
            node.type = Node::Type::boolean;
            node.text = flag->get() ? "true" : "false";
        } else {
            node.type = Node::Type::date;
        }
    }

    const SourceIndex& source_;
    Place start_;
};

bool starts_literal(char next) { return next == '"' || next == '\'' || next == '#'; }

/// The offset just past the string or comment that starts at `at`.
std::size_t skip_literal(std::string_view source, std::size_t at) {
    const char opener = source[at];
    if (opener == '#') return std::min(source.find('\n', at), source.size());
    const std::string triple(3, opener);
    const bool multi_line = source.substr(at, 3) == triple;
    for (at += multi_line ? 3 : 1; at < source.size(); ++at) {
        if (opener == '"' && source[at] == '\\') {
            ++at;
        } else if (multi_line && source.substr(at, 3) == triple) {
            return std::min(source.find_first_not_of(opener, at), source.size());
        } else if (!multi_line && (source[at] == opener || source[at] == '\n')) {
            return at + 1;
        }
    }
    return source.size();
}

/// toml++ recurses once for each part of a dotted key, so depth is limited before it runs.
std::optional<std::size_t> find_excess_nesting(std::string_view source) {
    int brackets = 0;
    int dots = 0;
    for (std::size_t at = 0; at < source.size();) {
        const char next = source[at];
        if (starts_literal(next)) {
            at = skip_literal(source, at);
            continue;
        }
        if (next == '[' || next == '{') ++brackets;
        if (next == ']' || next == '}') brackets = std::max(0, brackets - 1);
        if (next == '.') ++dots;
        if (next == '\n' || next == ',' || next == '=') dots = 0;
        if (brackets > max_nesting || dots > max_nesting) return at;
        ++at;
    }
    return std::nullopt;
}

/// Text pasted from a web page is often spaced with no-break spaces, which TOML does not allow.
std::string with_plain_spaces(std::string_view source) {
    constexpr std::string_view no_break_space = "\u00a0";
    std::string plain;
    for (std::size_t at = 0; at < source.size();) {
        const bool is_no_break = source.substr(at).starts_with(no_break_space);
        const std::size_t end = starts_literal(source[at]) ? skip_literal(source, at) : at + 1;
        plain += is_no_break ? " " : source.substr(at, end - at);
        at = is_no_break ? at + no_break_space.size() : end;
    }
    return plain;
}

std::string explain(const toml::parse_error& error, std::string_view written) {
    std::string message = printable(error.description());
    for (const std::string_view curly : {"\u201c", "\u201d", "\u2018", "\u2019"}) {
        if (written.starts_with(curly)) return message + "; TOML needs straight quotes, not curly";
    }
    if (written.size() > 1 && written[0] == ',' && written[1] >= '0' && written[1] <= '9') {
        return message + "; write a decimal point, not a comma";
    }
    return message;
}

}  // namespace

Result<Node, Fault> parse_toml(std::string_view source, const std::string& file) {
    Place start{std::make_shared<const std::string>(file)};
    if (const auto at = find_excess_nesting(source)) {
        const std::string_view before = source.substr(0, *at);
        start.line += static_cast<int>(std::count(before.begin(), before.end(), '\n'));
        start.column += static_cast<int>(count_characters(before.substr(before.rfind('\n') + 1)));
        return Fault{start, fmt::format("keys or values nest more than {} deep", max_nesting)};
    }
    const std::string plain = with_plain_spaces(source);
    const SourceIndex index(plain);
    const Converter converter(index, start);
    try {
        return converter.convert(toml::parse(plain));
    } catch (const toml::parse_error& error) {
        const toml::source_position position = error.source().begin;
        return Fault{converter.place_at(position), explain(error, index.from(position))};
    }
}

}  // namespace sortie::formats
