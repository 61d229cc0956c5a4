#pragma once

#include <optional>

#include "rulesets/gridless/geometry/region.hpp"
#include "rulesets/gridless/rules/action.hpp"
#include "rulesets/gridless/rules/evaluator.hpp"
#include "rulesets/gridless/rules/path_cache.hpp"

namespace sortie::gridless {

/// The terrain that a body would overlap, or whose pit or joint its centre would be in, or null.
const Feature* terrain_under(const Setup& setup, const Circle& body);
/// Another piece that this one would overlap there. Null if none.
const Piece* piece_in_the_way(const Scenario& scenario, const State& state, const Piece& piece,
                              Point at);
/// Whether the piece could stand there, however it got there.
bool fits(const Scenario& scenario, const State& state, const Piece& piece, Point at);
/// The point, or one near it where the piece fits.
std::optional<Point> nearest_fit(const Scenario& scenario, const State& state, const Piece& piece,
                                 Point wanted);

/// For a body of this radius, with the terrain that is `near` and no pieces.
FreeSpace free_space_in(const Setup& setup, Length radius, const Bounds& near);

/// The same, with those other bodies.
FreeSpace free_space_among(const Setup& setup, Length radius, const std::vector<Circle>& bodies,
                           const Bounds& near);

TerrainCost terrain_cost_in(const Setup& setup, const Bounds& near, const Unit& mover);

/// A move's way, through each waypoint by the shortest path.
struct Walk {
    Route route;
    Length length = 0;  ///< Each leg is rounded up to a micrometre.
    Length cost = 0;    ///< The same, with what slow ground adds.
};

constexpr Length any_cost = ShortestPaths::boundless / nano_per_micro;

/// Nothing if there is no way, or it costs more than the budget. The piece must fit at each point.
std::optional<Walk> walk(const Scenario& scenario, const State& state, const Move& move,
                         Length budget, PathCache* paths = nullptr);

/// Why the piece, which may act, cannot make the move at this cost.
std::optional<Refusal> check_move(const Scenario& scenario, const State& state, const Move& move,
                                  Length budget, PathCache* paths = nullptr);

/// The most that one move of the piece may cost now.
Length move_budget(const Scenario& scenario, const State& state, const Piece& piece);
/// For a piece that has this `move`.
int ap_for(Length move, Length cost);

/// The move, ended as near to its goal as the piece fits, or else as far along its path as the
/// budget lasts. Nothing if it gets nowhere.
std::optional<Move> cut_short(const Scenario& scenario, const State& state, Move move,
                              Length budget, PathCache* paths = nullptr);

/// For where the piece can get to from a point for this cost.
std::unique_ptr<ReachSearch> reach_search(const Scenario& scenario, const State& state,
                                          const Piece& piece, Point from, Length budget);

}  // namespace sortie::gridless
