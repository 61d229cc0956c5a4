#pragma once

#include <array>
#include <cstdint>
#include <numeric>

#include "ai/gridless/distance_cache.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::ai {

/// The parts of a score: one for each weight, and then three that have none.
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
    gone
};
constexpr auto keywords_of(Term) {
    return keyword_list("damage", "kill", "harm", "hold", "approach", "pursue", "shun", "danger",
                        "whim", "announced", "outcome", "gone");
}

/// Scores a state for one piece by a table of weights, in thousandths of a point.
class Judge {
public:
    using Score = std::int64_t;
    static constexpr Score point = 1'000;

    struct Rating {
        std::array<Score, keywords<Term>.size()> terms{};

        Score& operator[](Term term) { return terms[static_cast<std::size_t>(term)]; }
        Score total() const { return std::accumulate(terms.begin(), terms.end(), Score{0}); }
    };

    Judge(const gridless::Scenario& scenario, const gridless::Weights& weights,
          DistanceCache& distance_cache, const gridless::Piece& piece);

    /// As it will stand once the attacks that are announced have fired.
    Rating rate(gridless::State state) const;

private:
    Rating material(const gridless::State& state) const;
    Score holdings(const gridless::State& state) const;
    Score way_to_objective(const gridless::State& state, const gridless::Piece& piece) const;
    Score crowding(const gridless::State& state, const gridless::Piece& piece) const;
    Score way_to_foe(const gridless::State& state, const gridless::Piece& piece) const;
    Score danger(const gridless::State& state, const gridless::Piece& piece) const;
    /// The damage that the foe could do to the body next turn, in halves of an HP.
    int threat(const gridless::Piece& foe, const gridless::Circle& body) const;

    const gridless::Scenario& scenario_;
    const gridless::Weights& weights_;
    DistanceCache& distance_cache_;
    PieceId id_;
    gridless::Side side_;
    gridless::Length distance_;
};

}  // namespace sortie::ai
