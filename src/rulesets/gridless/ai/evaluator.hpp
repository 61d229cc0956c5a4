#pragma once

#include <array>
#include <cstdint>
#include <numeric>

#include "rulesets/gridless/ai/distance_cache.hpp"
#include "rulesets/gridless/rules/rules.hpp"

namespace sortie::gridless {

/// The parts of a score: one for each weight, and then four that have none.
enum class Term : std::uint8_t {
    damage,
    kill,
    harm,
    hold,
    approach,
    pursue,
    shun,
    danger,
    whim,
    announced,
    outcome,
    gone,
    outlook
};
constexpr auto keywords_of(Term) {
    return keyword_list("damage", "kill", "harm", "hold", "approach", "pursue", "shun", "danger",
                        "whim", "announced", "outcome", "gone", "outlook");
}

/// Scores a state for one piece by a table of weights, in thousandths of a point.
class Evaluator {
public:
    using Value = std::int64_t;
    static constexpr Value point = 1'000;

    struct Rating {
        std::array<Value, keywords<Term>.size()> terms{};

        Value& operator[](Term term) { return terms[static_cast<std::size_t>(term)]; }
        Value total() const { return std::accumulate(terms.begin(), terms.end(), Value{0}); }
    };

    Evaluator(const Scenario& scenario, const Weights& weights, DistanceCache& distance_cache,
              const State& state, const Piece& piece);

    /// As it will stand once the attacks that are announced have fired.
    Rating rate(State state) const;

private:
    Rating material(const State& state) const;
    Value holdings(const State& state) const;
    Value way_to_objective(const State& state, const Piece& piece) const;
    Value crowding(const State& state, const Piece& piece) const;
    Value way_to_foe(const State& state, const Piece& piece) const;
    Value danger(const State& state, const Piece& piece) const;
    /// The damage that the foe could do to the body next turn, in halves of an HP.
    int threat(const State& state, const Piece& foe, const Circle& body) const;

    const Scenario& scenario_;
    const Weights& weights_;
    DistanceCache& distance_cache_;
    PieceId id_;
    Side side_;
    Length distance_;
};

}  // namespace sortie::gridless
