#pragma once

#include <cstdint>
#include <variant>

#include "rulesets/grid/rules/scenario.hpp"

namespace sortie::grid {

/// A squad piece in the squad's phase or its deployment, or an enemy while the enemies plan.
struct Move {
    PieceId id;
    Cell to;
    friend bool operator==(const Move&, const Move&) = default;
};

struct Attack {
    PieceId id;
    Aim aim;
    friend bool operator==(const Attack&, const Attack&) = default;
};

/// Fires the announced attacks, or finishes the deployment.
struct End {
    friend bool operator==(End, End) = default;
};

/// The opponent's first action: clears the turn and brings on reinforcements.
struct Muster {
    friend bool operator==(Muster, Muster) = default;
};

/// Gives an enemy its intent, with the next number.
struct Announce {
    PieceId id;
    Aim aim;
    friend bool operator==(const Announce&, const Announce&) = default;
};

/// The opponent's last action: starts the squad's next turn.
struct Ready {
    friend bool operator==(Ready, Ready) = default;
};

using Action = std::variant<Move, Attack, End, Muster, Announce, Ready>;

enum class Refusal : std::uint8_t {
    battle_over,
    not_your_turn,
    no_piece,
    not_yours,
    already_moved,
    already_acted,
    off_board,
    occupied,
    rock,
    chasm,
    too_far,
    no_ability,
    bad_aim,
    out_of_range,
    frozen,
    webbed,
    smoke,
    water,
    no_uses,
    deploying,
    outside_zone,
    cooldown,
    disabled,
    unmet,
    bad_target,
    no_sight,
};
constexpr auto keywords_of(Refusal) {
    return keyword_list("battle-over", "not-your-turn", "no-piece", "not-yours", "already-moved",
                        "already-acted", "off-board", "occupied", "rock", "chasm", "too-far",
                        "no-ability", "bad-aim", "out-of-range", "frozen", "webbed", "smoke",
                        "water", "no-uses", "deploying", "outside-zone", "cooldown", "disabled",
                        "unmet", "bad-target", "no-sight");
}

/// The standard rules that stop a piece have codes of their own.
inline Refusal refusal_by(std::optional<RuleSource> stopper, Refusal otherwise) {
    if (stopper == standard::frozen) return Refusal::frozen;
    if (stopper == standard::webbed) return Refusal::webbed;
    if (stopper == standard::smoke) return Refusal::smoke;
    return stopper == standard::water ? Refusal::water : otherwise;
}

}  // namespace sortie::grid
