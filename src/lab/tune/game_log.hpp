#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "lab/tune/search/goal.hpp"

namespace sortie::lab {

/// The outcomes of games, by a hash of all that decides them, in a folder that any number of
/// processes may share. Each appends to a file of its own, and reads them all. A line that is lost
/// or damaged only costs the time to play its game again. Any thread may use it.
class GameLog {
public:
    explicit GameLog(std::string folder);

    std::optional<GameOutcome> find(std::uint64_t game);
    void add(std::uint64_t game, const GameOutcome& outcome);
    /// Writes what is new, and reads what others have written. The other calls do so now and then.
    void exchange();
    /// Whether some outcome could not be written.
    bool has_failed() const { return has_failed_; }

private:
    void exchange_if_due(std::chrono::steady_clock::time_point now);
    void read_on(const std::string& path);

    std::string folder_;
    std::string own_file_;
    std::mutex mutex_;
    std::map<std::uint64_t, GameOutcome> outcomes_;
    std::string unwritten_;
    std::map<std::string, std::streamoff> bytes_read_;
    std::chrono::steady_clock::time_point next_exchange_;
    bool has_failed_ = false;
};

}  // namespace sortie::lab
