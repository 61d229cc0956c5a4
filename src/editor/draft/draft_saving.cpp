#include <filesystem>

#include "base/text.hpp"
#include "editor/draft/draft.hpp"
#include "storage/folder_lock.hpp"

namespace sortie {
namespace {

Error clash_error(const edit::Contents& clashes) {
    std::string names;
    for (const auto& [path, bytes] : clashes)
        names += (names.empty() ? "'" : ", '") + printable(path) + "'";
    return {"changed-on-disk", "nothing was saved, as " + names + " changed on disk meanwhile"};
}

}  // namespace

std::optional<Error> Draft::save(Clash clash) {
    const FolderLock lock(source_.folder);
    if (lock.is_busy()) return edit::busy_error(source_.folder);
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
        const bool is_clash =
            !edit::same_bytes(*on_disk, edit::bytes_in(saved_, path)) || is_stale(path);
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
    const edit::Contents settled = current_.stale_bases;
    for (Version* version : all_versions()) {
        for (const auto& [path, base] : settled) version->stale_bases.erase(path);
    }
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

}  // namespace sortie
