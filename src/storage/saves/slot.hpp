#pragma once

#include <map>
#include <optional>
#include <string>

#include "run/format/game.hpp"
#include "storage/saves/pack_home.hpp"

namespace sortie {

/// Keeps one game saved while it is played: in a file of its own in the store, or in one that the
/// player named. It never writes over what another copy of the game has written.
///
/// A file in the store is `NAME.WRITER.json`. The name stays, and whoever goes on with the game
/// renames it to a new writer. So two tabs, whose files reach each other late, never write one
/// file.
class Slot {
public:
    /// One that keeps nothing.
    Slot() = default;
    /// It takes a file once something is done, unless `file` names one. A named file that cannot be
    /// written makes it take one too.
    explicit Slot(PackHome home, const std::string& file = "")
        : home_(std::move(home)), named_{file} {}

    /// Goes on with a file of the store, or the named one, that held these bytes when it was read.
    void take_over(const std::string& path, std::string bytes);
    /// Nothing is written until the game differs from this.
    void start_from(const Game& game);

    /// A battle that is over, or in which nothing is done, gives up its file in the store.
    [[nodiscard]] std::optional<Error> keep(const Game& game);
    /// The player is done with the game for now. A run that is over has now been seen to end.
    void leave(const Game& game);

    /// Writes the game to one more file, once.
    [[nodiscard]] std::optional<Error> save_copy(const Game& game, const std::string& path);

    /// Of its file in the store, or empty.
    const std::string& path() const { return own_.path; }
    /// Where the pack on disk that it is played in was last seen, or empty.
    std::string pack_path() const { return home_ ? home_->pack_path : ""; }

private:
    struct File {
        std::string path;
        std::string bytes = {};  ///< As they were last read or written.
    };

    Result<std::string> text_of(const Game& game);
    bool is_still_own() const;
    std::optional<Error> write_own(const Game& game, const std::string& text);
    void give_up_own();

    std::optional<PackHome> home_;
    File named_;
    File own_;
    bool has_old_writer_ = false;
    std::string saved_;  ///< The text of the game as it is known to be kept.
    std::map<std::string, std::string> copies_;
    LogCache log_;
};

/// `dry-gulch-3fa9c1`, from the path of a file in the store.
std::string slot_name(const std::string& path);

}  // namespace sortie
