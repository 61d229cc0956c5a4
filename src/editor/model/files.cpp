#include "editor/model/files.hpp"

#include <filesystem>

#include "base/text.hpp"
#include "editor/draft/disk.hpp"
#include "engine/pack_folder.hpp"
#include "media/paths.hpp"
#include "schema/edit/quoting.hpp"
#include "schema/edit/toml_writer.hpp"
#include "schema/edit/trees.hpp"
#include "schema/toml_text.hpp"

namespace sortie::editor::model {
namespace {

std::string name_from(const std::string& folder, const std::filesystem::path& path) {
    return path.lexically_proximate(folder).generic_string();
}

std::size_t index_of_file(const Draft& draft, const std::string& name) {
    const std::vector<std::string> names = text_file_names(draft);
    return static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
}

/// The lines from the first to the last that differ, which `after` has lost.
std::string lost_lines(std::string_view before, std::string_view after) {
    std::vector<std::string_view> old = split_lines(before);
    std::vector<std::string_view> kept = split_lines(after);
    const auto start = std::mismatch(old.begin(), old.end(), kept.begin(), kept.end());
    const auto end = std::mismatch(old.rbegin(), std::make_reverse_iterator(start.first),
                                   kept.rbegin(), std::make_reverse_iterator(start.second));
    std::string lines;
    for (auto line = start.first; line != end.first.base(); ++line)
        lines.append(*line).append("\n");
    return std::string(trimmed(lines)) + "\n";
}

/// Each on a line of its own.
std::string comments_in(std::string_view text) {
    std::string comments;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = starts_literal(text[at]) ? skip_literal(text, at) : at + 1;
        if (text[at] == '#') comments.append(trimmed(text.substr(at, end - at))).append("\n");
        at = end;
    }
    return comments;
}

std::optional<Error> write_new_file(const std::string& folder, const std::string& path,
                                    const std::string& bytes) {
    if (!leads_into(path, folder))
        return Error{"file", in_quotes(path) + " follows a link out of the pack's folder"};
    std::error_code ignored;
    std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
    return write_file_atomically(path, bytes);
}

}  // namespace

std::optional<Medium> medium_of(std::string_view name) {
    for (const Medium medium :
         {Medium::picture, Medium::font, Medium::music, Medium::translation}) {
        for (const std::string_view ending : endings_of(medium)) {
            if (has_ending(name, ending)) return medium;
        }
    }
    return std::nullopt;
}

bool takes_file(const Form& field, std::string_view name) {
    return std::any_of(field.endings.begin(), field.endings.end(),
                       [&](const std::string& ending) { return has_ending(name, ending); });
}

std::vector<std::string> media_files_in(const std::string& folder) {
    namespace fs = std::filesystem;
    // A pack of one file may stand in a folder of any size.
    constexpr int most_looked_at = 2'000;
    std::vector<std::string> files;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                           error);
    for (int count = 0; !error && entry != fs::end(entry) && count < most_looked_at;
         ++count, entry.increment(error)) {
        if (is_litter(entry->path())) {
            entry.disable_recursion_pending();
        } else if (medium_of(entry->path().string())) {
            files.push_back(name_from(folder, entry->path()));
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::vector<std::string> text_file_names(const Draft& draft) {
    std::vector<std::string> names;
    for (const SourceFile& file : draft.source().files)
        names.push_back(name_from(draft.source().folder, file.path));
    return names;
}

std::string file_holding(const Draft& draft, const Node& value) {
    return value.place.file ? name_from(draft.source().folder, *value.place.file) : "";
}

Result<std::string> add_text_file(Draft& draft, std::string_view typed) {
    std::string name(trimmed(typed));
    std::replace(name.begin(), name.end(), '\\', '/');
    if (escape_in(name))
        return Error{"bad-name", in_quotes(name) + " is not inside the pack's folder"};
    const std::filesystem::path path = std::filesystem::path(name).lexically_normal();
    if (!path.has_filename()) return Error{"bad-name", "the file needs a name"};
    if (std::any_of(path.begin(), path.end(), is_litter))
        return Error{"bad-name",
                     "a pack skips hidden files and backups, such as " + in_quotes(name)};
    if (medium_of(name))
        return Error{"bad-name", "this makes a TOML file; import " + in_quotes(name) + " instead"};
    name = path.generic_string() + (is_toml_file(path) ? "" : ".toml");
    if (auto error = draft.add_file(name, "")) return *error;
    return draft.source().files[index_of_file(draft, name)].path;
}

std::optional<Error> move_to_file(Draft& draft, const KeyPath& entry, const std::string& name) {
    const std::vector<SourceFile> files = draft.source().files;
    const Node* found = find_node(draft.root(), entry);
    const std::size_t from =
        index_of_file(draft, found != nullptr ? file_holding(draft, *found) : "");
    const std::size_t to = index_of_file(draft, name);
    if (found == nullptr || std::max(from, to) >= files.size())
        return Error{"bad-edit", "the pack has no such entry or file"};
    if (from == to) return std::nullopt;
    const Node value = *found;
    if (auto error = draft.erase(entry)) return error;

    const std::string lines = lost_lines(files[from].text, draft.source().files[from].text);
    const std::string header =
        "[" + key_at(entry, 0) + "." + edit::key_text(key_at(entry, 1)) + "]";
    const auto old = parse_toml(files[to].text, name);
    if (!old) return Error{"syntax-error", "first mend " + old.error().text()};
    Node wanted = *old;
    edit::set_in_tree(wanted, entry, value);
    std::string start = files[to].text;
    while (!start.empty() && !start.ends_with("\n\n")) start += '\n';
    // Its own lines will not do if they stood under a heading that is shared with others.
    for (const std::string& text :
         {start + lines, start + comments_in(lines) + edit::section_text(header, value, {})}) {
        const auto read = parse_toml(text, name);
        if (read && edit::same_value(*read, wanted)) return draft.replace_text(to, text);
    }
    return Error{"bad-edit", "nothing can follow the " + key_at(entry, 0) + " of " +
                                 in_quotes(name) + " as they are written; move its text instead"};
}

std::optional<Error> AttachedFiles::follow(const Draft& draft) {
    for (const std::string& path : edit::differing_paths(followed_, draft.attached())) {
        const edit::Bytes wanted = edit::bytes_in(draft.attached(), path);
        const auto there = edit::read_bytes(path, max_media_file_bytes);
        if (!wanted) {
            std::error_code ignored;
            if (removable_.erase(path) > 0 && there && edit::same_bytes(*there, followed_[path]))
                std::filesystem::remove(path, ignored);
        } else if (there && !*there) {
            if (auto error = write_new_file(draft.source().folder, path, *wanted)) return error;
            removable_.insert(path);
        } else if (!there || !edit::same_bytes(*there, wanted)) {
            return Error{"file", "another file has taken the name " + in_quotes(path)};
        }
        edit::put_bytes(followed_, path, wanted);
    }
    return std::nullopt;
}

}  // namespace sortie::editor::model
