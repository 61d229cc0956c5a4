#include "rules/grid/movement.hpp"

#include <algorithm>

namespace sortie::grid {
namespace {

std::optional<Refusal> check_stop(const State& state, const Unit& unit, Cell cell) {
    if (state.piece_at(cell) != nullptr) return Refusal::occupied;
    return check_footing(state.board, unit, cell);
}

}  // namespace

bool can_cross(const Scenario& scenario, const State& state, const Piece& piece, Cell cell) {
    if (!state.board.contains(cell)) return false;
    if (scenario.unit(piece.unit).flying) return true;
    if (state.board.terrain[cell] != Terrain::ground) return false;
    const Piece* other = state.piece_at(cell);
    return other == nullptr || other->side == piece.side;
}

Reach::Reach(const Scenario& scenario, const State& state, const Piece& piece) {
    const Unit& unit = scenario.unit(piece.unit);
    FixedVector<Cell, max_cells> frontier;
    frontier.push_back(piece.at);
    steps_[piece.at] = 0;
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        const Cell from = frontier[next];
        if (steps_[from] >= unit.move) break;
        for (const Dir dir : all_dirs) {
            const Cell to = step(from, dir);
            if (!can_cross(scenario, state, piece, to) || includes(to)) continue;
            steps_[to] = static_cast<std::int16_t>(steps_[from] + 1);
            entered_going_[to] = dir;
            frontier.push_back(to);
        }
    }
}

std::vector<Cell> Reach::path_to(Cell cell) const {
    SORTIE_ASSERT(includes(cell));
    std::vector<Cell> path{cell};
    while (steps_[cell] > 0) {
        cell = step(cell, opposite(entered_going_[cell]));
        path.push_back(cell);
    }
    std::reverse(path.begin(), path.end());
    return path;
}

std::optional<Refusal> check_footing(const Board& board, const Unit& unit, Cell cell) {
    if (!board.contains(cell)) return Refusal::off_board;
    if (board.terrain[cell] == Terrain::rock) return Refusal::rock;
    if (board.terrain[cell] == Terrain::chasm && !unit.flying) return Refusal::chasm;
    return std::nullopt;
}

std::optional<Refusal> check_destination(const Scenario& scenario, const State& state,
                                         const Piece& piece, Cell to) {
    if (const auto refusal = check_stop(state, scenario.unit(piece.unit), to)) return refusal;
    if (!Reach(scenario, state, piece).includes(to)) return Refusal::too_far;
    return std::nullopt;
}

FixedVector<Cell, max_cells> destinations(const Scenario& scenario, const State& state,
                                          const Piece& piece) {
    const Reach reach(scenario, state, piece);
    const Unit& unit = scenario.unit(piece.unit);
    FixedVector<Cell, max_cells> cells;
    state.board.for_each_cell([&](Cell cell) {
        if (reach.includes(cell) && !check_stop(state, unit, cell)) cells.push_back(cell);
    });
    return cells;
}

}  // namespace sortie::grid
