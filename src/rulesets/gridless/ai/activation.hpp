#pragma once

#include <cstdint>
#include <vector>

#include "rulesets/gridless/ai/evaluator.hpp"
#include "rulesets/gridless/rules/rules.hpp"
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
    DistanceCache distance_cache{scenario.setup};
    std::uint64_t nodes = 0;                        ///< Trials of the rules so far.
    std::vector<WeighedActivation>* log = nullptr;  ///< If set, it gets every activation.
};

/// The best use that a piece finds for up to `ap` of its AP. It tries every sampled point, and
/// every attack from each, on a copy.
std::vector<Action> plan_activation(Planning& planning, const State& state, PieceId id,
                                    const Weights& weights, int ap, Random& random);

/// In a pool, the piece's fair share of what is left if `pieces_left` have yet to act, itself
/// included. Otherwise all of its own.
int ap_to_spend(const Scenario& scenario, const Piece& piece, std::size_t pieces_left);

}  // namespace sortie::gridless
