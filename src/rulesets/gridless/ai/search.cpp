#include "rulesets/gridless/ai/search.hpp"

#include "rulesets/gridless/ai/beam_search.hpp"
#include "rulesets/gridless/ai/squad_search.hpp"

namespace sortie::gridless {
namespace {

Solution<Action> finished(SquadSearch search, const Query& query = {}) {
    while (!search.is_finished() && !query.is_stopped()) search.step();
    return search.solution();
}

/// The beam search cannot pause, so it has a small budget, and spends it in the first slice.
class ArenaAdvisor final : public Advisor<Rules> {
public:
    ArenaAdvisor(const Scenario& scenario, const State& state)
        : scenario_(scenario),
          state_(state),
          search_(scenario, state, SquadSearch::advisory, 4 * budget, Random(0)) {}

    void advance(std::uint64_t nodes) override {
        if (is_finished_) return;
        const bool is_beam = scenario_.has_core_rules_only();
        for (; nodes > 0 && !is_beam && !search_.is_finished(); --nodes) search_.step();
        advice_ = is_beam ? solve(scenario_, state_, {Goal::best, budget}) : search_.solution();
        is_finished_ = is_beam || search_.is_finished();
    }
    bool is_finished() const override { return is_finished_; }
    const Solution<Action>& advice() const override { return advice_; }

private:
    static constexpr std::uint64_t budget = 60'000;

    const Scenario& scenario_;
    State state_;
    SquadSearch search_;
    Solution<Action> advice_;
    bool is_finished_ = false;
};

}  // namespace

std::vector<Action> greedy_plan(const Scenario& scenario, const State& state, Random ties) {
    if (scenario.has_core_rules_only()) return narrow_beam_plan(scenario, state, ties);
    return finished({scenario, state, SquadSearch::greedy, default_node_budget, ties}).plan;
}

Solution<Action> solve(const Scenario& scenario, const State& state, const Query& query) {
    if (scenario.has_core_rules_only()) return wide_beam_plan(scenario, state, query);
    return finished(
        {scenario, state, SquadSearch::thorough, query.node_budget, Random(query.tie_seed)}, query);
}

std::unique_ptr<Advisor<Rules>> advisor_for(const Scenario& scenario, const State& state,
                                            Horizon /*horizon*/) {
    return std::make_unique<ArenaAdvisor>(scenario, state);
}

}  // namespace sortie::gridless
