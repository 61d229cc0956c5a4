#include "rulesets/grid/ai/greedy.hpp"

#include "rulesets/grid/ai/deployment.hpp"

namespace sortie::grid {

GreedyTurn::GreedyTurn(const Scenario& scenario, const State& state, Random ties)
    : scenario_(scenario), state_(state), judge_(scenario), ties_(ties) {
    best_worth_ = judge_.begin(state_);
    list_options(scenario_, state_, options_);
}

bool GreedyTurn::step() {
    const Option& option = options_[next_++];
    const std::int64_t worth = judge_.worth_of(option);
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
        if (!options_.empty()) judge_.begin(state_);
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
