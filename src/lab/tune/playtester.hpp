#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "lab/sim/experiment.hpp"
#include "lab/tune/game_log.hpp"
#include "lab/tune/search/samples.hpp"

namespace sortie::lab {

struct PlayControl {
    unsigned threads = 1;
    const std::atomic<bool>& stop;
    GameLog* log = nullptr;
    /// Its own part of each round is played first. It then takes from the log what other shards
    /// have played, and plays the rest too, so that it never waits for one that has died.
    Shard shard = {};
    /// Called on the caller's thread, with the games so far.
    std::function<void(Count)> on_progress = {};
};

/// Lets the bots play a pack's samples.
class Playtester : public Samples {
public:
    /// `root` is the table of a pack that has no faults. The fresh seeds are those of `seed` + 1.
    Playtester(TuningGoals goals, Node root, std::string path, std::uint64_t seed,
               PlayControl control);

    bool is_legal(const Overrides& changes) override;
    /// What stopped it, unless that was the flag.
    const std::optional<Error>& error() const { return error_; }
    /// The totals of the first games of the first series, with no changes. They are not kept.
    Tally survey(Count games);

private:
    bool play(std::vector<Game>& due) override;
    std::shared_ptr<const Experiment> experiment_for(const Sample& sample);
    static std::uint64_t key_of(const Game& game);
    std::vector<Game*> in_playing_order(std::vector<Game>& due) const;
    bool play_one(Game& game);

    Node root_;
    std::string path_;
    std::uint64_t seed_;
    PlayControl control_;
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const Experiment>> experiments_;
    std::optional<Error> error_;
};

}  // namespace sortie::lab
