#include "reference/enumeration.hpp"

#include <algorithm>
#include <stdexcept>

#include "rulesets/grid/rules/mission.hpp"

namespace sortie::oracle {
namespace {

using namespace grid;

enum Mark {
    not_lost,
    cargo_hp,
    squad_pieces,
    won,
    mission,
    squad_hp,
    kept_hp,
    enemies,
    enemy_hp,
    length
};

int cells_to_drive(const Setup& setup, Cell from) {
    int cells = 0;
    for (; !setup.zone.contains(from); ++cells) {
        from = step(from, setup.heading);
        if (!setup.board.contains(from)) return max_board_side;
    }
    return cells;
}

/// As docs/solver.md has it, and so in a battle that is lost too.
int left_of_mission(const Scenario& scenario, const State& state) {
    const Setup& setup = scenario.setup;
    int left = setup.mission == Mission::hold ? 1 : 0;
    for (const Piece& piece : state.pieces) {
        if (setup.mission == Mission::hold && piece.side == Side::squad &&
            setup.zone.touches(piece.body()))
            return 0;
        if (setup.mission == Mission::destroy && scenario.is_target(piece.id)) left += piece.hp;
        if (setup.mission == Mission::escort && scenario.unit(piece.unit).cargo)
            left += cells_to_drive(setup, piece.at);
    }
    return left;
}

Marks marks_now(const Scenario& scenario, const State& state, int actions) {
    Marks marks{};
    marks[not_lost] = state.outcome == Outcome::lost ? 0 : 1;
    marks[won] = state.outcome == Outcome::won ? 1 : 0;
    marks[length] = -actions;
    marks[mission] = state.outcome == Outcome::won ? 0 : -left_of_mission(scenario, state);
    for (const Piece& piece : state.pieces) {
        if (scenario.unit(piece.unit).cargo) marks[cargo_hp] += piece.hp;
        if (scenario.is_kept(piece.id)) marks[kept_hp] += piece.hp;
        if (piece.side == Side::squad && !scenario.is_summoned(piece.id)) {
            ++marks[squad_pieces];
            marks[squad_hp] += piece.hp;
        } else if (piece.side == Side::enemy) {
            --marks[enemies];
            marks[enemy_hp] -= piece.hp;
        }
    }
    return marks;
}

/// The markers are on show, so what comes of them counts with the turn.
void bring_on_reinforcements(const Scenario& scenario, State& state) {
    if (!check(scenario, state, Muster{})) apply(scenario, state, Muster{});
}

void explore(const Scenario& scenario, const State& state, int actions, const Marks& at_start,
             Enumeration& result) {
    for (const Action& action : legal_actions(scenario, state)) {
        if (result.plans > result.most_plans) return;
        State next = state;
        apply(scenario, next, action);
        const bool is_end = std::holds_alternative<End>(action);
        if (!is_end && next.outcome == Outcome::ongoing) {
            explore(scenario, next, actions + 1, at_start, result);
            continue;
        }
        if (next.awaited.any() || scenario.has_rules()) bring_on_reinforcements(scenario, next);
        const Marks marks = marks_now(scenario, next, is_end ? actions : actions + 1);
        if (result.endings) result.endings->insert(marks);
        result.best = result.plans++ == 0 ? marks : std::max(result.best, marks);
        if (marks[not_lost] == 1 && marks[cargo_hp] >= at_start[cargo_hp] &&
            marks[squad_pieces] == at_start[squad_pieces])
            ++result.lossless_plans;
    }
}

}  // namespace

Marks marks_of(const Scenario& scenario, State state, const std::vector<Action>& plan) {
    for (const Action& action : plan) {
        if (check(scenario, state, action)) throw std::runtime_error("the plan is illegal");
        apply(scenario, state, action);
    }
    if (state.outcome == Outcome::ongoing) apply(scenario, state, End{});
    bring_on_reinforcements(scenario, state);
    return marks_now(scenario, state, static_cast<int>(plan.size()));
}

Enumeration enumerate(const Scenario& scenario, const State& state, Endings endings,
                      std::uint64_t most_plans) {
    Enumeration result;
    result.most_plans = most_plans;
    if (endings == Endings::listed) result.endings.emplace();
    explore(scenario, state, 0, marks_now(scenario, state, 0), result);
    return result;
}

}  // namespace sortie::oracle
