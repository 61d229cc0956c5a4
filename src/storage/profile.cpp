#include "storage/profile.hpp"

#include <filesystem>

#include "base/translation.hpp"
#include "storage/files.hpp"
#include "storage/folder_lock.hpp"
#include "storage/own_file.hpp"

namespace sortie {
namespace {

constexpr int progress_format = 2;
constexpr std::size_t max_profile_bytes = 16 * megabyte;
constexpr std::size_t max_completed = 100'000;
constexpr std::size_t max_past_runs = 1'000;

Table<PlayerProgress> progress_fields() {
    const auto text = [](std::string_view key, std::string PastRun::*member) {
        return field(key, member, prose(1'000), optional, "a part of a past run");
    };
    using Translation = PastRun::Translation;
    const Table<Translation> translation{
        field("language", &Translation::language, prose(1'000), required, "its code"),
        field("story", &Translation::story, prose(1'000), required, "in that language")};
    const Table<PastRun> run{
        text("game", &PastRun::game),
        text("id", &PastRun::id),
        text("squad", &PastRun::squad),
        text("difficulty", &PastRun::difficulty),
        text("seed", &PastRun::seed),
        field("won", &PastRun::is_won, flag(), required, "whether the run was won"),
        field("battles", &PastRun::battles, whole(0, 1'000'000'000), required, "that were won"),
        text("story", &PastRun::story),
        field("translations", &PastRun::translations, sparse(list_of(table_of(translation), 1'000)),
              optional, "the story in other languages"),
    };
    return {field("completed", &PlayerProgress::completed, list_of(prose(1'000), max_completed),
                  required, "the lessons, puzzles and achievements that are finished"),
            field("runs", &PlayerProgress::runs, sparse(list_of(table_of(run), max_past_runs)),
                  optional, "the runs that are over")};
}

bool lists(const std::vector<PastRun>& runs, const PastRun& run) {
    return std::any_of(runs.begin(), runs.end(), [&](const PastRun& each) {
        return each.id == run.id && each.game == run.game;
    });
}

Result<PlayerProgress> parse_progress(std::string_view text) {
    return parse_own_file(text, "progress", progress_format, progress_fields());
}

std::string file_name(const std::string& path) {
    return printable(std::filesystem::path(path).filename().string());
}

Error newer_file_error(const std::string& path) {
    return {std::string(newer_format), tr("{file} is from a newer version, and is not written over",
                                          {{"file", file_name(path)}})};
}

}  // namespace

template <class T, class Parse>
T Profile::open(File& file, std::string_view fallback, Parse parse) {
    if (!is_plain_file(file.path)) return {};
    const auto text = read_text_file(file.path, max_profile_bytes);
    const Result<T> found = text ? parse(*text) : text.error();
    if (found) return *found;

    const Error& error = found.error();
    std::string fate = tr("it is left as it is");
    if (error.code == newer_format) {
        file.obstacle = newer_file_error(file.path);
    } else if (const auto kept = set_aside(file.path, "damaged")) {
        fate = tr("it is kept as {file}", {{"file", file_name(*kept)}});
    } else {
        file.obstacle = kept.error();
    }
    notices_.push_back(
        // TRANSLATORS: {result} is "the default settings apply" or "progress starts anew". {fate}
        // is "it is left as it is" or "it is kept as {file}".
        tr("{file} cannot be used, so {result}, and {fate}: {reason}",
           {{"file", file_name(file.path)},
            {"result", fallback},
            {"fate", fate},
            {"reason", error.message}}));
    return {};
}

Profile::Profile(const std::string& folder, const ControlNames& names) : names_(names) {
    if (folder.empty()) {
        settings_file_.obstacle = {"file", tr("neither XDG_DATA_HOME nor HOME is set")};
        progress_file_ = settings_file_;
        return;
    }
    settings_file_.path = folder + "/settings.json";
    progress_file_.path = folder + "/progress.json";
    reload();
}

void Profile::reload() {
    settings_ = open<Settings>(settings_file_, tr("the default settings apply"),
                               [&](std::string_view text) { return parse_settings(text, names_); });
    saved_settings_ = settings_;
    add(open<PlayerProgress>(progress_file_, tr("progress starts anew"), parse_progress));
}

/// Its runs come first, as any others here are still to be saved.
void Profile::add(const PlayerProgress& progress) {
    completed_.insert(progress.completed.begin(), progress.completed.end());
    std::vector<PastRun> all = progress.runs;
    // Those before the first that both have are the old ones that it has dropped.
    auto own = std::find_if(runs_.begin(), runs_.end(),
                            [&](const PastRun& run) { return lists(progress.runs, run); });
    if (own == runs_.end() || progress.runs.size() < max_past_runs) own = runs_.begin();
    std::copy_if(own, runs_.end(), std::back_inserter(all),
                 [&](const PastRun& run) { return !lists(progress.runs, run); });
    all.erase(all.begin(), all.end() - std::min(std::ssize(all), std::ptrdiff_t{max_past_runs}));
    runs_ = std::move(all);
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

std::optional<Error> Profile::remember(const PastRun& run) {
    if (lists(runs_, run)) return std::nullopt;
    runs_.push_back(run);
    if (runs_.size() > max_past_runs) runs_.erase(runs_.begin());
    return save_progress();
}

std::optional<Error> Profile::restore_progress(std::string_view text) {
    const auto progress = parse_progress(text);
    if (!progress) return progress.error();
    add(*progress);
    return save_progress();
}

std::string Profile::progress_text() const {
    const PlayerProgress progress{{completed_.begin(), completed_.end()}, runs_};
    return own_file_text(progress, "progress", progress_format, progress_fields());
}

std::optional<Error> Profile::save_progress() {
    return update(progress_file_, parse_progress, [&](const PlayerProgress* stored) {
        add(stored != nullptr ? *stored : PlayerProgress());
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
