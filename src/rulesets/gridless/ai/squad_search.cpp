#include "rulesets/gridless/ai/squad_search.hpp"

#include <algorithm>
#include <array>

#include "rulesets/gridless/ai/prospects.hpp"
#include "rulesets/gridless/ai/red_side.hpp"

namespace sortie::gridless {
namespace {

constexpr int rounds_ahead = 2;

/// Balanced, for the objectives, aggressive, and cautious.
constexpr std::array styles{
    Weights{100, 200, 110, 150, 18, 8, 0, 22, 12}, Weights{80, 160, 100, 320, 45, 3, 0, 12, 12},
    Weights{120, 300, 100, 80, 6, 18, 0, 10, 12}, Weights{100, 200, 140, 150, 14, 6, 10, 55, 12}};

}  // namespace

SquadSearch::SquadSearch(const Scenario& scenario, const State& state, Effort effort,
                         std::uint64_t node_budget, Random ties)
    : planning_{scenario}, start_(state), effort_(effort), node_budget_(node_budget), ties_(ties) {}

bool SquadSearch::is_finished() const {
    return !drafts_.empty() &&
           (planning_.nodes >= node_budget_ ||
            (drafts_.size() == effort_.drafts && played_on_ == effort_.finalists));
}

void SquadSearch::advance() {
    const auto is_better = [](const Draft& a, const Draft& b) { return a.worth > b.worth; };
    if (drafts_.size() < effort_.drafts) {
        Draft next = draft(start_, drafts_.size());
        drafts_.insert(std::upper_bound(drafts_.begin(), drafts_.end(), next, is_better),
                       std::move(next));
        return;
    }
    Draft& finalist = drafts_[played_on_++];
    State state = finalist.answered;
    for (int round = 0; round < rounds_ahead && state.outcome == Outcome::ongoing; ++round)
        state = draft(state, 0).answered;
    finalist.worth = (finalist.worth + worth_of(state)) / 2;
    if (is_better(finalist, drafts_.front())) std::swap(finalist, drafts_.front());
}

Solution<Action> SquadSearch::solution() const {
    return {drafts_.front().plan, false, Answer::unknown, std::min(planning_.nodes, node_budget_)};
}

SquadSearch::Draft SquadSearch::draft(const State& from, std::size_t number) {
    const Scenario& scenario = planning_.scenario;
    std::vector<PieceId> order;
    for (const Piece& piece : from.pieces) {
        if (!is_to_act(scenario, from, piece) || piece.ap == 0) continue;
        order.insert(order.begin() + static_cast<std::ptrdiff_t>(ties_.below(order.size() + 1)),
                     piece.id);
    }
    Draft made{{}, from};
    State& state = made.answered;
    const auto activate = [&](PieceId id, std::size_t pieces_left) {
        const Piece* piece = state.find(id);
        if (piece == nullptr || piece->ap == 0 || state.outcome != Outcome::ongoing ||
            planning_.nodes >= node_budget_)
            return;
        for (Action& action : plan_activation(planning_, state, id, styles[number % styles.size()],
                                              ap_to_spend(scenario, *piece, pieces_left), ties_)) {
            apply(scenario, state, action);
            made.plan.push_back(std::move(action));
        }
    };
    for (std::size_t i = 0; i < order.size(); ++i) activate(order[i], order.size() - i);
    // Those who saw nothing to do may see something now.
    for (const PieceId id : order) activate(id, 1);
    if (state.outcome == Outcome::ongoing) apply(scenario, state, End{});
    play_brains(planning_, state);
    made.worth = worth_of(state);
    return made;
}

std::int64_t SquadSearch::worth_of(const State& state) {
    return prospects(planning_.scenario, state, start_.phase, &planning_.distance_cache);
}

}  // namespace sortie::gridless
