#pragma once

#include "lab/sim/game.hpp"
#include "run/rules/run_bot.hpp"

namespace sortie::lab {

/// Turns what happens in one run into counts, as a `Scorer` does for a battle.
class RunLog {
public:
    /// It reads the journey as that goes on.
    RunLog(const run::World& world, const run::Journey& journey, GameRecord& record)
        : world_(world), journey_(journey), record_(record) {}

    void offered(const run::Trial& trial) { trials_.try_emplace(trial.id, Trial{trial.is_taken}); }
    /// Called before the action is applied.
    void chose(const run::Action& action);
    /// Called once the battle is settled. `before` is the journey that it was fought on.
    void fought(const std::string& layout, GameRecord battle, const run::Journey& before);
    void close();

private:
    struct Trial {
        bool is_taken = false;
        std::optional<int> price = {};
        Casualties since = {};
    };

    const run::World& world_;
    const run::Journey& journey_;
    GameRecord& record_;
    StopNumber stop_;
    std::map<std::string, Trial> trials_;
};

}  // namespace sortie::lab
