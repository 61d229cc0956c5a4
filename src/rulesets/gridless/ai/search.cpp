#include "rulesets/gridless/ai/search.hpp"

#include "rulesets/gridless/ai/squad_search.hpp"

namespace sortie::gridless {
namespace {

Solution<Action> finished(SquadSearch search, const Query& query = {}) {
    while (!search.is_finished() && !query.is_stopped()) search.step();
    return search.solution();
}

class ArenaAdvisor final : public Advisor<Rules> {
public:
    ArenaAdvisor(const Scenario& scenario, const State& state)
        : search_(scenario, state, SquadSearch::advisory, budget, Random(0)) {}

    void advance(std::uint64_t nodes) override {
        for (; nodes > 0 && !is_finished(); --nodes) {
            search_.step();
            if (is_finished()) advice_ = search_.solution();
        }
    }
    bool is_finished() const override { return search_.is_finished(); }
    const Solution<Action>& advice() const override { return advice_; }

private:
    static constexpr std::uint64_t budget = 240'000;

    SquadSearch search_;
    Solution<Action> advice_;
};

}  // namespace

std::vector<Action> greedy_plan(const Scenario& scenario, const State& state, Random ties) {
    return finished({scenario, state, SquadSearch::greedy, default_node_budget, ties}).plan;
}

Solution<Action> solve(const Scenario& scenario, const State& state, const Query& query) {
    return finished(
        {scenario, state, SquadSearch::thorough, query.node_budget, Random(query.tie_seed)}, query);
}

std::unique_ptr<Advisor<Rules>> advisor_for(const Scenario& scenario, const State& state,
                                            Horizon /*horizon*/) {
    return std::make_unique<ArenaAdvisor>(scenario, state);
}

}  // namespace sortie::gridless
