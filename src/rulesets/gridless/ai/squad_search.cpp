#include "rulesets/gridless/ai/squad_search.hpp"

#include <algorithm>
#include <array>

#include "rulesets/gridless/ai/state_score.hpp"

namespace sortie::gridless {
namespace {

constexpr int rounds_ahead = 2;

/// Balanced, for the objectives, ready to leave an objective for a raid, and cautious.
constexpr std::array styles{
    Weights{100, 200, 110, 150, 18, 8, 0, 22, 12}, Weights{80, 160, 100, 320, 45, 3, 0, 12, 12},
    Weights{120, 300, 100, 40, 3, 20, 0, 10, 12}, Weights{100, 200, 140, 150, 14, 6, 10, 55, 12}};

constexpr auto is_better = [](const auto& a, const auto& b) { return a.worth > b.worth; };

}  // namespace

SquadSearch::SquadSearch(const Scenario& scenario, const State& state, Effort effort,
                         std::uint64_t node_budget, Random ties)
    : planning_{scenario}, start_(state), effort_(effort), node_budget_(node_budget), ties_(ties) {
    begin_draft(start_, 0);
}

bool SquadSearch::is_finished() const {
    return planning_.nodes >= node_budget_ ||
           (drafted_ == effort_.drafts && played_on_ == effort_.finalists);
}

void SquadSearch::step() {
    if (answer_) return answer_->is_finished() ? take_draft() : answer_->step();
    if (activation_ && !activation_->is_finished()) return activation_->step();
    if (activation_) {
        for (const Action& action : activation_->plan()) {
            apply(planning_.scenario, draft_.state, action);
            draft_.plan.push_back(action);
        }
        return activation_.reset();
    }
    const bool is_ongoing = draft_.state.outcome == Outcome::ongoing;
    if (is_ongoing && begun_ < 2 * order_.size()) return begin_activation();
    if (is_ongoing) apply(planning_.scenario, draft_.state, End{});
    answer_.emplace(planning_, draft_.state);
}

Solution<Action> SquadSearch::solution() const {
    // A worth that looks further ahead is compared only with others that do.
    const auto end =
        played_on_ > 0 ? drafts_.begin() + static_cast<std::ptrdiff_t>(played_on_) : drafts_.end();
    std::vector<Action> plan =
        drafts_.empty() ? draft_.plan : std::min_element(drafts_.begin(), end, is_better)->plan;
    if (drafts_.empty() && activation_)
        plan.insert(plan.end(), activation_->plan().begin(), activation_->plan().end());
    return {std::move(plan), false, Answer::unknown, planning_.nodes};
}

void SquadSearch::begin_draft(const State& from, std::size_t style) {
    draft_ = {{}, from};
    style_ = style % styles.size();
    begun_ = 0;
    order_.clear();
    if (from.outcome != Outcome::ongoing) return;
    for (const Piece& piece : draft_.state.pieces) {
        if (!is_to_act(planning_.scenario, draft_.state, piece) || piece.ap == 0) continue;
        order_.insert(order_.begin() + static_cast<std::ptrdiff_t>(ties_.below(order_.size() + 1)),
                      piece.id);
    }
}

void SquadSearch::begin_activation() {
    // In a second round, those who saw nothing to do may see something now.
    const std::size_t pieces_left = begun_ < order_.size() ? order_.size() - begun_ : 1;
    const Piece* piece = draft_.state.find(order_[begun_++ % order_.size()]);
    if (piece == nullptr || piece->ap == 0) return;
    activation_.emplace(planning_, draft_.state, piece->id, styles[style_],
                        ap_to_spend(planning_.scenario, *piece, pieces_left), ties_);
}

void SquadSearch::take_draft() {
    const State state = answer_->state();
    const auto scored = planning_.paths.allowance.attempt([&] { return worth_of(state); });
    if (!scored) return;
    answer_.reset();
    const std::int64_t worth = *scored;
    if (drafted_ < effort_.drafts) {
        Draft made{draft_.plan, state, worth};
        if (drafted_ < styles.size()) drafts_.push_back(made);
        if (is_better(made, drafts_[style_])) drafts_[style_] = std::move(made);
        if (++drafted_ < effort_.drafts) return begin_draft(start_, drafted_);
        std::stable_sort(drafts_.begin(), drafts_.end(), is_better);
    } else if (++rounds_played_ < rounds_ahead && state.outcome == Outcome::ongoing) {
        return begin_draft(state, 0);
    } else {
        Draft& finalist = drafts_[played_on_++];
        finalist.worth = (finalist.worth + worth) / 2;
        rounds_played_ = 0;
    }
    if (played_on_ < effort_.finalists) begin_draft(drafts_[played_on_].state, 0);
}

std::int64_t SquadSearch::worth_of(const State& state) {
    return state_score(planning_.scenario, state, start_.phase, planning_.distance_cache);
}

}  // namespace sortie::gridless
