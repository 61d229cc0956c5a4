#pragma once

#include <cstdint>
#include <vector>

#include "rulesets/gridless/ai/evaluator.hpp"
#include "rulesets/gridless/rules/rules.hpp"
#include "rulesets/gridless/rules/sample.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::gridless {

/// One piece's activation, with every plan that it tried.
struct WeighedActivation {
    struct Line {
        std::vector<Action> plan;
        Evaluator::Rating rating;
    };

    PieceId id;
    State before;
    std::vector<Line> lines = {};  ///< Standing still comes first. A guard weighs none.
    std::vector<Action> chosen = {};
};

/// What the activations of one search share.
struct Planning {
    const Scenario& scenario;
    PathCache paths{};
    DistanceCache distance_cache{scenario.setup, paths.allowance};
    std::uint64_t nodes = 0;                        ///< Trials of the rules so far.
    std::vector<WeighedActivation>* log = nullptr;  ///< If set, it gets every activation.
};

/// Finds the best use for up to `ap` of one piece's AP. It tries every sampled point, and every
/// attack from each, on a copy. It works in small steps, so that it can pause.
class Activation {
public:
    /// The planning and the `random` must outlive it.
    Activation(Planning& planning, const State& start, PieceId id, const Weights& weights, int ap,
               Random& random);
    Activation(const Activation&) = delete;
    Activation& operator=(const Activation&) = delete;

    bool is_finished() const { return is_started_ && lines_.empty(); }
    void step();
    /// The best so far.
    const std::vector<Action>& plan() const { return best_.plan; }

private:
    struct Line {
        std::vector<Action> plan;
        Evaluator::Value score = 0;
    };

    std::optional<Evaluator::Rating> rating_of(const State& after);
    Line rated(std::vector<Action> plan, Evaluator::Rating rating, Evaluator::Value luck) const;
    void weigh_standing_still();
    void begin_line(const Line& line);
    void sample_moves();
    /// False if it had to pause, and is to be tried again.
    bool try_out(const Line& line, const Action& action);

    Planning& planning_;
    const Scenario& scenario_;
    State start_;
    PieceId id_;
    Weights weights_;
    Evaluator evaluator_;
    int ap_kept_;
    std::uint64_t most_whim_;
    Random& random_;
    Line best_;

    bool is_started_ = false;
    std::vector<Line> lines_;   ///< Of one length, best first.
    std::vector<Line> longer_;  ///< With one more action, and with AP left after it.
    std::size_t begun_ = 0;
    std::size_t movers_ = 0;
    std::size_t attackers_ = 0;
    State reached_;                         ///< By the present line.
    std::optional<ActionSampler> sampler_;  ///< Until it has listed the `actions_`.
    std::vector<Action> actions_;
    std::size_t tried_ = 0;
};

/// In a pool, the piece's fair share of what is left if `pieces_left` have yet to act, itself
/// included. Otherwise all of its own.
int ap_to_spend(const Scenario& scenario, const Piece& piece, std::size_t pieces_left);

}  // namespace sortie::gridless
