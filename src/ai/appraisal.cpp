#include "ai/appraisal.hpp"

#include <algorithm>
#include <cstdlib>

#include "rules/grid/aim.hpp"
#include "rules/grid/combat.hpp"
#include "rules/grid/movement.hpp"
#include "rules/grid/turn.hpp"

namespace sortie::ai {
namespace {

using namespace grid;

bool is_prey(const Scenario& scenario, const Piece& piece) {
    return piece.side == Side::squad || scenario.unit(piece.unit).cargo;
}

AttackTally tally(const Scenario& scenario, const State& before, const State& after,
                  const std::vector<Event>& events) {
    AttackTally tally;
    // An attack keeps the survivors in their order, so one pass pairs them up.
    const Piece* next = after.pieces.begin();
    for (const Piece& piece : before.pieces) {
        const bool survives = next != after.pieces.end() && next->id == piece.id;
        const int lost = piece.hp - (survives ? (next++)->hp : 0);
        const int killed = survives ? 0 : 1;
        if (is_prey(scenario, piece)) {
            (scenario.unit(piece.unit).cargo ? tally.cargo_damage : tally.squad_damage) += lost;
            tally.kills += killed;
        } else if (piece.side == Side::enemy) {
            tally.ally_damage += lost;
            tally.ally_kills += killed;
        }
    }
    for (const Event& event : events) {
        const auto* fall = std::get_if<Fell>(&event);
        if (fall != nullptr && is_prey(scenario, before.get(fall->id))) ++tally.falls;
    }
    return tally;
}

/// Whether an attack that is already announced lands on the enemy, or hurts it by a push or blast.
bool is_in_line_of_fire(const Scenario& scenario, const State& state, const Piece& enemy) {
    for (const Piece& ally : state.pieces) {
        if (intent_target(scenario, state, ally) == enemy.at) return true;
    }
    State after = state;
    fire_intents(scenario, after, {});
    const Piece* survivor = after.find(enemy.id);
    return survivor == nullptr || survivor->hp < enemy.hp;
}

/// How far each cell is from the nearest prey, going round what this enemy cannot cross. A cell
/// with no way there ranks behind all that have one, by how far it is as the crow flies.
CellMap<int> steps_from_prey(const Scenario& scenario, const State& state, const Piece& enemy) {
    constexpr int cut_off = max_cells;
    CellMap<int> steps(cut_off + 2 * max_board_side);
    FixedVector<Cell, max_cells> frontier;
    for (const Piece& prey : state.pieces) {
        if (!is_prey(scenario, prey)) continue;
        state.board.for_each_cell([&](Cell cell) {
            const int direct = std::abs(cell.x - prey.at.x) + std::abs(cell.y - prey.at.y);
            steps[cell] = std::min(steps[cell], cut_off + direct);
        });
        steps[prey.at] = 0;
        frontier.push_back(prey.at);
    }
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        for (const Dir dir : all_dirs) {
            const Cell cell = step(frontier[next], dir);
            if (!can_cross(scenario, state, enemy, cell) || steps[cell] < cut_off) continue;
            steps[cell] = steps[frontier[next]] + 1;
            frontier.push_back(cell);
        }
    }
    return steps;
}

}  // namespace

std::int64_t AttackTally::worth(const PlannerWeights& weights) const {
    const auto times = [](std::int64_t count, std::int64_t weight) { return count * weight; };
    return times(squad_damage, weights.squad_damage) + times(cargo_damage, weights.cargo_damage) +
           times(kills, weights.kill) + times(falls, weights.chasm) -
           times(ally_damage, weights.ally_damage) - times(ally_kills, weights.ally_kill);
}

std::int64_t Candidate::score(const PlannerWeights& weights) const {
    return attack.worth(weights) - std::int64_t{steps_behind} * weights.approach -
           (in_line_of_fire ? weights.line_of_fire : 0);
}

std::vector<Candidate> appraise(const Scenario& scenario, const State& state, PieceId enemy) {
    const Piece& piece = state.get(enemy);
    const CellMap<int> steps = steps_from_prey(scenario, state, piece);
    auto cells = destinations(scenario, state, piece);
    cells.push_back(piece.at);
    // Measured from the best cell in reach, so that distance alone never outweighs a line of fire.
    int fewest_steps = steps[piece.at];
    for (const Cell cell : cells) fewest_steps = std::min(fewest_steps, steps[cell]);

    std::vector<Candidate> candidates;
    std::vector<Event> events;
    for (const Cell cell : cells) {
        State moved = state;
        if (cell != piece.at) apply(scenario, moved, Move{enemy, cell});
        const bool exposed = is_in_line_of_fire(scenario, moved, moved.get(enemy));
        const std::size_t before = candidates.size();
        for (const Aim& aim : legal_aims(scenario.content, state.board, piece.unit, cell)) {
            State after = moved;
            events.clear();
            resolve_attack(scenario, after, enemy, aim, events);
            const AttackTally attack = tally(scenario, moved, after, events);
            if (attack.worth(scenario.content.ai) > 0) {
                candidates.push_back({cell, aim, attack, exposed, 0});
            }
        }
        if (candidates.size() == before) {
            const int behind = std::min(steps[cell] - fewest_steps, 2 * max_board_side);
            candidates.push_back({cell, std::nullopt, {}, exposed, behind});
        }
    }
    return candidates;
}

}  // namespace sortie::ai
