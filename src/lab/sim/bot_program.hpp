#pragma once

#include "lab/sim/child_process.hpp"
#include "lab/sim/game.hpp"

namespace sortie::lab {

/// A user's program, which is sent one JSON line for each action that is wanted of it.
class BotProgram {
public:
    /// `timeout` is for each action.
    BotProgram(const std::string& command, std::chrono::milliseconds timeout,
               const std::atomic<bool>& stop)
        : process_(command, stop), timeout_(timeout) {}

    /// A legal action, or why it gave none. `report` is what happened since it was last asked.
    Result<std::string> choose(const GameStart& game, const AnyBattle& battle, const Report& report,
                               bool is_first);

private:
    ChildProcess process_;
    std::chrono::milliseconds timeout_;
};

}  // namespace sortie::lab
