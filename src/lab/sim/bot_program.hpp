#pragma once

#include "lab/sim/child_process.hpp"
#include "lab/sim/game.hpp"

namespace sortie::lab {

/// A user's program, which is sent one JSON line for each action that is wanted of it.
class BotProgram {
public:
    /// It has `patience` for each action.
    BotProgram(const std::string& command, std::chrono::milliseconds patience,
               const std::atomic<bool>& stop)
        : process_(command, stop), patience_(patience) {}

    /// A legal action, or why it gave none. `news` is what happened since it was last asked.
    Result<std::string> choose(const GameStart& game, const AnyBattle& battle, const Report& news,
                               bool is_first);

private:
    ChildProcess process_;
    std::chrono::milliseconds patience_;
};

}  // namespace sortie::lab
