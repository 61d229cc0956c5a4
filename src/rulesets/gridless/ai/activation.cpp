#include "rulesets/gridless/ai/activation.hpp"

#include <algorithm>

namespace sortie::gridless {
namespace {

/// How many lines go on to another move, and how many to another attack after a first.
constexpr std::size_t moving_lines = 2;
constexpr std::size_t attacking_lines = 3;

/// Whether anything but AP has changed.
bool has_effect(const State& before, const State& after) {
    return before.counters != after.counters || before.outcome != after.outcome ||
           !std::equal(before.pieces.begin(), before.pieces.end(), after.pieces.begin(),
                       after.pieces.end(), [](const Piece& a, const Piece& b) {
                           return a.at == b.at && a.hp == b.hp && a.intent == b.intent &&
                                  a.counts == b.counts && a.unit == b.unit &&
                                  a.refreshes == b.refreshes;
                       });
}

}  // namespace

Activation::Activation(Planning& planning, const State& start, PieceId id, const Weights& weights,
                       int ap, Random& random)
    : planning_(planning),
      scenario_(planning.scenario),
      start_(start),
      id_(id),
      weights_(weights),
      evaluator_(scenario_, weights_, planning.distance_cache, start, start.get(id)),
      ap_kept_(start.get(id).ap - ap),
      most_whim_(static_cast<std::uint64_t>(weights.whim * Evaluator::point)),
      random_(random) {}

void Activation::step() {
    if (!is_started_) return weigh_standing_still();
    if (sampler_) return sample_moves();
    if (tried_ < actions_.size()) {
        if (try_out(lines_[begun_ - 1], actions_[tried_])) ++tried_;
        return;
    }
    if (begun_ < lines_.size()) return begin_line(lines_[begun_++]);
    lines_ = std::exchange(longer_, {});
    std::stable_sort(lines_.begin(), lines_.end(),
                     [](const Line& a, const Line& b) { return a.score > b.score; });
    begun_ = movers_ = attackers_ = 0;
}

std::optional<Evaluator::Rating> Activation::rating_of(const State& after) {
    return planning_.paths.allowance.attempt([&] { return evaluator_.rate(after); });
}

Activation::Line Activation::rated(std::vector<Action> plan, Evaluator::Rating rating,
                                   Evaluator::Value luck) const {
    rating[Term::whim] = luck;
    if (planning_.log != nullptr) planning_.log->back().lines.push_back({plan, rating});
    return {std::move(plan), rating.total()};
}

void Activation::weigh_standing_still() {
    const auto rating = rating_of(start_);
    if (!rating) return;
    // It has the best of luck, so that chance alone moves nothing.
    best_ = rated({}, *rating, static_cast<Evaluator::Value>(most_whim_));
    lines_ = {best_};
    is_started_ = true;
}

void Activation::begin_line(const Line& line) {
    const bool has_moved = !line.plan.empty() && std::holds_alternative<Move>(line.plan.back());
    if (!has_moved && attackers_++ >= attacking_lines) return;
    reached_ = start_;
    for (const Action& action : line.plan) apply(scenario_, reached_, action);
    if ((has_moved ? movers_++ : attackers_ - 1) < moving_lines) {
        sampler_.emplace(scenario_, reached_, reached_.get(id_), planning_.paths);
    } else {
        actions_ = sampled_attacks(scenario_, reached_, reached_.get(id_));
    }
    tried_ = 0;
}

void Activation::sample_moves() {
    if (!sampler_->is_finished()) return sampler_->step();
    actions_ = sampler_->take();
    sampler_.reset();
}

bool Activation::try_out(const Line& line, const Action& action) {
    const auto* attack = std::get_if<Attack>(&action);
    const int price = attack != nullptr ? scenario_.ability(attack->ability).ap : 1;
    if (reached_.get(id_).ap - price < ap_kept_) return true;
    State state = reached_;
    apply(scenario_, state, action);
    const bool matters = has_effect(reached_, state);
    const auto rating = matters ? rating_of(state) : std::nullopt;
    if (matters && !rating) return false;
    ++planning_.nodes;
    if (!rating) return true;
    std::vector<Action> plan = line.plan;
    plan.push_back(action);
    // Each action costs a little, so that none is taken for nothing.
    const Evaluator::Value luck = static_cast<Evaluator::Value>(random_.below(most_whim_ + 1)) -
                                  static_cast<Evaluator::Value>(plan.size() * (most_whim_ / 4 + 1));
    Line next = rated(std::move(plan), *rating, luck);
    if (next.score > best_.score) best_ = next;
    const bool is_stale = next.plan.size() > best_.plan.size() + 2;
    const Piece* piece = state.find(id_);
    if (piece != nullptr && piece->ap > ap_kept_ && !is_stale && state.outcome == Outcome::ongoing)
        longer_.push_back(std::move(next));
    return true;
}

int ap_to_spend(const Scenario& scenario, const Piece& piece, std::size_t pieces_left) {
    if (scenario.setup.pool.of(piece.side) == 0) return piece.ap;
    const int sharers = static_cast<int>(pieces_left);
    // One AP is too little to move and attack with.
    return std::min<int>(piece.ap, std::max((piece.ap + sharers - 1) / sharers, 2));
}

}  // namespace sortie::gridless
