#pragma once

#include <array>
#include <optional>

#include "rulesets/grid/rules/event.hpp"

// How a battle is won and lost, and what else there is to earn in it.

namespace sortie::grid {

/// The outcome that the pieces on the board decide, before the last turn has ended.
Outcome judge(const Scenario& scenario, const State& state, Sink events = {});

constexpr std::size_t stake_count = 4;
constexpr std::size_t stake_of_enemies = 2;  ///< It also has those that are still to arrive.

/// Whether the piece is of the squad, cargo, an enemy, and a target. But for a `win` or a `lose`,
/// `judge` reads only whether each of these *stakes* has a piece left.
std::array<bool, stake_count> stakes_of(const Scenario& scenario, const Piece& piece);

/// Ends the battle, unless the outcome is `ongoing`.
inline void conclude(State& state, Outcome outcome, Sink events) {
    if (outcome == Outcome::ongoing) return;
    state.outcome = outcome;
    events.emit(Finished{outcome});
}

/// Drives escorted cargo on, and decides the battle if it has arrived or the last turn has ended.
void advance_mission(const Scenario& scenario, State& state, Sink events);

/// Whether the mission would be done if the turn ended as things stand.
bool is_mission_done(const Scenario& scenario, const State& state);

/// How many cells escorted cargo on `at` has yet to drive. Nothing if its way misses the zone.
std::optional<int> drive_left(const Setup& setup, Cell at);

/// What is still to do: the cells to drive, the HP of the targets, or 1 while the zone is not held.
/// 0 for `protect`, and once the battle is won.
int mission_shortfall(const Scenario& scenario, const State& state, Sink events = {});

int cargo_hp(const State& state);

/// Written enemies that have been destroyed or thwarted.
int enemies_beaten(const Scenario& scenario, const State& state);

enum class Progress : std::uint8_t { open, met, failed };
constexpr auto keywords_of(Progress) { return keyword_list("open", "met", "failed"); }

/// A bonus is met only by a battle that is won.
Progress progress_of(const Scenario& scenario, const State& state, const Bonus& bonus);

}  // namespace sortie::grid
