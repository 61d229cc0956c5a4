#include <algorithm>

#include <toml++/toml.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "schema/node.hpp"
#include "schema/syntax_hints.hpp"
#include "schema/toml_text.hpp"

namespace sortie {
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
    Converter(const StrictToml& toml, Place start)
        : toml_(toml), source_(toml.text()), start_(std::move(start)) {}

    Fault fault_of(const toml::parse_error& error) const {
        const toml::source_position position = error.source().begin;
        const std::size_t offset = toml_.text().size() - source_.from(position).size();
        return {place_at(position),
                printable(error.description()) + std::string(syntax_hint(toml_.text(), offset))};
    }

    Place place_at(toml::source_position position) const {
        if (!position) return start_;
        const auto line = static_cast<int>(position.line);
        return {start_.file, line, toml_.typed_column(line, static_cast<int>(position.column))};
    }

    Node convert(const toml::node& value) const {
        Node node;
        node.place = place_at(value.source().begin);
        if (const auto* table = value.as_table()) {
            node.type = Node::Type::table;
            add_entries(*table, node);
        } else if (const auto* list = value.as_array()) {
            node.type = Node::Type::list;
            node.children.reserve(list->size());
            for (const toml::node& item : *list) node.children.push_back(convert(item));
        } else {
            set_scalar(value, node);
        }
        return node;
    }

private:
    void add_entries(const toml::table& table, Node& node) const {
        node.children.reserve(table.size());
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
            if (node.text.ends_with(StrictToml::widening))
                node.text.resize(node.text.size() - StrictToml::widening.size());
        } else if (const auto* flag = value.as_boolean()) {
            node.type = Node::Type::boolean;
            node.text = flag->get() ? "true" : "false";
        } else {
            node.type = Node::Type::date;
        }
    }

    const StrictToml& toml_;
    SourceIndex source_;
    Place start_;
};

}  // namespace

Result<Node, Fault> parse_toml(std::string_view source, const std::string& file) {
    const Place start{std::make_shared<const std::string>(file)};
    const auto fault_at = [&](std::size_t offset, std::string message) {
        const std::string_view before = source.substr(0, offset);
        Place place = start;
        place.line += static_cast<int>(std::count(before.begin(), before.end(), '\n'));
        place.column += static_cast<int>(count_characters(before.substr(before.rfind('\n') + 1)));
        return Fault{place, std::move(message)};
    };
    if (const auto offset = first_non_utf8(source))
        return fault_at(*offset, "this file " + std::string(not_utf8));
    const StrictToml strict(source);
    if (const auto& excess = strict.excess()) return fault_at(excess->offset, excess->message);
    const Converter converter(strict, start);
    try {
        return converter.convert(toml::parse(strict.text()));
    } catch (const toml::parse_error& error) {
        return converter.fault_of(error);
    }
}

}  // namespace sortie
