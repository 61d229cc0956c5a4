#include "media/svg_document.hpp"

#include <algorithm>
#include <cmath>
#include <locale>
#include <map>
#include <set>
#include <sstream>
#include <vector>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "media/inspection.hpp"

namespace sortie {
namespace {

using Entities = std::map<std::string, std::string, std::less<>>;

constexpr const char* svg_namespace = "http://www.w3.org/2000/svg";
constexpr const char* xlink_namespace = "http://www.w3.org/1999/xlink";
constexpr std::size_t not_found = std::string_view::npos;

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::string svg_too_large() {
    return fmt::format("is over the limit of {} MB once it is written out in full",
                       max_svg_bytes / megabyte);
}

/// XML declares its own encoding, and Illustrator writes several.
std::string xml_as_utf8(const std::string& bytes) {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(bytes.data(), bytes.size(),
                             pugi::parse_doctype | pugi::parse_cdata | pugi::parse_ws_pcdata);
    if (result.status != pugi::status_ok || result.encoding == pugi::encoding_utf8) return bytes;
    std::ostringstream text;
    document.print(text, "", pugi::format_raw | pugi::format_no_escapes, pugi::encoding_utf8);
    return text.str();
}

/// pugixml lets through the slips that hand-written files have, and never opens another file.
std::optional<std::string> parse_svg(std::string_view text, pugi::xml_document& document) {
    const pugi::xml_parse_result result = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_doctype | pugi::parse_ws_pcdata,
        pugi::encoding_utf8);
    if (local_name(document.document_element().name()) != "svg") return "is not an SVG picture";
    if (result.status == pugi::status_ok) return std::nullopt;
    const std::string_view before = text.substr(0, static_cast<std::size_t>(result.offset));
    return fmt::format("is cut short or damaged at line {}, column {}: {}",
                       std::count(before.begin(), before.end(), '\n') + 1,
                       count_characters(before.substr(before.rfind('\n') + 1)) + 1,
                       folded(result.description()));
}

/// It stops soon after the limit, as a few nested entities can stand for gigabytes.
std::string with_entities_expanded(std::string_view text, const Entities& entities) {
    std::string whole;
    while (!text.empty() && whole.size() <= max_svg_bytes) {
        const std::string_view piece = text.substr(0, text.find('&', 1));
        const std::size_t end = piece.starts_with('&') ? piece.find(';') : not_found;
        const auto entity =
            end != not_found ? entities.find(piece.substr(1, end - 1)) : entities.end();
        if (entity != entities.end()) whole += entity->second;
        whole += piece.substr(entity != entities.end() ? end + 1 : 0);
        text.remove_prefix(piece.size());
    }
    return whole;
}

/// Illustrator keeps namespaces and styles in these. One that names a file stands for nothing.
std::optional<Entities> entities_in(std::string_view doctype) {
    constexpr std::string_view opening = "<!ENTITY";
    Entities entities;
    std::size_t total = 0;
    for (std::size_t at = doctype.find(opening); at != not_found; at = doctype.find(opening)) {
        doctype.remove_prefix(at + opening.size());
        const std::size_t open = doctype.find_first_of("\"'");
        const std::size_t close = open == not_found ? open : doctype.find(doctype[open], open + 1);
        if (close == not_found) break;
        const std::vector<std::string_view> words = split_words(doctype.substr(0, open));
        const std::string_view value = doctype.substr(open + 1, close - open - 1);
        std::string whole = words.size() == 1 ? with_entities_expanded(value, entities) : "";
        total += whole.size();
        if (total > max_svg_bytes) return std::nullopt;
        if (!words.empty()) entities.emplace(words.front(), std::move(whole));
        doctype.remove_prefix(close);
    }
    return entities;
}

std::optional<std::string> parse_with_entities(std::string_view text,
                                               pugi::xml_document& document) {
    if (auto objection = parse_svg(text, document)) return objection;
    const auto is_doctype = [](pugi::xml_node node) { return node.type() == pugi::node_doctype; };
    const pugi::xml_node doctype = document.find_child(is_doctype);
    const auto entities = entities_in(doctype.value());
    if (!entities) return svg_too_large();
    if (entities->empty()) return std::nullopt;
    const std::size_t body =
        static_cast<std::size_t>(doctype.offset_debug()) + std::string_view(doctype.value()).size();
    const std::string whole =
        std::string(text.substr(0, body)) + with_entities_expanded(text.substr(body), *entities);
    return whole.size() > max_svg_bytes ? svg_too_large() : parse_svg(whole, document);
}

void set_attribute(pugi::xml_node element, const char* name, const std::string& value) {
    pugi::xml_attribute old = element.attribute(name);
    (old.empty() ? element.append_attribute(name) : old).set_value(value.c_str());
}

/// Drops repeated attributes and inclusions of other files, and gathers the prefixes that are in
/// use. False if it is nested too deep.
bool tidy_element(pugi::xml_node element, int depth, std::set<std::string>& prefixes) {
    const auto note_prefix = [&](std::string_view name) {
        if (name.find(':') != not_found) prefixes.emplace(name.substr(0, name.find(':')));
    };
    note_prefix(element.name());
    std::set<std::string> seen;
    for (pugi::xml_attribute next = element.last_attribute(); !next.empty();) {
        const pugi::xml_attribute attribute = next;
        next = next.previous_attribute();
        note_prefix(attribute.name());
        if (!seen.emplace(attribute.name()).second) element.remove_attribute(attribute);
    }
    for (pugi::xml_node next = element.first_child(); !next.empty();) {
        const pugi::xml_node child = next;
        next = next.next_sibling();
        if (child.type() != pugi::node_element) continue;
        if (local_name(child.name()) == "include") {
            element.remove_child(child);
        } else if (depth == max_svg_depth || !tidy_element(child, depth + 1, prefixes)) {
            return false;
        }
    }
    return true;
}

/// A renderer refuses a whole file for one prefix that is not declared.
void declare_namespaces(pugi::xml_node root, const std::set<std::string>& prefixes) {
    set_attribute(root, "xmlns", svg_namespace);
    for (const std::string& prefix : prefixes) {
        const std::string name = "xmlns:" + prefix;
        if (prefix.starts_with("xml") || !root.attribute(name.c_str()).empty()) continue;
        set_attribute(root, name.c_str(), prefix == "xlink" ? xlink_namespace : "urn:" + prefix);
    }
}

/// Whatever the locale.
std::vector<double> numbers_of(std::string text) {
    std::replace(text.begin(), text.end(), ',', ' ');
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    std::vector<double> numbers;
    for (double number = 0; stream >> number;) numbers.push_back(number);
    return numbers;
}

/// 0 for a length that is missing, or is a part of the page.
double css_pixels(std::string_view length) {
    static const std::map<std::string, double> units{
        {"%", 0},          {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4},
        {"pt", 96 / 72.0}, {"pc", 16}, {"em", 16},        {"ex", 8}};
    const std::size_t end = length.find_last_of("0123456789") + 1;
    const std::vector<double> number = numbers_of(std::string(length.substr(0, end)));
    const auto unit = units.find(folded(length.substr(end)));
    return number.empty() ? 0 : number.front() * (unit != units.end() ? unit->second : 1);
}

/// Leaves a view box and a size in whole pixels, so that a renderer can scale it to any frame.
bool measure_svg(pugi::xml_node root, MediaFile& file) {
    double width = css_pixels(root.attribute("width").value());
    double height = css_pixels(root.attribute("height").value());
    std::vector<double> box = numbers_of(root.attribute("viewBox").value());
    if (box.size() != 4) box = {0, 0, width, height};
    if (width <= 0 || height <= 0) {
        width = box[2];
        height = box[3];
    }
    if (box[2] <= 0 || box[3] <= 0 || !std::isnormal(width / height)) return false;
    file.width = box[2];
    file.height = box[2] * height / width;
    const auto side = [&](double length) {
        return fmt::format("{:.0f}", std::max(length / std::max(width, height) * 4'096, 1.0));
    };
    set_attribute(root, "viewBox", fmt::format("{} {} {} {}", box[0], box[1], box[2], box[3]));
    set_attribute(root, "width", side(width));
    set_attribute(root, "height", side(height));
    return true;
}

}  // namespace

std::optional<std::string> normalise_svg(MediaFile& file) {
    if (file.bytes.starts_with("\x1f\x8b")) return "is compressed: save it as plain SVG";
    std::string text = normalised_text(xml_as_utf8(file.bytes));
    if (first_non_utf8(text)) return std::string(not_utf8);
    const auto is_control = [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' && byte != '\n';
    };
    std::replace_if(text.begin(), text.end(), is_control, ' ');
    pugi::xml_document document;
    if (auto objection = parse_with_entities(text, document)) return objection;

    const pugi::xml_node root = document.document_element();
    std::set<std::string> prefixes;
    if (!tidy_element(root, 1, prefixes))
        return fmt::format("has elements nested over {} deep", max_svg_depth);
    declare_namespaces(root, prefixes);
    if (!measure_svg(root, file)) return "has no size: give its <svg> a viewBox";

    std::ostringstream written;
    root.print(written, "", pugi::format_raw, pugi::encoding_utf8);
    file.bytes = written.str();
    file.is_svg = true;
    return file.bytes.size() > max_svg_bytes ? std::optional(svg_too_large()) : std::nullopt;
}

std::optional<std::string> link_in_svg(std::string_view text) {
    const auto is_link = [](pugi::xml_attribute attribute) {
        const std::string start = folded(trimmed(attribute.value()).substr(0, 5));
        return local_name(attribute.name()) == "href" && !start.empty() &&
               !start.starts_with('#') && start != "data:";
    };
    pugi::xml_document document;
    document.load_buffer(text.data(), text.size());
    const pugi::xml_node found = document.find_node([&](pugi::xml_node element) {
        const std::string_view name = local_name(element.name());
        return (name == "image" || name == "feImage" || name == "use") &&
               !element.find_attribute(is_link).empty();
    });
    if (found.empty()) return std::nullopt;
    return found.find_attribute(is_link).value();
}

}  // namespace sortie
