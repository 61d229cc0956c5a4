#include "rulesets/grid/rules/movement.hpp"

#include "rulesets/grid/rules/evaluator.hpp"

namespace sortie::grid {
namespace {

CellSet held_by_other_sides(const State& state, Side side) {
    CellSet cells = state.occupied;
    for (const Piece& piece : state.pieces) {
        if (piece.side != side) continue;
        cells.erase(piece.at);
        if (piece.size > 1) cells -= CellSet(piece.body());
    }
    return cells;
}

CellSet crossable(const Board& board, bool is_aloft, const CellSet& blockers) {
    return is_aloft ? board.cells() : board.cells() - (board.rock | board.chasm | blockers);
}

/// Those of the cells from which a body of this size passes the test.
template <class Predicate>
CellSet places_where(const CellSet& cells, int size, Predicate passes) {
    CellSet places;
    cells.for_each([&](Cell cell) { places.set(cell, passes(Body{cell, size})); });
    return places;
}

bool has_plain_steps(const Scenario& scenario, const State& state, const Piece& piece) {
    if (piece.size > 1 || scenario.content.costly_tiles == 0) return piece.size == 1;
    const int move = move_of(scenario, state, piece);
    bool is_plain = true;
    state.board.cells_in(scenario.content.costly_tiles).for_each([&](Cell cell) {
        is_plain = is_plain && steps_between(cell, piece.at) > move;
    });
    return is_plain;
}

/// The cheapest ways for a big piece, or over tiles that cost more. Of equal ways it keeps the one
/// that it finds first, trying north, east, south and west.
class CostedPaths {
public:
    /// It stops at the `goal`, if there is one.
    CostedPaths(const Scenario& scenario, const State& state, const Piece& piece,
                std::optional<Cell> goal = {})
        : reached(piece.at), scenario_(scenario), state_(state), piece_(piece) {
        const CellSet open = crossable(scenario, state, piece);
        const int budget = move_of(scenario, state, piece);
        CellMap<int> costs;
        const CellSet dear = state.board.cells_in(scenario.content.costly_tiles);
        FixedVector<Cell, max_cells> frontier;
        for (frontier.push_back(piece.at); !frontier.empty();) {
            auto* const cheapest =
                std::min_element(frontier.begin(), frontier.end(),
                                 [&](Cell a, Cell b) { return costs[a] < costs[b]; });
            const Cell from = *cheapest;
            frontier.erase(cheapest);
            for (const Dir dir : all_dirs) {
                const Cell to = step(from, dir);
                if (!open.contains(to) || reached.contains(to)) continue;
                // The cost of a step depends only on where it ends, so the first way is the best.
                costs[to] = costs[from] + (dear.touches({to, piece.size}) ? cost_of(to) : 1);
                if (costs[to] > budget) continue;
                reached.insert(to);
                entry_dir[to] = dir;
                if (to == goal) return;
                frontier.push_back(to);
            }
        }
    }

    CellSet reached;
    CellMap<Dir> entry_dir;

private:
    /// Of the dearest cell that the piece would cover.
    int cost_of(Cell place) const {
        const bool is_aloft = flies(scenario_.content, piece_);
        int cost = 1;
        CellSet(Body{place, piece_.size}).for_each([&](Cell cell) {
            state_.board.for_each_tile(cell, slots_of(RuleSource::Kind::tile), [&](TileId id) {
                if (is_immune(scenario_.unit(piece_.unit), id)) return;
                const TileKind& tile = scenario_.content[id];
                const auto own = Evaluator(scenario_, state_)
                                     .value(is_aloft ? tile.fly_cost : tile.move_cost, {&piece_});
                cost = std::max(cost, own.value_or(1));
            });
        });
        return cost;
    }

    const Scenario& scenario_;
    const State& state_;
    const Piece& piece_;
};

CellMap<Dir> plain_entry_dirs(const Scenario& scenario, const State& state, const Piece& piece,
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
    return entry_dir;
}

}  // namespace

CellSet crossable(const Scenario& scenario, const State& state, const Piece& piece) {
    const Board& board = state.board;
    const bool is_aloft = flies(scenario.content, piece);
    const CellSet blockers = held_by_other_sides(state, piece.side);
    if (piece.size == 1) return crossable(board, is_aloft, blockers);
    return places_where(board.cells(), piece.size, [&](Body body) {
        return is_aloft ? board.contains(body)
                        : !check_footing(board, body, false) && !blockers.touches(body);
    });
}

std::optional<RuleSource> holder_of(const Scenario& scenario, const State& state,
                                    const Piece& piece, Sink events) {
    return Evaluator(scenario, state, events).with_modifiers(Stat::move, 1, piece).stopper;
}

int move_of(const Scenario& scenario, const State& state, const Piece& piece) {
    return Evaluator(scenario, state).modified(Stat::move, scenario.unit(piece.unit).move, piece);
}

CellSet without_others(const State& state, const Piece& piece, const CellSet& cells) {
    if (piece.size == 1) return cells - state.occupied;
    const CellSet others = state.occupied - CellSet(piece.body());
    return places_where(cells - CellSet(piece.at), piece.size,
                        [&](Body body) { return !others.touches(body); });
}

CellSet move_area(const Scenario& scenario, const State& state, const Piece& piece) {
    const int move = move_of(scenario, state, piece);
    if (move == 0) return CellSet(piece.at);
    const CellSet blockers = held_by_other_sides(state, piece.side);
    const CellSet taken = state.board.rock | blockers;
    if (!has_plain_steps(scenario, state, piece))
        return places_where(CostedPaths(scenario, state, piece).reached, piece.size,
                            [&](Body body) { return !taken.touches(body); });
    const CellSet open = crossable(state.board, flies(scenario.content, piece), blockers);
    CellSet reached(piece.at);
    for (int steps = move; steps > 0; --steps) {
        const CellSet farther = reached.with_neighbours() & open;
        if (farther == reached) break;
        reached = farther;
    }
    return reached - taken;
}

CellSet deployment_cells(const Scenario& scenario, const State& state, const Piece& piece) {
    const CellSet zone = scenario.setup.deploy - state.board.rock;
    const bool is_aloft = flies(scenario.content, piece);
    return without_others(state, piece, places_where(zone, piece.size, [&](Body body) {
                              return zone.covers(body) &&
                                     (is_aloft || !state.board.chasm.covers(body));
                          }));
}

std::vector<Cell> path_to(const Scenario& scenario, const State& state, const Piece& piece,
                          Cell to) {
    const CellMap<Dir> entry_dir = has_plain_steps(scenario, state, piece)
                                       ? plain_entry_dirs(scenario, state, piece, to)
                                       : CostedPaths(scenario, state, piece, to).entry_dir;
    std::vector<Cell> path{to};
    while (path.back() != piece.at)
        path.push_back(step(path.back(), opposite(entry_dir[path.back()])));
    std::reverse(path.begin(), path.end());
    return path;
}

std::optional<Refusal> check_footing(const Board& board, Body body, bool is_aloft) {
    if (!board.contains(body)) return Refusal::off_board;
    if (board.rock.touches(body)) return Refusal::rock;
    if (board.chasm.covers(body) && !is_aloft) return Refusal::chasm;
    return std::nullopt;
}

std::optional<Refusal> check_destination(const Scenario& scenario, const State& state,
                                         const Piece& piece, Cell to) {
    if (to == piece.at || (state.occupied - CellSet(piece.body())).touches({to, piece.size}))
        return Refusal::occupied;
    // A flyer that is held down is told so, and not of the chasm.
    const bool may_fly = scenario.unit(piece.unit).flying || flies(scenario.content, piece);
    if (const auto refusal = check_footing(state.board, {to, piece.size}, may_fly)) return refusal;
    if (state.phase == Phase::deploy) {
        if (deployment_cells(scenario, state, piece).contains(to)) return std::nullopt;
        return Refusal::outside_zone;
    }
    if (move_area(scenario, state, piece).contains(to)) return std::nullopt;
    return refusal_by(holder_of(scenario, state, piece), Refusal::too_far);
}

}  // namespace sortie::grid
