#include "rulesets/gridless/ai/activation.hpp"

#include <algorithm>

namespace sortie::gridless {
namespace {

/// How many lines go on to another move, and how many to another attack after a first.
constexpr std::size_t moving_lines = 2;
constexpr std::size_t attacking_lines = 3;

struct Option {
    std::vector<Action> plan;
    Evaluator::Value score = 0;
};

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

class Activation {
public:
    Activation(Planning& planning, const State& start, PieceId id, const Weights& weights, int ap,
               Random& random)
        : planning_(planning),
          scenario_(planning.scenario),
          start_(start),
          id_(id),
          evaluator_(scenario_, weights, planning.distance_cache, start, start.get(id)),
          ap_kept_(start.get(id).ap - ap),
          most_whim_(static_cast<std::uint64_t>(weights.whim * Evaluator::point)),
          random_(random) {}

    std::vector<Action> best_plan() {
        // Standing still has the best of luck, so that chance alone moves nothing.
        best_ = rated({}, start_, static_cast<Evaluator::Value>(most_whim_));
        std::vector<Option> lines{best_};
        while (!lines.empty()) lines = extended(std::move(lines));
        return best_.plan;
    }

private:
    Option rated(std::vector<Action> plan, const State& after, Evaluator::Value luck) const {
        Evaluator::Rating rating = evaluator_.rate(after);
        rating[Term::whim] = luck;
        if (planning_.log != nullptr) planning_.log->back().lines.push_back({plan, rating});
        return {std::move(plan), rating.total()};
    }

    /// Lines with one more action, and with AP left after it.
    std::vector<Option> extended(std::vector<Option> lines) {
        std::stable_sort(lines.begin(), lines.end(),
                         [](const Option& a, const Option& b) { return a.score > b.score; });
        std::vector<Option> longer;
        std::size_t movers = 0;
        std::size_t attackers = 0;
        for (const Option& line : lines) {
            const bool has_moved =
                !line.plan.empty() && std::holds_alternative<Move>(line.plan.back());
            if (!has_moved && attackers++ >= attacking_lines) continue;
            State state = start_;
            for (const Action& action : line.plan) apply(scenario_, state, action);
            for (const Action& attack : sampled_attacks(scenario_, state, state.get(id_)))
                try_out(line, state, attack, longer);
            if ((has_moved ? movers++ : attackers - 1) >= moving_lines) continue;
            for (const Action& move : sampled_moves(scenario_, state, state.get(id_)))
                try_out(line, state, move, longer);
        }
        return longer;
    }

    void try_out(const Option& line, const State& before, const Action& action,
                 std::vector<Option>& longer) {
        const auto* attack = std::get_if<Attack>(&action);
        const int price = attack != nullptr ? scenario_.ability(attack->ability).ap : 1;
        if (before.get(id_).ap - price < ap_kept_) return;
        State state = before;
        apply(scenario_, state, action);
        ++planning_.nodes;
        if (!has_effect(before, state)) return;
        std::vector<Action> plan = line.plan;
        plan.push_back(action);
        // Each action costs a little, so that none is taken for nothing.
        const Evaluator::Value luck =
            static_cast<Evaluator::Value>(random_.below(most_whim_ + 1)) -
            static_cast<Evaluator::Value>(plan.size() * (most_whim_ / 4 + 1));
        Option next = rated(std::move(plan), state, luck);
        if (next.score > best_.score) best_ = next;
        const bool is_stale = next.plan.size() > best_.plan.size() + 2;
        const Piece* piece = state.find(id_);
        if (piece != nullptr && piece->ap > ap_kept_ && !is_stale &&
            state.outcome == Outcome::ongoing)
            longer.push_back(std::move(next));
    }

    Planning& planning_;
    const Scenario& scenario_;
    const State& start_;
    PieceId id_;
    Evaluator evaluator_;
    int ap_kept_;
    std::uint64_t most_whim_;
    Random& random_;
    Option best_;
};

}  // namespace

std::vector<Action> plan_activation(Planning& planning, const State& state, PieceId id,
                                    const Weights& weights, int ap, Random& random) {
    return Activation(planning, state, id, weights, ap, random).best_plan();
}

int ap_to_spend(const Scenario& scenario, const Piece& piece, std::size_t pieces_left) {
    if (scenario.setup.pool.of(piece.side) == 0) return piece.ap;
    const int sharers = static_cast<int>(pieces_left);
    // One AP is too little to move and attack with.
    return std::min<int>(piece.ap, std::max((piece.ap + sharers - 1) / sharers, 2));
}

}  // namespace sortie::gridless
