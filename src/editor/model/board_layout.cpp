#include "editor/model/board_layout.hpp"

#include "base/text.hpp"

namespace sortie::editor::model {
namespace {

/// Whether a value under one of these keys, at any depth, is the id or lists it.
bool names_under(const Node& node, std::initializer_list<std::string_view> keys,
                 const std::string& id, bool is_under = false) {
    if (node.children.empty()) return is_under && same_word(node.text, id);
    return std::any_of(node.children.begin(), node.children.end(), [&](const Node& child) {
        const bool has_key = std::find(keys.begin(), keys.end(), folded(child.key)) != keys.end();
        return names_under(child, keys, id, child.key.empty() ? is_under : has_key);
    });
}

/// The first entry of the catalogue that does, or null.
const Node* first_naming(const Node* catalogue, std::initializer_list<std::string_view> keys,
                         const std::string& id) {
    for (std::size_t i = 0; i < size_of(catalogue); ++i) {
        if (names_under(catalogue->children[i], keys, id)) return &catalogue->children[i];
    }
    return nullptr;
}

}  // namespace

std::string landscape_of(const Node& root, const KeyPath& board) {
    std::string own = text_in(find_node(root, board), "art");
    const Node* regions = root.find("regions");
    if (!own.empty() || key_at(board, 0) != "layouts" || size_of(regions) == 0) return own;
    const std::string id = key_at(board, 1);
    const Node* region = first_naming(regions, {"layouts", "layout", "boss"}, id);
    const Node* event =
        region == nullptr ? first_naming(root.find("events"), {"layout"}, id) : nullptr;
    if (event != nullptr) region = first_naming(regions, {"events", "event"}, event->key);
    return text_in(region != nullptr ? region : &regions->children.front(), "art");
}

}  // namespace sortie::editor::model
