#pragma once

#include <cstdint>
#include <type_traits>

#include "core/roster.hpp"
#include "rules/gridless/scenario.hpp"

namespace sortie::gridless {

enum class Outcome : std::uint8_t { ongoing, blue, red, draw };
constexpr auto keywords_of(Outcome) { return keyword_list("ongoing", "blue", "red", "draw"); }

enum class Status : std::uint8_t { empty, contested, blue, red };
constexpr auto keywords_of(Status) { return keyword_list("empty", "contested", "blue", "red"); }

struct Piece {
    Point at;
    PieceId id;
    UnitId unit;
    std::int16_t hp = 0;
    std::uint8_t ap = 0;
    Side side = Side::blue;

    friend bool operator==(const Piece&, const Piece&) = default;
};

struct Score {
    int blue = 0;
    int red = 0;

    friend bool operator==(Score, Score) = default;
};

struct State : Roster<Piece, max_pieces> {
    Score score;
    int turn = 1;
    Side phase = Side::blue;  ///< The side to act.
    Outcome outcome = Outcome::ongoing;

    friend bool operator==(const State&, const State&) = default;
};

static_assert(std::is_trivially_copyable_v<State>);

State start(const Scenario& scenario);

/// Worked out from where the pieces stand, so it is never stale.
Status status_of(const State& state, const Objective& objective);

/// Covers the state by names rather than numbers, so reordering a pack's units changes nothing.
std::uint64_t hash(const Scenario& scenario, const State& state);

}  // namespace sortie::gridless
