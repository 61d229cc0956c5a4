#include "storage/profile.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "storage/files.hpp"
#include "storage/folder_lock.hpp"
#include "storage/own_file.hpp"

namespace sortie {
namespace {

constexpr int progress_format = 1;
constexpr std::size_t max_profile_bytes = 4 * megabyte;
constexpr std::size_t max_completed = 100'000;

struct Progress {
    std::vector<std::string> completed;
};

Table<Progress> progress_fields() {
    return {field("completed", &Progress::completed, list_of(prose(1'000), max_completed), required,
                  "the lessons and puzzles that are finished")};
}

Result<Progress> parse_progress(std::string_view text) {
    return parse_own_file(text, "progress", progress_format, progress_fields());
}

std::string file_name(const std::string& path) {
    return printable(std::filesystem::path(path).filename().string());
}

Error newer_file_error(const std::string& path) {
    return {std::string(newer_format),
            file_name(path) + " is from a newer version, and is not written over"};
}

}  // namespace

template <class T, class Parse>
T Profile::open(File& file, std::string_view fallback, Parse parse) {
    if (!is_plain_file(file.path)) return {};
    const auto text = read_text_file(file.path, max_profile_bytes);
    const Result<T> found = text ? parse(*text) : text.error();
    if (found) return *found;

    const Error& error = found.error();
    std::string fate = "it is left as it is";
    if (error.code == newer_format) {
        file.obstacle = newer_file_error(file.path);
    } else if (const auto kept = set_aside(file.path, "damaged")) {
        fate = "it is kept as " + file_name(*kept);
    } else {
        file.obstacle = kept.error();
    }
    notices_.push_back(fmt::format("{} cannot be used, so {}, and {}: {}", file_name(file.path),
                                   fallback, fate, error.message));
    return {};
}

Profile::Profile(const std::string& folder, const ControlNames& names) : names_(names) {
    if (folder.empty()) {
        settings_file_.obstacle = {"file", "neither XDG_DATA_HOME nor HOME is set"};
        progress_file_ = settings_file_;
        return;
    }
    settings_file_.path = folder + "/settings.json";
    progress_file_.path = folder + "/progress.json";
    reload();
}

void Profile::reload() {
    settings_ = open<Settings>(settings_file_, "the default settings apply",
                               [&](std::string_view text) { return parse_settings(text, names_); });
    saved_settings_ = settings_;
    const auto progress = open<Progress>(progress_file_, "progress starts anew", parse_progress);
    completed_.insert(progress.completed.begin(), progress.completed.end());
}

template <class Parse, class Merge>
std::optional<Error> Profile::update(const File& file, Parse parse, Merge merged) {
    if (file.obstacle || file.path.empty()) return file.obstacle;
    if (auto error = make_private_folder(folder_of(file.path))) return error;
    const FolderLock lock(folder_of(file.path));
    const auto text = read_text_file(file.path, max_profile_bytes);
    const auto stored = text ? parse(*text) : text.error();
    if (!stored && stored.error().code == newer_format) return newer_file_error(file.path);
    if (!stored && text) {
        if (const auto kept = set_aside(file.path, "damaged"); !kept) return kept.error();
    }
    return write_file_atomically(file.path, merged(stored ? &*stored : nullptr));
}

std::optional<Error> Profile::change(const Settings& settings) {
    settings_ = settings;
    auto error = update(
        settings_file_, [&](std::string_view text) { return parse_settings(text, names_); },
        [&](const Settings* stored) {
            return settings_text(
                stored != nullptr ? with_changes(*stored, saved_settings_, settings_) : settings_);
        });
    if (!error) saved_settings_ = settings_;
    return error;
}

std::optional<Error> Profile::complete(const std::string& id) {
    return completed_.insert(id).second ? save_progress() : std::nullopt;
}

std::optional<Error> Profile::restore_progress(std::string_view text) {
    const auto progress = parse_progress(text);
    if (!progress) return progress.error();
    completed_.insert(progress->completed.begin(), progress->completed.end());
    return save_progress();
}

std::string Profile::progress_text() const {
    const Progress progress{{completed_.begin(), completed_.end()}};
    return own_file_text(progress, "progress", progress_format, progress_fields());
}

std::optional<Error> Profile::save_progress() {
    return update(progress_file_, parse_progress, [&](const Progress* stored) {
        if (stored != nullptr)
            completed_.insert(stored->completed.begin(), stored->completed.end());
        return progress_text();
    });
}

std::string merged_profile_file(std::string_view base, std::string_view ours,
                                std::string_view theirs, const ControlNames& names) {
    if (Profile both; !both.restore_progress(ours) && !both.restore_progress(theirs))
        return both.progress_text();
    const auto before = parse_settings(base, names);
    const auto after = parse_settings(ours, names);
    const auto stored = parse_settings(theirs, names);
    if (!after || !stored) return std::string(theirs);
    return settings_text(with_changes(*stored, before ? *before : Settings(), *after));
}

}  // namespace sortie
