#pragma once

#include <cstdint>

#include "ai/gridless/compass.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::ai {

/// Scores a state for one piece by a table of weights, in thousandths of a point.
class Judge {
public:
    using Score = std::int64_t;
    static constexpr Score point = 1'000;

    Judge(const gridless::Scenario& scenario, const gridless::Weights& weights, Compass& compass,
          const gridless::Piece& piece);

    /// As it will stand once the attacks that are announced have fired.
    Score score(gridless::State state) const;

private:
    Score material(const gridless::State& state) const;
    Score holdings(const gridless::State& state) const;
    Score way_to_objective(const gridless::State& state, const gridless::Piece& piece) const;
    Score spacing(const gridless::State& state, const gridless::Piece& piece) const;
    Score danger(const gridless::State& state, const gridless::Piece& piece) const;
    /// The damage that the foe could do to the body next turn, in halves of an HP.
    int threat(const gridless::Piece& foe, const gridless::Circle& body) const;

    const gridless::Scenario& scenario_;
    const gridless::Weights& weights_;
    Compass& compass_;
    PieceId id_;
    gridless::Side side_;
    gridless::Length distance_;
};

}  // namespace sortie::ai
