#include "rulesets/gridless/ai/state_score.hpp"

#include <algorithm>

#include "rulesets/gridless/ai/outlook.hpp"

namespace sortie::gridless {
namespace {

constexpr std::int64_t outcome_worth = 1'000'000'000'000;
constexpr std::int64_t turn_worth = 100'000'000;
constexpr std::int64_t point_worth = 6'000;
constexpr std::int64_t piece_worth = 3'000;
constexpr std::int64_t health_worth = 3'000;  // For all of a piece's HP, however many that is.
constexpr std::int64_t move_worth = 400;
constexpr std::int64_t outlook_worth = 600 / parts_of_hp;

/// What the way to the nearest objective still costs the piece. Where there is none and the last
/// piece decides, it is the way to the nearest foe.
std::int64_t way_left(const Scenario& scenario, const State& state, const Piece& piece,
                      DistanceCache& distance_cache) {
    const Unit& unit = scenario.unit(piece.unit);
    const bool hunts = scenario.setup.objectives.empty();
    if (unit.move == 0 || (hunts && !scenario.setup.elimination && scenario.setup.win.empty()))
        return 0;
    const auto way_to = [&](Point goal) {
        return distance_cache.distance({piece.at, unit.radius}, goal);
    };
    Length gap = hunts && !state.has(foe_of(piece.side)) ? 0 : max_length;
    for (const Objective& objective : scenario.setup.objectives) {
        if (contains(objective.area(), piece.at)) return 0;
        gap = std::min(gap, way_to(objective.at) - objective.radius);
    }
    for (const Piece& foe : state.pieces) {
        if (hunts && are_foes(piece.side, foe.side)) gap = std::min(gap, way_to(foe.at) / 2);
    }
    constexpr Length as_good_as_never = 1'000;
    return 1 + std::min(gap * move_worth / unit.move, as_good_as_never * move_worth);
}

}  // namespace

std::int64_t state_score(const Scenario& scenario, const State& state, Side side,
                         DistanceCache& distance_cache) {
    std::int64_t worth = (state.score.blue - state.score.red) * point_worth;
    // A sooner win is better, and so is a later loss.
    const std::int64_t decision = outcome_worth - state.turn * turn_worth;
    if (state.outcome == Outcome::blue) worth += decision;
    if (state.outcome == Outcome::red) worth -= decision;
    if (side == Side::red) worth = -worth;
    for (const Piece& piece : state.pieces) {
        const std::int64_t own = piece_worth + health_worth * piece.hp / piece.max_hp;
        if (piece.side == side) worth += own - way_left(scenario, state, piece, distance_cache);
        if (are_foes(side, piece.side)) worth -= own;
    }
    return worth + outlook(scenario, state, side) * outlook_worth;
}

}  // namespace sortie::gridless
