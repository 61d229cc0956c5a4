#include "editor/draft/draft_file.hpp"

#include <algorithm>
#include <functional>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "engine/pack_files.hpp"
#include "schema/edit/line_ends.hpp"
#include "schema/edit/text_edits.hpp"
#include "schema/edit/trees.hpp"

namespace sortie::edit {
namespace {

Result<DraftFile> with_new_text(const DraftFile& file, const std::string& text) {
    // Its text is not known, so writing it back would lose the bytes that could not be read.
    if (first_non_utf8(*file.bytes))
        return Error{"bad-edit", in_quotes(file.path) + " " + std::string(not_utf8)};
    return DraftFile::of(file.path,
                         std::make_shared<const std::string>(with_line_ends_of(*file.bytes, text)));
}

/// A top-level table goes with its last entry, unless it has a header.
bool reads_as(const Node& tree, Node wanted) {
    std::erase_if(wanted.children, [&](const Node& value) {
        return value.type == Node::Type::table && value.children.empty() &&
               tree.find(value.key) == nullptr;
    });
    return same_value(wanted, tree);
}

Result<DraftFile> verified_edit(const DraftFile& file, Node wanted,
                                const std::function<void(std::string&)>& change) {
    if (!file.syntax_errors.empty())
        return Error{"syntax-error", "first mend " + file.syntax_errors.front().text()};
    const bool lacks_last_break = !file.text.empty() && !file.text.ends_with('\n');
    std::string text = file.text + (lacks_last_break ? "\n" : "");
    change(text);
    if (lacks_last_break && text.ends_with('\n')) text.pop_back();

    auto edited = with_new_text(file, text);
    if (!edited) return edited;
    if (!edited->syntax_errors.empty())
        return Error{"bad-edit", "it would not be TOML: " + edited->syntax_errors.front().message};
    if (!reads_as(edited->tree, std::move(wanted))) {
        return Error{"bad-edit",
                     in_quotes(file.path) + " would not read back as meant; edit its text instead"};
    }
    return edited;
}

/// What reading back would be too late for, or would not show: `a` and `A` are one key to a pack.
std::optional<std::string> find_unwritable(const Node& value, const Node* old, std::size_t depth) {
    if (old != nullptr && same_value(*old, value)) return std::nullopt;
    if (depth > max_nesting) return "it nests more than " + std::to_string(max_nesting) + " deep";
    if (value.type == Node::Type::null) return "TOML has no null";
    std::vector<std::string> keys;
    for (const Node& child : value.children) {
        if (value.type == Node::Type::table) keys.push_back(folded(child.key));
        if (auto cause = find_unwritable(child, nullptr, depth + 1)) return cause;
    }
    std::sort(keys.begin(), keys.end());
    const auto twice = std::adjacent_find(keys.begin(), keys.end());
    if (twice != keys.end()) return "it has the key " + in_quotes(*twice) + " twice";
    return std::nullopt;
}

}  // namespace

bool same_bytes(const Bytes& left, const Bytes& right) {
    return left == right || (left && right && *left == *right);
}

DraftFile DraftFile::of(const std::string& path, Bytes bytes) {
    std::string text = normalised_text(*bytes);
    PackTree parsed = parse_files({{path, text}});
    return {path, std::move(bytes), std::move(text), std::move(parsed.root),
            std::move(parsed.faults)};
}

Result<DraftFile> DraftFile::with_value(const KeyPath& at, const Node& value) const {
    if (auto cause = find_unwritable(value, find_node(tree, at), at.size()))
        return Error{"bad-edit", *cause};
    Node wanted = tree;
    if (auto cause = set_in_tree(wanted, at, value)) return Error{"bad-edit", *cause};
    KeyPath known = existing_part(tree, at);
    // An item is updated through its list, which may have to change its form to hold it.
    if (!known.empty() && std::holds_alternative<std::size_t>(known.back())) known.pop_back();
    const Node& old = *find_node(tree, known);
    const Node& fresh = *find_node(wanted, known);
    return verified_edit(*this, wanted,
                         [&](std::string& edited) { update_value(edited, known, old, fresh); });
}

Result<DraftFile> DraftFile::with_text(const std::string& new_text) const {
    return with_new_text(*this, normalised_text(new_text));
}

Result<DraftFile> DraftFile::without(const KeyPath& at) const {
    Node wanted = tree;
    auto& siblings = node_at(wanted, parent_path(at)).children;
    siblings.erase(siblings.begin() + (&node_at(wanted, at) - siblings.data()));
    return verified_edit(*this, std::move(wanted), [&](std::string& edited) {
        remove_value(edited, existing_part(tree, at));
    });
}

Result<DraftFile> DraftFile::with_renamed(const KeyPath& at, const std::string& key) const {
    if (find_node(tree, at)->key == key) return *this;
    Node wanted = tree;
    node_at(wanted, at).key = key;
    return verified_edit(*this, std::move(wanted), [&](std::string& edited) {
        rename_key(edited, existing_part(tree, at), key);
    });
}

Result<DraftFile> DraftFile::with_duplicate(const KeyPath& at, const std::string& key) const {
    Node wanted = tree;
    auto& siblings = node_at(wanted, parent_path(at)).children;
    const auto original = siblings.begin() + (&node_at(wanted, at) - siblings.data());
    siblings.insert(original + 1, *find_node(tree, at))->key = key;
    return verified_edit(*this, std::move(wanted), [&](std::string& edited) {
        duplicate_key(edited, existing_part(tree, at), key);
    });
}

Result<DraftFile> DraftFile::with_moved(const KeyPath& list, std::size_t from,
                                        std::size_t to) const {
    Node wanted = tree;
    auto& items = node_at(wanted, list).children;
    Node item = std::move(items[from]);
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(from));
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(to), std::move(item));
    return verified_edit(*this, std::move(wanted), [&](std::string& edited) {
        move_in_list(edited, existing_part(tree, list), from, to);
    });
}

}  // namespace sortie::edit
