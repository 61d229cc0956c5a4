#include "editor/model/clips.hpp"

#include "base/text.hpp"
#include "editor/model/additions.hpp"
#include "editor/model/outline.hpp"

namespace sortie::editor::model {
namespace {

/// The catalogue or list that is to take what a clip has under one key.
Result<KeyPath> owner_for(const Node& root, const Node& things, KeyPath around) {
    const auto is_table = [](const Node& node) { return node.type == Node::Type::table; };
    const bool are_entries = is_table(things);
    if (are_entries) around.clear();
    const bool are_tables = !things.children.empty() &&
                            std::all_of(things.children.begin(), things.children.end(), is_table);
    for (; are_tables; around.pop_back()) {
        const Form* form = form_at(root, around / things.key);
        if (form != nullptr &&
            form->type == (are_entries ? Form::Type::catalogue : Form::Type::list))
            return around / form->key;
        if (around.empty()) break;
    }
    if (are_tables && !are_entries)
        return Error{"bad-paste",
                     "select something that has " + in_quotes(things.key) + ", and paste again"};
    return Error{"bad-paste",
                 "the clipboard's " + in_quotes(things.key) + " cannot be pasted into this pack"};
}

}  // namespace

std::optional<Node> clip_of(const Node& root, const KeyPath& path) {
    const Node* node = path.size() >= 2 ? find_node(root, path) : nullptr;
    if (node == nullptr) return std::nullopt;
    const std::string id = key_at(path, path.size() - 1);
    return table_value({{key_at(path, path.size() - 2),
                         id.empty() ? list_value({*node}) : table_value({{id, *node}})}});
}

Result<KeyPath> paste(Draft& draft, const Node& clip, const KeyPath& selection) {
    Result<KeyPath> last = Error{"bad-paste", "the clipboard has nothing to paste"};
    for (const Node& things : clip.children) {
        if (same_word(things.key, "format") || same_word(things.key, "ruleset")) continue;
        auto owner = owner_for(draft.root(), things, selection);
        if (!owner) return owner;
        for (const Node& thing : things.children) {
            last = add_copy(draft, *owner, thing);
            if (!last) return last;
        }
    }
    return last;
}

}  // namespace sortie::editor::model
