#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "engine/battle.hpp"
#include "engine/bots.hpp"
#include "engine/save.hpp"
#include "lab/sim/scorer.hpp"

namespace sortie::lab {

/// Why a game did not reach its end.
struct GameFailure {
    Error error;  ///< `broken-invariant`, `stopped`, or what the player failed with.
    /// Up to the last sound state in which the player was to act, as a broken one would not load.
    std::optional<AnyBattle> replay;
};

constexpr std::string_view broken_invariant_code = "broken-invariant";

/// How a game came to be lost.
struct Defeat {
    std::string_view cause;  ///< Such as `squad` or `time`. Empty if the game was won, or broke.
    std::string final_blow;  ///< Its source, if a death lost the game.
    // In a run.
    std::optional<StopNumber> stop;
    std::string layout;
};

struct GameRecord {
    Count number = 0;  ///< From 1.
    std::uint64_t seed = 0;
    std::string_view outcome;
    int turns = 0;
    int last_battle_turns = 0;
    std::size_t region = 0;  ///< Where a run ended, from 0.
    /// Of the board at each `end` and at the finish, so the mere order of actions makes no new
    /// game.
    std::uint64_t fingerprint = 0;
    Casualties casualties;
    Tally tally;
    std::optional<GameFailure> incident;
    Defeat defeat;
    std::vector<AnyBattle> battles;  ///< Only if `GameStart::keeps_battles`.

    /// Offers it as an example of a group, by the length of its last battle or another measure.
    void join(const std::string& group, std::optional<Count> measure = std::nullopt);
};

Pressure pressure_in(const Casualties& casualties);

/// Counts a game that has ended as one game, once all but its outcome is set.
void close_record(GameRecord& record, std::string_view outcome, bool won);

class BotProgram;

/// What one game is played with.
struct GameStart {
    Count game = 0;  ///< From 0.
    std::uint64_t seed = 0;
    std::uint32_t tie_seed = 0;  ///< The player's only chance. It is never told `seed`.
    Bot bot = Bot::greedy;
    BotProgram* program = nullptr;  ///< In place of `bot`.
    const std::atomic<bool>& stop;
    Horizon horizon = Horizon::battle;
    bool keeps_battles = false;
};

/// Plays one battle or run to its end, and tests the invariants after every action of either side.
using Playable = std::function<GameRecord(const GameStart&)>;

}  // namespace sortie::lab
