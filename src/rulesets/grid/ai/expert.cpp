#include "rulesets/grid/ai/expert.hpp"

#include "rulesets/grid/ai/planner.hpp"
#include "rulesets/grid/ai/solver.hpp"

namespace sortie::grid {
namespace {

constexpr std::uint64_t solver_nodes = 2'000;
constexpr std::size_t expert_beam_width = 24;
constexpr std::size_t most_finalists = 16;

}  // namespace

ExpertSearch::ExpertSearch(const Scenario& scenario, const State& state, std::vector<Action> solved,
                           std::uint64_t seed, std::optional<TurnMeasures> benchmark)
    : scenario_(scenario),
      seed_(seed),
      benchmark_(benchmark),
      beam_(scenario, state, std::move(solved), expert_beam_width) {}

const std::vector<Action>& ExpertSearch::plan() const {
    return finalists_.empty() ? beam_.lines().front().plan : finalists_.front().line->plan;
}

void ExpertSearch::step() {
    if (!beam_.is_finished()) {
        beam_.step();
        if (beam_.is_finished()) choose_finalists();
    } else if (!answer_) {
        begin_guess();
    } else if (!answer_->is_finished()) {
        answer_->step();
    } else {
        for (const Action& action : answer_->plan()) apply(scenario_, next_turn_, action);
        answer_.reset();
        play_out_turn(scenario_, next_turn_);
        take_guess(next_turn_);
    }
}

void ExpertSearch::choose_finalists() {
    for (const LookaheadSearch::Line& line : beam_.lines()) {
        Finalist finalist{&line, line.state};
        play_out_turn(scenario_, finalist.ended);
        const TurnMeasures measures = measures_of_ended(scenario_, finalist.ended);
        if (benchmark_ && judge_turn(measures, *benchmark_) == Judgement::mistake) continue;
        finalist.worth = lasting_worth(scenario_, finalist.ended);
        finalists_.push_back(finalist);
    }
    keep_best(most_finalists);
    if (finalists_.front().ended.outcome != Outcome::ongoing) keep_best(1);
}

void ExpertSearch::begin_guess() {
    const State& ended = finalists_[guessed_].ended;
    // Each finalist meets the same seeds, so that luck tells less between them.
    Random random = Random::derived_from({seed_, round_});
    if (ended.outcome != Outcome::ongoing) return take_guess(ended);
    next_turn_ = plan_enemies(scenario_, ended, {.seed = random.next()}).result;
    if (next_turn_.outcome != Outcome::ongoing) return take_guess(next_turn_);
    answer_.emplace(scenario_, next_turn_, random);
}

void ExpertSearch::take_guess(const State& ended) {
    finalists_[guessed_].worth += lasting_worth(scenario_, ended);
    if (++guessed_ < finalists_.size()) return;
    guessed_ = 0;
    ++round_;
    keep_best(std::max<std::size_t>(finalists_.size() * 3 / 5, 1));
}

void ExpertSearch::keep_best(std::size_t most) {
    std::stable_sort(finalists_.begin(), finalists_.end(),
                     [](const Finalist& a, const Finalist& b) { return a.worth > b.worth; });
    finalists_.resize(std::min(finalists_.size(), most));
}

std::vector<Action> expert_plan(const Scenario& scenario, const State& state, Query query,
                                Horizon /*horizon*/) {
    query.node_budget = solver_nodes;
    std::vector<Action> solved = solve(scenario, state, query).plan;
    if (state.phase == Phase::deploy) return solved;
    ExpertSearch search(scenario, state, std::move(solved), query.tie_seed);
    while (!search.is_finished() && !query.is_stopped()) search.step();
    return search.plan();
}

}  // namespace sortie::grid
