#include "rulesets/grid/rules/aim.hpp"

namespace sortie::grid {
namespace {

bool is_in_range(const Content& content, const Ability& ability, Body from, Cell cell) {
    if (from.covers(cell)) return false;
    if (ability.offsets.empty()) {
        const int distance = steps_between(from, Body{cell});
        return distance >= ability.range.nearest && distance <= farthest_of(content, ability);
    }
    const Cell near = from.nearest_to(cell);
    return std::any_of(ability.offsets.begin(), ability.offsets.end(), [&](Offset offset) {
        return std::any_of(all_dirs.begin(), all_dirs.end(), [&](Dir dir) {
            return step(step(near, dir, offset.ahead), to_the_right(dir), offset.right) == cell;
        });
    });
}

std::optional<Refusal> check_ranged(const Content& content, const Board& board, Body from,
                                    const Aim& aim) {
    if (!aim.cell && !aim.distance) return Refusal::bad_aim;
    const Cell cell = aim.cell.value_or(
        step(step(from.at, aim.dir, aim.distance.value_or(0)), to_the_right(aim.dir), aim.aside));
    if (!board.contains(cell)) return Refusal::off_board;
    if (!aim.cell && *aim.distance < 1) return Refusal::out_of_range;
    if (is_in_range(content, content.abilities[aim.ability.index()], from, cell))
        return std::nullopt;
    return Refusal::out_of_range;
}

}  // namespace

std::optional<Refusal> check_aim(const Content& content, const Board& board, UnitId unit, Cell from,
                                 const Aim& aim) {
    const auto& owned = content.units[unit.index()].abilities;
    if (std::find(owned.begin(), owned.end(), aim.ability) == owned.end()) {
        return Refusal::no_ability;
    }
    const Ability& ability = content.abilities[aim.ability.index()];
    const Body body{from, content.units[unit.index()].size};
    if (ability.kind == AimKind::ranged) return check_ranged(content, board, body, aim);
    if (aim.distance.has_value() != (ability.kind == AimKind::artillery) || aim.cell ||
        aim.aside != 0)
        return Refusal::bad_aim;
    if (ability.kind == AimKind::self && aim.dir != Dir::north) return Refusal::bad_aim;
    if (aim.distance &&
        (*aim.distance < ability.range.nearest || *aim.distance > farthest_of(content, ability))) {
        return Refusal::out_of_range;
    }
    const Cell first = step(body.front_left(aim.dir), aim.dir, aim.distance.value_or(1));
    if (!board.contains(first) && ability.kind != AimKind::self) return Refusal::off_board;
    return std::nullopt;
}

CellSet cells_in_range(const Content& content, const Ability& ability, const Board& board,
                       Body from) {
    CellSet cells;
    board.for_each_cell(
        [&](Cell cell) { cells.set(cell, is_in_range(content, ability, from, cell)); });
    return cells;
}

Cell end_of_flight(AimKind kind, const Board& board, const CellSet& occupied, Cell cell, Dir dir,
                   Sink events) {
    const CellSet& stoppers = kind == AimKind::beam ? board.rock : occupied;
    const Cell way = step({}, dir);
    for (;; cell = {cell.x + way.x, cell.y + way.y}) {
        events.look_at(cell);
        if ((stoppers.bit_at(cell) | board.rock.bit_at(cell)) != 0 ||
            !board.contains(Cell{cell.x + way.x, cell.y + way.y}))
            return cell;
    }
}

Cell first_in_sight(const Board& board, const CellSet& occupied, Body from, Cell to, Sink events) {
    const Cell start = from.nearest_to(to);
    const int east = to.x - start.x;
    const int south = to.y - start.y;
    const int steps = std::max({east, -east, south, -south});
    // To the nearest cell, and from a border between two, to the one nearer the start.
    const auto part = [steps](int whole, int taken) {
        return (2 * taken * whole + (whole < 0 ? 1 - steps : steps - 1)) / (2 * steps);
    };
    for (int taken = 1; taken < steps; ++taken) {
        const Cell cell{start.x + part(east, taken), start.y + part(south, taken)};
        events.look_at(cell);
        if (occupied.contains(cell) || board.rock.contains(cell)) return cell;
    }
    return to;
}

std::optional<Refusal> objection(const Scenario& scenario, const State& state, const Piece& piece,
                                 Intent aim, Sink events) {
    const Ability& ability = scenario.ability(aim.ability);
    if (const auto refusal = objection(scenario, state, piece, aim.ability, events)) return refusal;
    if (!ability.is_restricted() && scenario.content.index.modified[Stat::range] == 0)
        return std::nullopt;
    const Evaluator evaluator(scenario, state, events);
    const Cell aimed = aimed_cell(ability.kind, piece.body(), aim);
    if (ability.has_distance())
        Space::look_at_ground(events, state, scenario.content.index.modified[Stat::range]);
    if (ability.has_distance() && ability.offsets.empty() &&
        steps_between(piece.body(), Body{aimed}) >
            evaluator.modified(Stat::range, ability.range.farthest, piece))
        return Refusal::out_of_range;
    if (!ability.needs_sight && ability.target.empty()) return std::nullopt;
    const Cell cell = target_cell(ability, state.board, state.occupied, piece.body(), aim, events);
    if (ability.needs_sight && cell != aimed) return Refusal::no_sight;
    events.look_at(cell);
    const Piece* there = state.piece_at(cell);
    if (there != nullptr) events.look_at(there->body());
    if (!evaluator.holds(ability.target, {&piece, there, there, 0, 0, 0, cell}))
        return Refusal::bad_target;
    return std::nullopt;
}

std::vector<Aim> legal_aims(const Scenario& scenario, const State& state, const Piece& piece) {
    std::vector<Aim> aims;
    for_each_aim(scenario, state.board, piece, piece.at, [&](const Ability&, Intent aim) {
        if (!objection(scenario, state, piece, aim))
            aims.push_back(action_aim(scenario, aim, piece.at));
    });
    return aims;
}

std::optional<Cell> intent_target(const Scenario& scenario, const State& state, const Piece& piece,
                                  Sink events) {
    if (!piece.has_intent() || misfire(scenario, state, piece, events)) return std::nullopt;
    return target_cell(scenario.ability(piece.intent.ability), state.board, state.occupied,
                       piece.body(), piece.intent, events);
}

}  // namespace sortie::grid
