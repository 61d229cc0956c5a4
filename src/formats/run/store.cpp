#include "formats/run/store.hpp"

#include <cstdlib>
#include <filesystem>

#include <fmt/core.h>

namespace sortie::formats {
namespace {

namespace fs = std::filesystem;

/// Empty if the environment names no home.
std::string usual_path() {
    const auto folder_in = [](const char* variable) {
        const char* value = std::getenv(variable);
        return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : fs::path();
    };
    fs::path data = folder_in("XDG_DATA_HOME");
    if (data.empty() && !folder_in("HOME").empty()) data = folder_in("HOME") / ".local" / "share";
    return data.empty() ? "" : (data / "sortie" / "run.json").string();
}

bool is_there(const std::string& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

Result<LoadedRun> load_run(const std::string& path) {
    const auto text = read_text_file(path, max_save_bytes);
    if (!text) return text.error();
    return parse_run_save(*text);
}

bool is_damage(const Error& error) {
    return error.code == "bad-save" && error.message.find(from_newer_version) == std::string::npos;
}

}  // namespace

RunStore::RunStore(const std::optional<std::string>& path)
    : path_(path ? *path : usual_path()), makes_folder_(!path) {}

std::string RunStore::beside(std::string_view tag) const {
    fs::path path = path_;
    return path.replace_extension(fmt::format(".{}{}", tag, path.extension().string())).string();
}

Result<std::string> RunStore::set_aside(std::string_view tag) const {
    std::string target = beside(tag);
    for (int number = 2; is_there(target); ++number)
        target = beside(fmt::format("{}-{}", tag, number));
    std::error_code error;
    fs::rename(path_, target, error);
    if (!error) return target;
    return Error{"file",
                 fmt::format("cannot set '{}' aside: {}", printable(path_), error.message())};
}

RunStore::Found RunStore::open() {
    Found found;
    is_ours_ = false;
    if (is_there(path_)) {
        auto loaded = load_run(path_);
        is_ours_ = static_cast<bool>(loaded);
        if (loaded) return {std::move(loaded->run), ""};
        found.notice = loaded.error().message;
        if (!is_damage(loaded.error())) return found;
        const auto kept = set_aside("damaged");
        found.notice = "the saved run is cut short or damaged";
        found.notice += kept ? "; it is kept as " + printable(fs::path(*kept).filename().string())
                             : "; " + kept.error().message;
    }
    auto previous = load_run(beside("previous"));
    if (!previous || path_.empty()) return found;
    found.run = std::move(previous->run);
    found.notice += (found.notice.empty() ? "the last save is missing" : "") +
                    std::string(", and the save before it is offered");
    return found;
}

/// Clears the way for a run that the file does not hold.
std::optional<Error> RunStore::make_room() {
    if (!is_there(path_)) return std::nullopt;
    const auto old = load_run(path_);
    std::error_code ignored;
    if (old && old->run.journey().is_over()) return std::nullopt;
    if (old) fs::remove(beside("replaced"), ignored);  // Only the last run given up is kept.
    const auto kept = set_aside(old ? "replaced" : "unread");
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

    const std::string previous = beside("previous");
    if (!is_ours_) {
        if (auto error = make_room()) return error;
    } else if (const auto last = read_text_file(path_, max_save_bytes); last && *last != *text) {
        // Without a spare copy the run is still worth saving, so that failure is passed over.
        static_cast<void>(write_file_atomically(previous, *last));
    }
    if (auto error = write_file_atomically(path_, *text)) return error;
    // A spare copy of a run that has ended would be a way round its end.
    if (run.journey().is_over()) fs::remove(previous, ignored);
    is_ours_ = true;
    return std::nullopt;
}

}  // namespace sortie::formats
