#include "schema/edit/key_path.hpp"

#include <algorithm>

namespace sortie {

KeyPath first_keys(const KeyPath& path, std::size_t count) {
    return {path.begin(), path.begin() + static_cast<std::ptrdiff_t>(std::min(count, path.size()))};
}

const Node* find_child(const Node& parent, const Key& key) {
    if (const auto* index = std::get_if<std::size_t>(&key)) {
        const bool is_there = parent.type == Node::Type::list && *index < parent.children.size();
        return is_there ? &parent.children[*index] : nullptr;
    }
    if (parent.type != Node::Type::table) return nullptr;
    const auto& name = std::get<std::string>(key);
    for (const Node& child : parent.children) {
        if (child.key == name) return &child;
    }
    return parent.find(name);
}

const Node* find_node(const Node& root, const KeyPath& path) {
    const Node* node = &root;
    for (const Key& key : path) {
        if (node != nullptr) node = find_child(*node, key);
    }
    return node;
}

std::string path_text(const KeyPath& path) {
    std::string text;
    for (const Key& key : path) {
        if (&key != &path.front()) text += '.';
        const auto* name = std::get_if<std::string>(&key);
        text += name != nullptr ? *name : std::to_string(std::get<std::size_t>(key) + 1);
    }
    return text;
}

}  // namespace sortie
