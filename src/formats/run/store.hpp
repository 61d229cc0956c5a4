#pragma once

#include <optional>
#include <string>
#include <utility>

#include "formats/run/save.hpp"

namespace sortie::formats {

/// Where the run and the progress of the pack at this path are kept, apart from any other's. Empty
/// if the environment names no home.
std::string pack_data_folder(const std::string& pack_path);

/// Where a run is kept from one sitting to the next. Beside `NAME.json` it keeps the save before,
/// `NAME.previous.json`. It never writes over a file that it has not read. If another copy of the
/// game or a newer version has the file, it leaves that alone and moves to one beside it.
class RunStore {
public:
    /// In the user's data folder, unless a file is named.
    explicit RunStore(const std::optional<std::string>& path = std::nullopt);
    /// In the data folder of the pack at this path.
    static RunStore of_pack(const std::string& pack_path);

    struct Found {
        std::optional<run::Run> run;
        std::string notice;  ///< What the player should know of how it was found; often empty.
    };

    /// The saved run. If that is damaged, it is set aside and the one before is offered.
    Found open();

    /// Saves the run that `open` found, or that `begin` announced.
    [[nodiscard]] std::optional<Error> keep(const run::Run& run);

    /// The next run to be kept is another, so an unfinished one that is there is to be set aside.
    void begin() { held_.reset(); }

    /// Where `keep` has moved to, and why. Each move is told once.
    std::string take_notice() { return std::exchange(notice_, {}); }

    const std::string& path() const { return path_; }

private:
    Found open_here();
    void avoid_newer_save();
    void avoid_other_copy();
    std::optional<Error> make_room();

    std::string path_;
    bool makes_folder_;
    std::optional<std::string> held_;  ///< This run's save, as it was last read or written.
    std::string notice_;
};

}  // namespace sortie::formats
