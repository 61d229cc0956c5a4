#include "apps/cli/packs/starter.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "apps/cli/packs/key_comments.hpp"
#include "apps/cli/packs/new_folder.hpp"
#include "base/text.hpp"
#include "engine/identity.hpp"
#include "engine/pack_files.hpp"
#include "engine/pack_folder.hpp"
#include "schema/edit/quoting.hpp"
#include "schema/edit/text_edits.hpp"
#include "schema/toml_text.hpp"
#include "storage/files.hpp"

namespace sortie {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view header_comment =
    R"(# This folder is a game. Its .toml files are read as one, so any table can go in any of them.
# In each file, a comment explains each key where it is first used. In this folder:
#   sortie play .    plays it, and reloads it when you save a file
#   sortie edit .    opens it in the editor
#   sortie check .   finds faults and likely slips, and runs its checks

)";

/// `Night Convoy` for `games/night-convoy/`, unless another pack is known to have that name.
std::string name_for(const std::string& folder, const std::string& original) {
    constexpr std::size_t longest = 60;
    std::error_code ignored;
    fs::path whole = fs::absolute(folder, ignored).lexically_normal();
    if (!whole.has_filename()) whole = whole.parent_path();
    std::string words = printable(whole.filename().string());
    std::replace_if(
        words.begin(), words.end(), [](char next) { return next == '-' || next == '_'; }, ' ');
    std::string name;
    for (const std::string_view word : split_words(words)) {
        if (count_characters(name) + count_characters(word) > longest) break;
        name += (name.empty() ? "" : " ") + capitalised(std::string(word));
    }
    if (name.empty()) name = "Game";

    std::set<std::string> taken{folded(original)};
    for (std::string shipped : shipped_pack_names()) {
        std::replace(shipped.begin(), shipped.end(), '-', ' ');
        taken.insert(shipped);
    }
    std::string free = name;
    for (int number = 2; taken.contains(folded(free)); ++number)
        free = fmt::format("{} {}", name, number);
    return free;
}

std::size_t offset_of(std::string_view text, const Place& place) {
    std::size_t offset = 0;
    for (int line = 1; line < place.line; ++line) offset = text.find('\n', offset) + 1;
    for (int column = 1; column < place.column; ++column)
        offset += first_character(text.substr(offset)).size();
    return offset;
}

/// Replaces the text of a top-level key, or puts the key in front of the pack's `ruleset`.
void set_top_key(std::vector<SourceFile>& files, const std::string& key, const std::string& value) {
    const std::string quoted = edit::quoted_text(value);
    const Node root = parse_files(files).root;
    const Node* old = root.find(key);
    const Place& place = old != nullptr ? old->place : root.find("ruleset")->key_place;
    for (auto& [path, text] : files) {
        if (path != *place.file) continue;
        const std::size_t start = offset_of(text, place);
        if (old != nullptr) {
            text.replace(start, skip_literal(text, start) - start, quoted);
        } else {
            text.insert(start, fmt::format("{} = {}\n", key, quoted));
        }
    }
}

void add_header_comment(std::string& text) {
    if (text.find(header_comment.substr(0, header_comment.find('\n'))) != std::string::npos) return;
    // Editors look for `#:schema` on the first line.
    text.insert(text.starts_with("#:") ? text.find('\n') + 1 : 0, header_comment);
}

/// Adds each file beside a one-file pack that some text of the pack names.
void find_named_files(const Node& node, const fs::path& folder, std::set<std::string>& paths) {
    for (const Node& child : node.children) find_named_files(child, folder, paths);
    if (node.type != Node::Type::text) return;
    std::string written(trimmed(node.text));
    std::replace(written.begin(), written.end(), '\\', '/');
    const fs::path path = fs::path(written).lexically_normal();
    const bool stays_inside = path.has_extension() && path.is_relative() && *path.begin() != "..";
    if (stays_inside && !is_toml_file(path) && is_plain_file((folder / path).string()))
        paths.insert((folder / path).generic_string());
}

/// Adds the files that the pack is not read from, to be copied as they are.
std::optional<Error> add_media(const PackSource& source, const Node& root, bool is_folder,
                               std::vector<NewFile>& files, StartedPack& started) {
    std::set<std::string> paths;
    if (is_folder) {
        const auto listed = list_pack_folder(source.folder);
        if (!listed) return listed.error();
        paths.insert(listed->begin(), listed->end());
    } else if (!source.folder.empty()) {
        find_named_files(root, source.folder, paths);
    }
    for (const std::string& path : paths) {
        const bool is_inside = leads_into(path, source.folder);
        const bool is_read = is_toml_file(path) &&
                             std::count(source.foreign.begin(), source.foreign.end(), path) == 0;
        if (!is_inside && is_read) {
            return Error{"bad-pack",
                         fmt::format("cannot copy '{}': it is part of the pack, but a link takes "
                                     "it from outside the pack's folder",
                                     printable(path))};
        }
        if (!is_inside) started.links_left_out.push_back(path);
        if (is_inside && !is_read && is_plain_file(path))
            files.push_back({fs::path(path).lexically_relative(source.folder), "", path});
    }
    return std::nullopt;
}

/// Adds the TOML files with their comments. `pack.toml` is last, so that a copy that is cut short
/// by a crash is no pack.
std::optional<Error> add_texts(const PackSource& source, const Node& root, bool is_folder,
                               std::vector<NewFile>& files) {
    const Form& form = pack_form(root.find("ruleset")->text);
    const bool is_alone = !is_folder && !source.folder.empty();
    std::size_t bytes = 0;
    for (const auto& [path, text] : source.files) {
        const fs::path top =
            source.folder.empty() ? *fs::path(path).begin() : fs::path(source.folder);
        NewFile& file = files.emplace_back();
        file.path = is_alone ? "pack.toml" : fs::path(path).lexically_relative(top);
        file.text = with_remarks(text, form);
        if (same_word(file.path.string(), "pack.toml")) add_header_comment(file.text);
        bytes += file.text.size();
    }
    std::stable_partition(files.begin(), files.end(), [](const NewFile& file) {
        return !same_word(file.path.string(), "pack.toml");
    });
    if (bytes <= max_pack_bytes) return std::nullopt;
    return Error{"bad-pack", fmt::format("with comments, the copy would be over the limit of {} MB",
                                         max_pack_bytes / megabyte)};
}

}  // namespace

Result<StartedPack> start_pack(const std::string& folder, const std::string& original) {
    auto source = find_pack(original);
    if (!source) return source.error();
    const PackReading reading = read_source(*source);
    if (!reading.faults.empty()) return Error{"bad-pack", fault_list(reading.faults)};

    std::error_code ignored;
    const bool is_folder = !source->folder.empty() && fs::is_directory(source->path, ignored);
    if (is_folder && leads_into(folder, source->path)) {
        return Error{"file", fmt::format("cannot make '{}' inside '{}', which would then read the "
                                         "copy as part of itself",
                                         printable(folder), printable(original))};
    }

    StartedPack started{name_for(folder, reading.pack->title())};
    set_top_key(source->files, "name", started.name);
    set_top_key(source->files, "game_id", random_game_id());
    std::vector<NewFile> files;
    for (const auto& [path, file] : reading.pack->presentation.files) {
        if (file->is_shipped && file->is_picture) files.push_back({file->path, file->bytes, ""});
    }
    // A new game has other words, so a shipped one's translations would only bring it warnings.
    for (SourceFile& file : source->files) {
        if (source->folder.empty() && file.path.ends_with("/pack.toml"))
            edit::remove_mentions(file.text, {"translations"});
    }
    auto failure = add_media(*source, reading.root, is_folder, files, started);
    if (!failure) failure = add_texts(*source, reading.root, is_folder, files);
    if (!failure) failure = fill_new_folder(folder, files);
    if (failure) return std::move(*failure);
    started.files = files.size();
    return started;
}

}  // namespace sortie
