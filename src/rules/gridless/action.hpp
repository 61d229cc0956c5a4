#pragma once

#include <cstdint>
#include <variant>

#include "rules/gridless/scenario.hpp"

// Both sides act with these, each in its own phase.

namespace sortie::gridless {

struct Move {
    PieceId id;
    Point to;
    friend bool operator==(const Move&, const Move&) = default;
};

struct Shoot {
    PieceId id;
    PieceId target;
    friend bool operator==(const Shoot&, const Shoot&) = default;
};

/// Blue's hands over to red. Red's scores the round.
struct End {
    friend bool operator==(End, End) = default;
};

using Action = std::variant<Move, Shoot, End>;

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
};
constexpr auto keywords_of(Refusal) {
    return keyword_list("battle-over", "no-piece", "not-yours", "no-ap", "out-of-arena",
                        "same-place", "too-far", "bad-target", "out-of-range");
}

}  // namespace sortie::gridless
