#include "formats/run/store.hpp"

#include <filesystem>

#include "core/text.hpp"
#include "formats/folder_lock.hpp"
#include "sortie/parts/hash.hpp"

namespace sortie::formats {
namespace {

namespace fs = std::filesystem;

/// Empty if the environment names no home.
std::string usual_path() { return data_folder().empty() ? "" : data_folder() + "/run.json"; }

Result<LoadedRun> load_run(const std::string& path) {
    const auto text = read_text_file(path, max_save_bytes);
    if (!text) return text.error();
    return parse_run_save(*text);
}

std::string name_of_file(const std::string& path) {
    return printable(fs::path(path).filename().string());
}

}  // namespace

std::string pack_data_folder(const std::string& pack_path) {
    if (data_folder().empty()) return "";
    std::error_code ignored;
    fs::path pack = fs::canonical(pack_path, ignored);
    if (same_word(pack.filename().string(), "pack.toml")) pack = pack.parent_path();
    Hasher hasher;
    hasher.text("pack", pack.generic_string());
    // The name is for whoever looks through the folder; the hash tells two of one name apart.
    std::string name = folded(pack.stem().string());
    std::erase_if(name, [](char byte) { return (byte < 'a' || byte > 'z') && byte != '-'; });
    return data_folder() + "/packs/" + name.substr(0, 40) + "-" + hash_text(hasher.digest());
}

RunStore RunStore::of_pack(const std::string& pack_path) {
    const std::string folder = pack_data_folder(pack_path);
    RunStore store;
    store.path_ = folder.empty() ? "" : folder + "/run.json";
    return store;
}

RunStore::RunStore(const std::optional<std::string>& path)
    : path_(path ? *path : usual_path()), makes_folder_(!path) {}

RunStore::Found RunStore::open() {
    const FolderLock lock(folder_of(path_));
    held_.reset();
    avoid_newer_save();
    Found found = open_here();
    if (const std::string moved = take_notice(); !moved.empty())
        found.notice = found.notice.empty() ? moved : moved + "; " + found.notice;
    return found;
}

RunStore::Found RunStore::open_here() {
    Found found;
    if (is_plain_file(path_)) {
        const auto text = read_text_file(path_, max_save_bytes);
        if (!text) return {std::nullopt, text.error().message};
        if (auto loaded = parse_run_save(*text)) {
            held_ = *text;
            return {std::move(loaded->run), ""};
        }
        const auto kept = set_aside(path_, "damaged");
        found.notice = "the saved run is cut short or damaged";
        found.notice +=
            kept ? "; it is kept as " + name_of_file(*kept) : "; " + kept.error().message;
    }
    auto previous = load_run(tagged_path(path_, "previous"));
    if (!previous || path_.empty()) return found;
    found.run = std::move(previous->run);
    found.notice += (found.notice.empty() ? "the last save is missing" : "") +
                    std::string(", and the save before it is offered");
    return found;
}

void RunStore::avoid_newer_save() {
    const auto text = read_text_file(path_, max_save_bytes);
    if (!text || (held_ && *text == *held_) || !is_newer_save(*text)) return;
    const std::string beside = tagged_path(path_, "format-" + std::to_string(run_save_format));
    notice_ =
        name_of_file(path_) +
        " is from a newer version of Sortie, and is left as it is; this one keeps its runs in " +
        name_of_file(beside);
    path_ = beside;
    held_.reset();
}

void RunStore::avoid_other_copy() {
    const auto text = read_text_file(path_, max_save_bytes);
    if (!held_ || !text || *text == *held_ || !parse_run_save(*text)) return;
    const std::string beside = free_tagged_path(path_, "copy");
    notice_ = "another copy of the game is using " + name_of_file(path_) +
              ", so this run is now kept beside it, in " + name_of_file(beside);
    path_ = beside;
    held_.reset();
}

/// Clears the way for a run that the file does not hold.
std::optional<Error> RunStore::make_room() {
    if (!is_plain_file(path_)) return std::nullopt;
    const auto old = load_run(path_);
    std::error_code ignored;
    if (old && old->run.journey().is_over()) return std::nullopt;
    if (old)
        fs::remove(tagged_path(path_, "replaced"), ignored);  // Only the last run given up is kept.
    const auto kept = set_aside(path_, old ? "replaced" : "unread");
    return kept ? std::nullopt : std::optional(kept.error());
}

std::optional<Error> RunStore::keep(const run::Run& run) {
    if (path_.empty())
        return Error{"file", "cannot save the run: neither XDG_DATA_HOME nor HOME is set"};
    const auto text = save_text(run);
    if (!text) return text.error();
    std::error_code ignored;
    if (makes_folder_) fs::create_directories(fs::path(path_).parent_path(), ignored);
    if (auto error = check_writable(path_)) return error;

    const FolderLock lock(folder_of(path_));
    avoid_newer_save();
    avoid_other_copy();
    const std::string previous = tagged_path(path_, "previous");
    const auto last = read_text_file(path_, max_save_bytes);
    if (!held_ || !last || *last != *held_) {
        if (auto error = make_room()) return error;
    } else if (*last != *text) {
        // Without a spare copy the run is still worth saving, so that failure is passed over.
        static_cast<void>(write_file_atomically(previous, *last));
    }
    if (auto error = write_file_atomically(path_, *text)) return error;
    // A spare copy of a run that has ended would be a way round its end.
    if (run.journey().is_over()) fs::remove(previous, ignored);
    held_ = *text;
    return std::nullopt;
}

}  // namespace sortie::formats
