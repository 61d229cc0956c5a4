#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "storage/past_run.hpp"
#include "storage/settings.hpp"

namespace sortie {

/// What `progress.json` holds.
struct PlayerProgress {
    std::vector<std::string> completed;
    std::vector<PastRun> runs = {};
};

/// A player's settings, and what they have finished, earned and played: `settings.json` and
/// `progress.json` in one folder. A file that cannot be read is set aside, and one that is from a
/// newer version is never written over.
class Profile {
public:
    /// One that is kept nowhere.
    Profile() = default;
    /// Reads the folder, which need not exist yet.
    Profile(const std::string& folder, const ControlNames& names);

    /// What the player should know of how the files were found.
    const std::vector<std::string>& notices() const { return notices_; }

    const Settings& settings() const { return settings_; }
    bool has_completed(const std::string& id) const { return completed_.contains(id); }
    /// The oldest first.
    const std::vector<PastRun>& past_runs() const { return runs_; }

    // These take effect even if they cannot be saved.
    [[nodiscard]] std::optional<Error> change(const Settings& settings);
    [[nodiscard]] std::optional<Error> complete(const std::string& id);
    [[nodiscard]] std::optional<Error> remember(const PastRun& run);
    /// Adds all that is in the text of a progress file.
    [[nodiscard]] std::optional<Error> restore_progress(std::string_view text);
    std::string progress_text() const;
    /// Reads the files again, as another copy of the game has changed them.
    void reload();

private:
    struct File {
        std::string path;               ///< Empty if it is kept nowhere.
        std::optional<Error> obstacle;  ///< Why it must not be written.
    };

    template <class T, class Parse>
    T open(File& file, std::string_view fallback, Parse parse);
    /// Writes `merged(stored)`, as another copy of the game may have changed the file meanwhile.
    template <class Parse, class Merge>
    static std::optional<Error> update(const File& file, Parse parse, Merge merged);

    void add(const PlayerProgress& progress);
    std::optional<Error> save_progress();

    ControlNames names_{};
    File settings_file_;
    File progress_file_;
    Settings settings_;
    Settings saved_settings_;
    std::set<std::string> completed_;
    std::vector<PastRun> runs_;
    std::vector<std::string> notices_;
};

/// What a settings or progress file should hold after two copies of the game have each changed it
/// from `base`, which is empty if there was no file. If either cannot be read, `theirs` stands.
std::string merged_profile_file(std::string_view base, std::string_view ours,
                                std::string_view theirs, const ControlNames& names);

}  // namespace sortie
