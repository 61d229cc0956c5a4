#include "schema/override.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sortie {
namespace {

/// What a path calls this child of `parent`.
std::string name_in(const Node& parent, const Node& child) {
    if (parent.type == Node::Type::table) return child.key;
    const Node* id = child.find("id");
    return id != nullptr ? id->text : std::to_string(&child - parent.children.data() + 1);
}

std::string no_such_child(const Node& parent, const std::string& owner, std::string_view name) {
    if (parent.type != Node::Type::table && parent.type != Node::Type::list)
        return owner + " is " + parent.describe() + ", which has no " + in_quotes(name);
    std::vector<std::string> names;
    names.reserve(parent.children.size());
    for (const Node& child : parent.children) names.push_back(name_in(parent, child));
    const std::vector<std::string_view> choices(names.begin(), names.end());
    return owner + " has no " + in_quotes(name) + spelling_hint(name, choices);
}

}  // namespace

std::optional<std::size_t> index_named(const Node& parent, std::string_view name) {
    for (std::size_t index = 0; index < parent.children.size(); ++index) {
        const bool is_at =
            parent.type == Node::Type::list && same_word(std::to_string(index + 1), name);
        if (is_at || same_word(name_in(parent, parent.children[index]), name)) return index;
    }
    return std::nullopt;
}

Node override_value(const std::string& text) {
    auto parsed = parse_toml("value = " + text, "");
    if (parsed && parsed->children.size() == 1) return std::move(parsed->children.front());
    Node word;
    word.type = Node::Type::text;
    word.text = trimmed(text);
    return word;
}

std::optional<std::string> apply_override(Node& root, const Override& change) {
    const std::string_view path = change.path;
    Node* node = &root;
    for (std::size_t start = 0; start <= path.size();) {
        const std::size_t end = std::min(path.find('.', start), path.size());
        const std::string_view name = trimmed(path.substr(start, end - start));
        if (name.empty()) return "the path has an empty key";
        const auto index = index_named(*node, name);
        Node* child = index ? &node->children[*index] : nullptr;
        // A key, or the top-level table that it is in, may have been left at its default.
        const bool may_be_new = end == path.size() || (node == &root && end == path.rfind('.'));
        if (child == nullptr && node->type == Node::Type::table && may_be_new) {
            child = &node->children.emplace_back();
            child->type = Node::Type::table;
            child->key = name;
        }
        if (child == nullptr)
            return no_such_child(
                *node, start == 0 ? "the pack" : in_quotes(path.substr(0, start - 1)), name);
        node = child;
        start = end + 1;
    }
    Node value = override_value(change.value);
    value.key = node->key;
    *node = std::move(value);
    return std::nullopt;
}

}  // namespace sortie
