#include "editor/model/values.hpp"

#include "base/text.hpp"
#include "schema/reader.hpp"

namespace sortie::editor::model {

std::string key_at(const KeyPath& path, std::size_t depth) {
    const auto* key = depth < path.size() ? std::get_if<std::string>(&path[depth]) : nullptr;
    return key != nullptr ? *key : "";
}

Node flag_value(bool is_on) { return Node::of(Node::Type::boolean, is_on ? "true" : "false"); }

Node typed_number(std::string_view typed) {
    const std::string text(trimmed(typed));
    if (text.find_first_not_of("-.0123456789") != std::string::npos) return Node::of_text(text);
    // Halfway through typing `2.5`.
    const std::string digits = text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
    return parse_toml("n = " + digits, "") ? Node::of(Node::Type::number, digits)
                                           : Node::of_text(text);
}

Node length_value(std::int64_t length) {
    return Node::of(Node::Type::number, millionths_text(length));
}

Node pair_value(std::int64_t x, std::int64_t y) {
    return list_value({length_value(x), length_value(y)});
}

Node list_value(std::vector<Node> items) {
    Node list = Node::of(Node::Type::list);
    list.children = std::move(items);
    return list;
}

Node table_value(std::initializer_list<std::pair<std::string_view, Node>> entries) {
    Node table = Node::of(Node::Type::table);
    for (const auto& [key, value] : entries) table.children.emplace_back(value).key = key;
    return table;
}

void put(Node& table, const std::string& key, Node value) {
    value.key = key;
    const auto old = std::find_if(table.children.begin(), table.children.end(),
                                  [&](const Node& each) { return same_word(each.key, key); });
    if (old != table.children.end()) {
        *old = std::move(value);
    } else {
        table.children.push_back(std::move(value));
    }
}

Node written_value(std::string_view toml) {
    return parse_toml("value = " + std::string(toml), "")->children.front();
}

std::string text_in(const Node* table, std::string_view key) {
    const Node* value = table != nullptr ? table->find(key) : nullptr;
    return value != nullptr ? std::string(trimmed(value->text)) : "";
}

std::optional<std::int64_t> length_in(const Node* node) {
    const auto number = node != nullptr ? number_in(*node) : std::nullopt;
    if (!number || std::abs(number->millionths_nearest()) > 10'000 * million) return std::nullopt;
    return number->millionths_nearest();
}

std::optional<std::array<std::int64_t, 2>> pair_in(const Node* node) {
    if (size_of(node) != 2 || node->type != Node::Type::list) return std::nullopt;
    const auto x = length_in(&node->children.front());
    const auto y = length_in(&node->children.back());
    return x && y ? std::optional(std::array{*x, *y}) : std::nullopt;
}

}  // namespace sortie::editor::model
