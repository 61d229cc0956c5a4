#include "rulesets/grid/ai/fair_turns.hpp"

#include <tuple>

namespace sortie::grid {
namespace {

/// Whether the battle is lost if the squad does nothing.
bool is_deadly(const Scenario& scenario, State state) {
    play_out_turn(scenario, state);
    return state.outcome == Outcome::lost;
}

/// Most lossless plans are found early, and a doubt only holds an enemy back. So where every turn
/// is asked about, the budget goes by the size of the turn.
Query query_for(const Scenario& scenario, const State& state) {
    if (!scenario.content.fair_turns) return fairness_query;
    constexpr std::uint64_t nodes_for_an_option = 20;
    constexpr std::uint64_t fewest_nodes = 3'000;
    std::vector<Option> options;
    list_options(scenario, state, options);
    return {Goal::lossless, std::clamp<std::uint64_t>(nodes_for_an_option * options.size(),
                                                      fewest_nodes, fairness_query.node_budget)};
}

}  // namespace

FairPlanning::FairPlanning(const Scenario& scenario, const State& state)
    : scenario_(scenario), state_(state) {
    make_plan();
}

void FairPlanning::advance(std::uint64_t nodes) {
    if (!solver_) return;
    solver_->advance(nodes);
    if (!solver_->is_finished()) return;
    const Answer answer = solver_->solution().lossless;
    solver_.reset();
    if (answer == Answer::yes) return;

    had_doubts_ = had_doubts_ || answer == Answer::unknown;
    restrain_worst_threat();
    if (++attempt_.number + 1 == max_attempts) attempt_.restraints.fill(Restraint::holds_fire);
    make_plan();
}

void FairPlanning::make_plan() {
    plan_ = plan_enemies(scenario_, state_, attempt_);
    if (plan_.threats.empty() || plan_.result.outcome != Outcome::ongoing) return;
    if (scenario_.content.fair_turns || is_deadly(scenario_, plan_.result))
        solver_ = GridSolver::of(scenario_, plan_.result, query_for(scenario_, plan_.result));
}

void FairPlanning::restrain_worst_threat() {
    const auto harm = [](const EnemyPlan::Threat& threat) {
        return std::tuple(threat.attack.cargo_damage, threat.attack.kills,
                          threat.attack.squad_damage);
    };
    const auto worst = std::max_element(
        plan_.threats.begin(), plan_.threats.end(),
        [&](const auto& left, const auto& right) { return harm(left) < harm(right); });
    Restraint& restraint = attempt_.restraints[worst->place];
    restraint = restraint == Restraint::none ? Restraint::gentle : Restraint::holds_fire;
}

std::vector<Action> FairTurns::respond(const Scenario& scenario, const State& state) const {
    if (!must_be_fair(scenario, state)) return plan_enemies(scenario, state).actions;
    FairPlanning planning(scenario, state);
    planning.finish();
    return planning.actions();
}

std::shared_ptr<const Opponent<Rules>> opponent_for(const Scenario& scenario) {
    if (scenario.content.fair_turns || scenario.content.fair_opening)
        return std::make_shared<FairTurns>();
    return std::make_shared<Planner>();
}

}  // namespace sortie::grid
