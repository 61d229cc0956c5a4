#include <algorithm>
#include <filesystem>
#include <set>

#include "core/text.hpp"
#include "formats/edit/draft.hpp"
#include "formats/encoding.hpp"

namespace sortie::formats {
namespace {

Error clash_error(const edit::Contents& clashes) {
    std::string names;
    for (const auto& [path, bytes] : clashes)
        names += (names.empty() ? "'" : ", '") + printable(path) + "'";
    return {"changed-on-disk", "nothing was saved, as " + names + " changed on disk meanwhile"};
}

}  // namespace

Result<Draft> Draft::open(const std::string& path) {
    const auto source = find_pack(path);
    if (!source) return source.error();
    if (source->folder.empty()) {
        return Error{"shipped-pack", in_quotes(path) +
                                         " is a shipped pack, which cannot be edited; copy it "
                                         "with `sortie new`"};
    }
    edit::Contents contents;
    for (const SourceFile& file : source->files) {
        const auto bytes = edit::read_bytes(file.path);
        if (!bytes) return bytes.error();
        edit::put_bytes(contents, file.path, *bytes);
    }
    Draft draft;
    std::error_code ignored;
    draft.path_ = path;
    draft.is_folder_ = std::filesystem::is_directory(path, ignored);
    draft.path_prefix_ =
        draft.is_folder_ ? (std::filesystem::path(path) / "").generic_string() : path;
    draft.source_.folder = draft.saved_source_.folder = source->folder;
    draft.set_saved(contents);
    draft.show({contents, {}});
    draft.committed_ = draft.current_;
    draft.resume_save();
    return draft;
}

void Draft::set_saved(edit::Contents contents) {
    saved_ = std::move(contents);
    saved_source_.files.clear();
    for (const auto& [path, bytes] : saved_)
        saved_source_.files.push_back({path, decode_text(*bytes)});
}

bool Draft::is_dirty() const { return !edit::differing_paths(saved_, current_.contents).empty(); }

/// Those that the pack has or had. While it cannot be listed, no new file is seen.
std::vector<std::string> Draft::paths_on_disk() const {
    std::set<std::string> paths;
    for (const auto& [path, bytes] : saved_) paths.insert(path);
    for (const auto& [path, bytes] : current_.stale_bases) paths.insert(path);
    const auto source = find_pack(path_);
    if (source && !source->folder.empty()) {
        for (const SourceFile& file : source->files) paths.insert(file.path);
    }
    return {paths.begin(), paths.end()};
}

std::vector<std::string> Draft::changed_on_disk() const {
    std::vector<std::string> paths = paths_on_disk();
    std::erase_if(paths, [&](const std::string& path) {
        const auto bytes = edit::read_bytes(path);
        return bytes && edit::same_bytes(*bytes, edit::bytes_in(saved_, path)) &&
               !current_.stale_bases.contains(path);
    });
    return paths;
}

std::optional<Error> Draft::take_from_disk(bool drop_edits) {
    Version version = current_;
    edit::Contents saved = saved_;
    for (const std::string& path : changed_on_disk()) {
        const auto bytes = edit::read_bytes(path);
        if (!bytes) return bytes.error();
        const edit::Bytes mine = edit::bytes_in(current_.contents, path);
        const bool would_lose_edits = !edit::same_bytes(mine, edit::bytes_in(saved_, path)) &&
                                      !edit::same_bytes(mine, *bytes);
        if (would_lose_edits && !drop_edits) continue;
        edit::put_bytes(version.contents, path, *bytes);
        edit::put_bytes(saved, path, *bytes);
        version.stale_bases.erase(path);
    }
    const bool is_news = !edit::differing_paths(saved, saved_).empty() ||
                         version.stale_bases != current_.stale_bases;
    if (!is_news) return std::nullopt;
    set_saved(std::move(saved));
    take_step("Reload from disk", std::move(version));
    return std::nullopt;
}

std::optional<Error> Draft::save(Clash clash) {
    const edit::FolderLock lock(source_.folder);
    if (lock.refusal()) return lock.refusal();
    // Null bytes here stand for a file that is absent.
    edit::Contents edited;
    edit::Contents theirs;
    edit::Contents clashes;
    for (const std::string& path : edit::differing_paths(saved_, current_.contents)) {
        const auto on_disk = edit::read_bytes(path);
        if (!on_disk) return on_disk.error();
        const edit::Bytes mine = edit::bytes_in(current_.contents, path);
        if (edit::same_bytes(mine, *on_disk)) continue;
        edited[path] = mine;
        const bool is_clash = !edit::same_bytes(*on_disk, edit::bytes_in(saved_, path)) ||
                              current_.stale_bases.contains(path);
        if (is_clash) clashes[path] = *on_disk;
        // Undoing a reload takes a new file out of the pack, which must not destroy it.
        if (is_clash || !mine) edit::put_bytes(theirs, path, *on_disk);
    }
    if (!clashes.empty() && clash == Clash::refuse) return clash_error(clashes);
    for (const auto& [path, bytes] : theirs) {
        if (auto error = edit::keep_beside(path, *bytes)) return error;
    }
    if (auto error = write_files(edited)) return error;

    set_saved(current_.contents);
    current_.stale_bases.clear();
    committed_.stale_bases.clear();
    for (Step& step : undo_steps_) step.version.stale_bases.clear();
    for (Step& step : redo_steps_) step.version.stale_bases.clear();
    return std::nullopt;
}

std::optional<Error> Draft::write_files(const edit::Contents& edited) {
    edit::StagedFiles staged;
    for (const auto& [path, bytes] : edited) {
        if (auto error = bytes ? staged.add(path, *bytes) : std::nullopt) return error;
    }
    const auto is_own_journal = [&] {
        const auto journal = edit::read_bytes(journal_path(), edit::max_work_bytes);
        return journal && edit::same_bytes(*journal, own_journal_);
    };
    // One rename is atomic and several are not, so `open` needs a journal to finish them by.
    if (edited.size() > 1) {
        if (is_plain_file(journal_path()) && !is_own_journal()) {
            if (auto aside = set_aside(journal_path(), "earlier"); !aside) return aside.error();
        }
        own_journal_ = std::make_shared<const std::string>(edit::work_bytes(unsaved_work()));
        if (auto error = write_file_atomically(journal_path(), *own_journal_)) return error;
    }
    if (auto error = staged.put_in_place()) return error;
    std::error_code error;
    for (const auto& [path, bytes] : edited) {
        if (!bytes && !std::filesystem::remove(path, error) && error)
            return Error{"file", "cannot remove '" + printable(path) + "': " + error.message()};
    }
    if (own_journal_ && is_own_journal()) std::filesystem::remove(journal_path(), error);
    own_journal_ = nullptr;
    return std::nullopt;
}

std::string Draft::journal_path() const { return path_prefix_ + ".sortie-saving"; }

void Draft::resume_save() {
    if (!is_folder_) return;
    const auto journal = edit::read_bytes(journal_path(), edit::max_work_bytes);
    if (!journal || !*journal) return;
    const auto work = edit::parse_work(**journal, is_folder_);
    if (!work) return;
    own_journal_ = *journal;
    restore(*work, "Finish an interrupted save");
}

}  // namespace sortie::formats
