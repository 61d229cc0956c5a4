#include "rulesets/grid/ai/greedy.hpp"

#include "rulesets/grid/ai/deployment.hpp"
#include "rulesets/grid/ai/evaluation.hpp"

namespace sortie::grid {

GreedyTurn::GreedyTurn(const Scenario& scenario, const State& state, Random ties)
    : scenario_(scenario), state_(state), ties_(ties) {
    State idle = state;
    best_worth_ = worth_after_ending(scenario_, idle);
    list_options(scenario_, state_, options_);
}

bool GreedyTurn::step() {
    const Option& option = options_[next_++];
    trial_.copy_from(state_);
    option.play(scenario_, trial_);
    const std::int64_t worth = worth_after_ending(scenario_, trial_);
    if (worth > best_worth_) tied_ = 0;
    const bool is_contender = worth > best_worth_ || (worth == best_worth_ && best_);
    const bool is_chosen = is_contender && ties_.below(++tied_) == 0;
    if (is_chosen) {
        best_worth_ = worth;
        best_ = option;
    }
    if (next_ == options_.size() && best_) {
        best_->play(scenario_, state_);
        best_->append_to(committed_);
        best_.reset();
        next_ = 0;
        list_options(scenario_, state_, options_);
    }
    return is_chosen;
}

std::vector<Action> GreedyTurn::plan() const {
    std::vector<Action> plan = committed_;
    if (best_) best_->append_to(plan);
    return plan;
}

std::vector<Action> greedy_plan(const Scenario& scenario, const State& state, Random ties) {
    if (state.phase == Phase::deploy) return deployment_plan(scenario, state);
    GreedyTurn turn(scenario, state, ties);
    while (!turn.is_finished()) turn.step();
    return turn.plan();
}

}  // namespace sortie::grid
