#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "formats/save.hpp"
#include "lab/sim/player.hpp"
#include "lab/sim/scorer.hpp"

namespace sortie::lab {

/// Why a game did not reach its end.
struct Incident {
    Error error;  ///< `broken-invariant`, `stopped`, or what the player failed with.
    /// Up to the last sound state in which the player was to act, as a broken one would not load.
    std::optional<formats::Battle> replay;
};

constexpr std::string_view broken_invariant_code = "broken-invariant";

struct GameRecord {
    std::uint64_t seed = 0;
    std::string_view outcome;
    int turns = 0;
    /// Of the board at each `end` and at the finish, so the mere order of actions makes no new
    /// game.
    std::uint64_t fingerprint = 0;
    Casualties casualties;
    Tally tally;
    std::optional<Incident> incident;
};

/// Counts a game that has ended as one game, once its turns, fingerprint and any incident are set.
void close_record(GameRecord& record, std::string_view outcome, bool won);

/// Plays one battle to its end, and tests the invariants after every action of either side. If
/// there is a `last`, it gets the final state.
template <Ruleset R>
GameRecord play_game(const Seat<R>& seat, std::uint64_t seed, const Ground& ground,
                     Player<R>& player, const std::atomic<bool>& stop,
                     typename R::State* last = nullptr);

}  // namespace sortie::lab
