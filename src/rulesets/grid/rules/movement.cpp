#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {
namespace {

CellSet held_by_other_sides(const State& state, Side side) {
    CellSet cells = state.occupied;
    for (const Piece& piece : state.pieces) {
        if (piece.side == side) cells.erase(piece.at);
    }
    return cells;
}

CellSet crossable(const Board& board, const Unit& unit, const CellSet& blockers) {
    return unit.flying ? board.cells() : board.cells() - (board.rock | board.chasm | blockers);
}

}  // namespace

CellSet crossable(const Scenario& scenario, const State& state, const Piece& piece) {
    return crossable(state.board, scenario.unit(piece.unit),
                     held_by_other_sides(state, piece.side));
}

CellSet move_area(const Scenario& scenario, const State& state, const Piece& piece) {
    if (piece.is_held()) return CellSet(piece.at);
    const Unit& unit = scenario.unit(piece.unit);
    const CellSet blockers = held_by_other_sides(state, piece.side);
    const CellSet open = crossable(state.board, unit, blockers);
    CellSet reached(piece.at);
    for (int steps = 0; steps < unit.move; ++steps) {
        const CellSet farther = reached.with_neighbours() & open;
        if (farther == reached) break;
        reached = farther;
    }
    return reached - (state.board.rock | blockers);
}

CellSet deployment_cells(const Scenario& scenario, const State& state, const Piece& piece) {
    const CellSet cells = scenario.setup.deploy - (state.occupied | state.board.rock);
    return scenario.unit(piece.unit).flying && !piece.frozen ? cells : cells - state.board.chasm;
}

std::vector<Cell> path_to(const Scenario& scenario, const State& state, const Piece& piece,
                          Cell to) {
    CellSet unreached = crossable(scenario, state, piece) - CellSet(piece.at);
    CellMap<Dir> entry_dir;
    FixedVector<Cell, max_cells> frontier;
    frontier.push_back(piece.at);
    for (std::size_t next = 0; frontier[next] != to; ++next) {
        for (const Dir dir : all_dirs) {
            const Cell cell = step(frontier[next], dir);
            if (!unreached.contains(cell)) continue;
            unreached.erase(cell);
            entry_dir[cell] = dir;
            frontier.push_back(cell);
        }
    }
    std::vector<Cell> path{to};
    while (path.back() != piece.at)
        path.push_back(step(path.back(), opposite(entry_dir[path.back()])));
    std::reverse(path.begin(), path.end());
    return path;
}

std::optional<Refusal> check_footing(const Board& board, const Unit& unit, Cell cell) {
    if (!board.contains(cell)) return Refusal::off_board;
    if (board.rock.contains(cell)) return Refusal::rock;
    if (board.chasm.contains(cell) && !unit.flying) return Refusal::chasm;
    return std::nullopt;
}

std::optional<Refusal> check_destination(const Scenario& scenario, const State& state,
                                         const Piece& piece, Cell to) {
    if (state.occupied.contains(to)) return Refusal::occupied;
    if (const auto refusal = check_footing(state.board, scenario.unit(piece.unit), to))
        return refusal;
    if (state.phase == Phase::deploy) {
        if (deployment_cells(scenario, state, piece).contains(to)) return std::nullopt;
        return Refusal::outside_zone;
    }
    if (piece.is_held()) return piece.frozen ? Refusal::frozen : Refusal::webbed;
    if (!move_area(scenario, state, piece).contains(to)) return Refusal::too_far;
    return std::nullopt;
}

}  // namespace sortie::grid
