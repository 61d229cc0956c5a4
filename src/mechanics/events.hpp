#pragma once

#include "base/id.hpp"

// The events that every ruleset with pieces has, whatever its places are.

namespace sortie {

template <class Place, class Cause>
struct DamagedAt {
    PieceId id;
    Place at;
    int amount = 0;  ///< The HP really lost, so at least 1.
    int hp = 0;      ///< What is left.
    Cause cause = {};

    friend bool operator==(const DamagedAt&, const DamagedAt&) = default;
};

template <class Place, class Cause>
struct DiedAt {
    PieceId id;
    Place at;
    Cause cause = {};

    friend bool operator==(const DiedAt&, const DiedAt&) = default;
};

/// The player's phase begins.
struct TurnBegan {
    int turn = 0;

    friend bool operator==(const TurnBegan&, const TurnBegan&) = default;
};

template <class Outcome>
struct FinishedWith {
    Outcome outcome = {};

    friend bool operator==(const FinishedWith&, const FinishedWith&) = default;
};

}  // namespace sortie
