#pragma once

#include <optional>

#include "rulesets/gridless/rules/state.hpp"

namespace sortie::gridless {

/// How a push would end.
struct Slide {
    enum class End : std::uint8_t { rest, bump, fall };

    Point to;  ///< The piece fits there, unless it falls.
    End end = End::rest;
    std::optional<PieceId> into = std::nullopt;
};

Slide slide_of(const Scenario& scenario, const State& state, const Piece& piece, Point direction,
               Length length);

}  // namespace sortie::gridless
