#pragma once

#include <optional>

#include "rulesets/gridless/geometry/region.hpp"
#include "rulesets/gridless/rules/action.hpp"
#include "rulesets/gridless/rules/state.hpp"

// Lines of sight and of fire.

namespace sortie::gridless {

/// Symmetric. Pieces never block it, nor does a screen that either end is inside.
bool sees(const Setup& setup, Point from, Point to);
/// Whether no wall is between. A blast goes through everything else.
bool is_exposed(const Setup& setup, Point from, Point to);
/// It stops at the near side of a screen, though what is inside that can be seen too.
Region visible_region(const Setup& setup, Point from, Length range);

/// What a range between two bodies leaves out of the distance between their centres.
Length range_allowance(const Scenario& scenario, const Circle& from, const Circle& to);
bool in_range(const Scenario& scenario, const Circle& from, const Circle& to, Length range);
/// The distance that a range is held against, rounded up.
Length range_to(const Scenario& scenario, const Circle& from, const Circle& to);

/// What is aimed at, as a body: a point has no radius. A piece must be in play.
Circle aimed_body(const Scenario& scenario, const State& state, const Aim& aim);

/// The piece whose body has this point in it: the `favoured` one, or else the first. Null if none.
const Piece* piece_under(const Scenario& scenario, const State& state, Point at,
                         std::optional<PieceId> favoured = std::nullopt);

/// The damage that terrain takes off an attack on this body from that point.
int cover_from(const Setup& setup, Point from, const Circle& body);

struct Landing {
    Point at;  ///< The centre of the piece that a shot hits, or else where it stops.
    std::optional<PieceId> hit;
};

/// Where an attack comes down if the piece fires it now. Of pieces that a shot meets at the same
/// place it hits `favoured`, or else the first listed.
Landing landing_of(const Scenario& scenario, const State& state, const Piece& piece,
                   const Intent& intent, std::optional<PieceId> favoured = std::nullopt);

}  // namespace sortie::gridless
