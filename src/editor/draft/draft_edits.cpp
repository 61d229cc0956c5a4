#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "editor/draft/draft.hpp"
#include "schema/edit/trees.hpp"

// Edits of a pack, each made in the file or files that it concerns. One that fails may have
// replaced some of the files, so it is made on a copy of the list.

namespace sortie {
namespace {

using edit::DraftFile;
using edit::DraftFiles;
using FileIndexes = std::vector<std::size_t>;
using FileEdit = std::function<Result<DraftFile>(const DraftFile&)>;

/// Every file that has a top-level key. Anything deeper is in one file: that of the entry that
/// `find_node` finds in the whole pack.
FileIndexes files_with(const DraftFiles& files, const KeyPath& path) {
    const KeyPath entry = first_keys(path, 2);
    FileIndexes found;
    for (std::size_t index = 0; index < files.size() && !path.empty(); ++index) {
        const KeyPath known = edit::existing_part(files[index]->tree, entry);
        if (known.size() < entry.size()) continue;
        if (entry.size() == 2 && known.back() == entry.back()) return {index};
        if (entry.size() == 1 || found.empty()) found.push_back(index);
    }
    return found;
}

std::size_t main_file(const DraftFiles& files) {
    const auto rank = [](const auto& file) {
        const std::string name = std::filesystem::path(file->path).filename().string();
        return std::pair(!same_word(name, "pack.toml"), file->path.size());
    };
    const auto best =
        std::min_element(files.begin(), files.end(),
                         [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    return static_cast<std::size_t>(best - files.begin());
}

std::optional<Error> edit_files(DraftFiles& files, const FileIndexes& indexes,
                                const FileEdit& change) {
    for (const std::size_t index : indexes) {
        auto edited = change(*files[index]);
        if (!edited) return edited.error();
        files[index] = std::make_shared<const DraftFile>(std::move(*edited));
    }
    return std::nullopt;
}

std::optional<Error> edit_existing(DraftFiles& files, const KeyPath& path, const FileEdit& change) {
    const FileIndexes indexes = files_with(files, path);
    if (indexes.empty() || find_node(files[indexes.front()]->tree, path) == nullptr)
        return Error{"bad-edit", "the pack has no such value"};
    return edit_files(files, indexes, change);
}

/// A file with a syntax error may well hold an entry that seems to be missing.
std::optional<Error> check_not_hidden(const DraftFiles& files, const KeyPath& path) {
    for (const auto& file : files) {
        if (file->syntax_errors.empty()) continue;
        const std::string text = folded(file->text);
        const KeyPath entry = first_keys(path, 2);
        const bool is_mentioned = std::all_of(entry.begin(), entry.end(), [&](const Key& key) {
            const auto* name = std::get_if<std::string>(&key);
            return name == nullptr || text.find(folded(*name)) != std::string::npos;
        });
        if (is_mentioned)
            return Error{"syntax-error", "first mend " + file->syntax_errors.front().text()};
    }
    return std::nullopt;
}

std::optional<Error> check_free(const DraftFiles& files, const KeyPath& path,
                                const std::string& key, bool may_be_own) {
    const auto* own = path.empty() ? nullptr : std::get_if<std::string>(&path.back());
    if (own == nullptr) return Error{"bad-edit", "it has no key"};
    if (trimmed(key).empty()) return Error{"bad-edit", "the new key is empty"};
    if (may_be_own && same_word(*own, key)) return std::nullopt;
    const KeyPath sibling = parent_path(path) / key;
    for (const std::size_t index : files_with(files, sibling)) {
        if (find_node(files[index]->tree, sibling) != nullptr)
            return Error{"key-taken", in_quotes(key) + " is taken"};
    }
    return path.size() <= 2 ? check_not_hidden(files, sibling) : std::nullopt;
}

std::optional<Error> erase_in_pack(DraftFiles& files, const KeyPath& path) {
    return edit_existing(files, path, [&](const DraftFile& file) { return file.without(path); });
}

std::optional<Error> set_in_pack(DraftFiles& files, const KeyPath& path, const Node& value);

/// Sets a top-level table that several files have a part of, so that each entry stays in its file.
std::optional<Error> set_spread_table(DraftFiles& files, const KeyPath& path, const Node& table) {
    const DraftFiles before = files;
    for (const Node& entry : table.children) {
        if (auto error = set_in_pack(files, path / entry.key, entry)) return error;
    }
    for (const std::size_t index : files_with(before, path)) {
        for (const Node& entry : find_node(before[index]->tree, path)->children) {
            if (table.find(entry.key) != nullptr) continue;
            if (auto error = erase_in_pack(files, path / entry.key)) return error;
        }
    }
    return std::nullopt;
}

std::optional<Error> set_in_pack(DraftFiles& files, const KeyPath& path, const Node& value) {
    if (path.empty() || files.empty()) return Error{"bad-edit", "it has no key"};
    FileIndexes indexes = files_with(files, path);
    if (indexes.empty()) {
        if (auto error = check_not_hidden(files, path)) return error;
        const FileIndexes of_its_kind = files_with(files, first_keys(path, 1));
        indexes = {of_its_kind.empty() ? main_file(files) : of_its_kind.back()};
    }
    if (indexes.size() > 1 && find_node(files[indexes[0]]->tree, path)->type == Node::Type::table) {
        if (value.type == Node::Type::table) return set_spread_table(files, path, value);
        if (auto error = erase_in_pack(files, path)) return error;
        indexes.resize(1);
    }
    const Node* old = find_node(files[indexes[0]]->tree, path);
    if (indexes.size() == 1 && old != nullptr && edit::same_value(*old, value)) return std::nullopt;
    return edit_files(files, indexes,
                      [&](const DraftFile& file) { return file.with_value(path, value); });
}

std::string edit_name(const std::string& verb, const KeyPath& path) {
    return verb + " " + in_quotes(path_text(path));
}

}  // namespace

std::optional<Error> Draft::set(const KeyPath& path, const Node& value) {
    return apply(edit_name("set", path),
                 [&](DraftFiles& files) { return set_in_pack(files, path, value); });
}

std::optional<Error> Draft::erase(const KeyPath& path) {
    return apply(edit_name("delete", path),
                 [&](DraftFiles& files) { return erase_in_pack(files, path); });
}

std::optional<Error> Draft::rename(const KeyPath& path, const std::string& key) {
    const auto change = [&](const DraftFile& file) { return file.with_renamed(path, key); };
    return apply(edit_name("rename", path), [&](DraftFiles& files) {
        if (auto error = check_free(files, path, key, true)) return error;
        return edit_existing(files, path, change);
    });
}

std::optional<Error> Draft::duplicate(const KeyPath& path, const std::string& key) {
    const auto change = [&](const DraftFile& file) { return file.with_duplicate(path, key); };
    return apply(edit_name("duplicate", path), [&](DraftFiles& files) {
        if (auto error = check_free(files, path, key, false)) return error;
        return edit_existing(files, path, change);
    });
}

std::optional<Error> Draft::move(const KeyPath& list, std::size_t from, std::size_t to) {
    const auto change = [&](const DraftFile& file) -> Result<DraftFile> {
        const Node& items = *find_node(file.tree, list);
        if (find_child(items, std::max(from, to)) == nullptr)
            return Error{"bad-edit", "there is no such item in " + items.describe()};
        return file.with_moved(list, from, to);
    };
    return apply(edit_name("reorder", list),
                 [&](DraftFiles& files) { return edit_existing(files, list, change); });
}

std::optional<Error> Draft::add_file(const std::string& name, const std::string& text) {
    return apply("add " + in_quotes(name), [&](DraftFiles& files) -> std::optional<Error> {
        if (!is_folder_) return Error{"bad-edit", "this pack is one file, and not a folder"};
        const std::string path = path_prefix_ + name;
        std::error_code ignored;
        if (std::filesystem::exists(std::filesystem::symlink_status(path, ignored)) ||
            std::any_of(files.begin(), files.end(),
                        [&](const auto& file) { return same_word(file->path, path); }))
            return Error{"key-taken", "the pack's folder has such a file already"};
        files.push_back(std::make_shared<const DraftFile>(
            DraftFile::of(path, std::make_shared<const std::string>(text))));
        return std::nullopt;
    });
}

std::optional<Error> Draft::replace_text(std::size_t file, const std::string& text) {
    return apply("change the text", [&](DraftFiles& files) -> std::optional<Error> {
        if (file >= files.size()) return Error{"bad-edit", "the pack has no such file"};
        return edit_files(files, {file}, [&](const DraftFile& old) { return old.with_text(text); });
    });
}

}  // namespace sortie
