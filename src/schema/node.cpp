#include "schema/node.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sortie {

const Node* Node::find(std::string_view wanted) const {
    if (type != Type::table) return nullptr;
    const auto found = std::find_if(children.begin(), children.end(), [&](const Node& child) {
        return same_word(child.key, wanted);
    });
    return found == children.end() ? nullptr : &*found;
}

std::string Node::describe() const {
    constexpr std::size_t longest_number = 40;
    switch (type) {
        case Type::null: return "null";
        case Type::boolean: return text;
        case Type::number: return text.size() > longest_number ? in_quotes(text) : text;
        case Type::text: return "the text " + in_quotes(text);
        case Type::date: return "a date or time";
        case Type::list: return "a list of " + std::to_string(children.size());
        case Type::table: return "a table";
    }
    return "";
}

Place Node::place_of(int line_index, std::string_view line, std::string_view part) const {
    if (first_text_line == 0) return place;
    const auto before = static_cast<std::size_t>(part.data() - line.data());
    const auto indent = static_cast<int>(count_characters(line.substr(0, before)));
    const int number = first_text_line + line_index;
    constexpr int opening_quotes = 3;
    return {place.file, number,
            indent + (number == place.line ? place.column + opening_quotes : 1)};
}

std::string_view Node::text_at(std::string_view wanted) const {
    const Node* node = find(wanted);
    return node != nullptr ? std::string_view(node->text) : std::string_view();
}

}  // namespace sortie
