#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "rulesets/gridless/rules/scenario.hpp"

// Both sides act with these, each in its own phase.

namespace sortie::gridless {

constexpr std::size_t max_waypoints = 8;

struct Move {
    PieceId id;
    Point to;
    std::vector<Point> via = {};  ///< Waypoints, in order.
    friend bool operator==(const Move&, const Move&) = default;
};

struct Shoot {
    PieceId id;
    PieceId target;
    friend bool operator==(const Shoot&, const Shoot&) = default;
};

/// A piece, which is aimed at by its centre, or a point.
using Aim = std::variant<PieceId, Point>;

/// Uses an ability, or announces it if it is of that sort.
struct Attack {
    PieceId id;
    AbilityId ability;
    Aim aim;
    friend bool operator==(const Attack&, const Attack&) = default;
};

/// Blue's hands over to red. Red's scores the round.
struct End {
    friend bool operator==(End, End) = default;
};

using Action = std::variant<Move, Shoot, End, Attack>;

/// The piece that acts. Nothing for `End`.
inline std::optional<PieceId> actor_of(const Action& action) {
    if (const auto* move = std::get_if<Move>(&action)) return move->id;
    if (const auto* shot = std::get_if<Shoot>(&action)) return shot->id;
    if (const auto* attack = std::get_if<Attack>(&action)) return attack->id;
    return std::nullopt;
}

enum class Refusal : std::uint8_t {
    battle_over,
    no_piece,
    not_yours,
    no_ap,
    out_of_arena,
    same_place,
    too_far,
    bad_target,
    out_of_range,
    blocked,
    no_sight,
    no_ability,
    already_announced,
    cooldown,
    disabled,
    unmet,
};
constexpr auto keywords_of(Refusal) {
    return keyword_list("battle-over", "no-piece", "not-yours", "no-ap", "out-of-arena",
                        "same-place", "too-far", "bad-target", "out-of-range", "blocked",
                        "no-sight", "no-ability", "already-announced", "cooldown", "disabled",
                        "unmet");
}

}  // namespace sortie::gridless
