#include "ai/gridless/prospects.hpp"

#include <algorithm>

namespace sortie::ai {
namespace {

using namespace gridless;

constexpr std::int64_t outcome_worth = 1'000'000'000'000;
constexpr std::int64_t turn_worth = 100'000'000;
constexpr std::int64_t point_worth = 6'000;
constexpr std::int64_t piece_worth = 3'000;
constexpr std::int64_t health_worth = 3'000;  // For all of a piece's HP, however many that is.
constexpr std::int64_t move_worth = 400;

/// What the way to the nearest objective still costs the piece.
std::int64_t way_left(const Scenario& scenario, const Piece& piece) {
    const Length move = scenario.unit(piece.unit).move;
    if (move == 0 || scenario.setup.objectives.empty()) return 0;
    Length gap = max_length;
    for (const Objective& objective : scenario.setup.objectives) {
        if (contains(objective.area(), piece.at)) return 0;
        gap = std::min(gap, distance(piece.at, objective.at) - objective.radius);
    }
    constexpr Length as_good_as_never = 1'000;
    return 1 + std::min(gap * move_worth / move, as_good_as_never * move_worth);
}

}  // namespace

std::int64_t prospects(const Scenario& scenario, const State& state) {
    std::int64_t worth = (state.score.blue - state.score.red) * point_worth;
    // A sooner win is better, and so is a later loss.
    const std::int64_t decision = outcome_worth - state.turn * turn_worth;
    if (state.outcome == Outcome::blue) worth += decision;
    if (state.outcome == Outcome::red) worth -= decision;
    for (const Piece& piece : state.pieces) {
        const std::int64_t own =
            piece_worth + health_worth * piece.hp / scenario.unit(piece.unit).hp;
        worth += piece.side == Side::blue ? own - way_left(scenario, piece) : -own;
    }
    return worth;
}

}  // namespace sortie::ai
