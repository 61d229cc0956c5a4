#include "rulesets/grid/ai/deployment.hpp"

#include "rulesets/grid/ai/cell_danger.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {
namespace {

/// `placed` holds the cells of the pieces that have been dealt with.
int drawback(const Scenario& scenario, const State& state, const Piece& piece, Cell cell,
             const CellSet& placed) {
    int to_cargo = max_board_side;
    int to_enemy = max_board_side;
    for (const Piece& other : state.pieces) {
        const int steps = steps_between(other.at, cell);
        if (other.side == Side::enemy) to_enemy = std::min(to_enemy, steps);
        if (other.cargo) to_cargo = std::min(to_cargo, steps);
    }
    const CellSet unwise = perilous_cells(scenario, state) | hazard_cells(scenario, state) |
                           cells_before_cargo(scenario, state);
    Piece there = piece;
    there.at = cell;
    const bool is_unwise = unwise.contains(cell) || hindrance(scenario, state, there);
    return 2 * std::max(to_cargo, 2) + to_enemy + (is_unwise ? 100 : 0) +
           (placed.with_neighbours().contains(cell) ? 3 : 0);
}

}  // namespace

std::vector<Action> deployment_plan(const Scenario& scenario, State state) {
    std::vector<Action> plan;
    CellSet placed;
    for (Piece& piece : state.pieces) {
        if (piece.side != Side::squad) continue;
        Cell best = piece.at;
        int least = drawback(scenario, state, piece, best, placed);
        deployment_cells(scenario, state, piece).for_each([&](Cell cell) {
            const int cost = drawback(scenario, state, piece, cell, placed);
            if (cost >= least) return;
            least = cost;
            best = cell;
        });
        placed.insert(best);
        if (best != piece.at) apply(scenario, state, plan.emplace_back(Move{piece.id, best}));
    }
    return plan;
}

}  // namespace sortie::grid
