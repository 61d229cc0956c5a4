#include "schema/edit/trees.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"

namespace sortie::edit {
namespace {

/// `4.10`, `+4.1` and `41e-1` all as `41e-1`. It is exact, where `Decimal` stops at millionths.
std::string normal_number(std::string_view written) {
    const bool is_negative = written.starts_with('-');
    std::string_view number = written.substr(is_negative || written.starts_with('+') ? 1 : 0);
    int exponent = 0;
    if (const std::size_t mark = number.find_first_of("eE"); mark != std::string_view::npos) {
        std::string_view power = number.substr(mark + 1);
        if (power.starts_with('+')) power.remove_prefix(1);
        const auto read = std::from_chars(power.data(), power.data() + power.size(), exponent);
        if (read.ec != std::errc() || read.ptr != power.data() + power.size())
            return std::string(written);
        number = number.substr(0, mark);
    }
    std::string digits(number);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos)
        return std::string(written);
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.empty()) return "0";
    const std::int64_t scale =
        exponent + static_cast<std::int64_t>(point) - static_cast<std::int64_t>(digits.size());
    digits.erase(0, digits.find_first_not_of('0'));
    return (is_negative ? "-" : "") + digits + "e" + std::to_string(scale);
}

bool same_entries(const Node& left, const Node& right) {
    if (left.children.size() != right.children.size()) return false;
    for (std::size_t index = 0; index < left.children.size(); ++index) {
        const Node* twin = find_near(right, left.children[index].key, index);
        if (twin == nullptr || !same_value(left.children[index], *twin)) return false;
    }
    return true;
}

Node::Type type_that_has(const Key& key) {
    return std::holds_alternative<std::string>(key) ? Node::Type::table : Node::Type::list;
}

Node& child_at(Node& parent, const Key& key) {
    const Node* child = find_child(parent, key);
    SORTIE_ASSERT(child != nullptr);
    return parent.children[static_cast<std::size_t>(child - parent.children.data())];
}

std::optional<std::string> add_child(Node& parent, const Key& key) {
    const auto* name = std::get_if<std::string>(&key);
    if (parent.type != type_that_has(key)) {
        return std::string(name != nullptr ? "a table" : "a list") +
               " is needed on the way, where there is " + parent.describe();
    }
    if (name == nullptr && std::get<std::size_t>(key) != parent.children.size())
        return "that is past the end of " + parent.describe();
    parent.children.emplace_back().key = name != nullptr ? *name : "";
    return std::nullopt;
}

}  // namespace

KeyPath existing_part(const Node& root, const KeyPath& path) {
    KeyPath part;
    const Node* node = &root;
    for (const Key& key : path) {
        node = find_child(*node, key);
        if (node == nullptr) break;
        part.push_back(key);
        if (auto* name = std::get_if<std::string>(&part.back())) *name = node->key;
    }
    return part;
}

Node& node_at(Node& root, const KeyPath& path) {
    Node* node = &root;
    for (const Key& key : path) node = &child_at(*node, key);
    return *node;
}

const Node* find_near(const Node& table, const std::string& key, std::size_t index) {
    for (const std::size_t near : {index, index + 1, index - 1}) {
        if (near < table.children.size() && table.children[near].key == key)
            return &table.children[near];
    }
    return find_child(table, key);
}

bool same_value(const Node& left, const Node& right) {
    if (left.type != right.type) return false;
    switch (left.type) {
        case Node::Type::table: return same_entries(left, right);
        case Node::Type::list:
            return std::equal(left.children.begin(), left.children.end(), right.children.begin(),
                              right.children.end(), same_value);
        case Node::Type::number:
            return left.text == right.text || normal_number(left.text) == normal_number(right.text);
        default: return left.text == right.text;
    }
}

std::optional<std::string> set_in_tree(Node& root, const KeyPath& path, Node value) {
    Node* node = &root;
    for (const Key& key : path) {
        if (node->type == Node::Type::null) node->type = type_that_has(key);
        if (find_child(*node, key) == nullptr) {
            if (auto cause = add_child(*node, key)) return cause;
        }
        node = &child_at(*node, key);
    }
    value.key = node->key;
    *node = std::move(value);
    return std::nullopt;
}

}  // namespace sortie::edit
