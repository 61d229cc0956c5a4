#pragma once

#include <bitset>
#include <cstdint>
#include <type_traits>

#include "mechanics/roster.hpp"
#include "rulesets/gridless/rules/scenario.hpp"

namespace sortie::gridless {

enum class Outcome : std::uint8_t { ongoing, blue, red, draw };
constexpr auto keywords_of(Outcome) { return keyword_list("ongoing", "blue", "red", "draw"); }

enum class Status : std::uint8_t { empty, contested, blue, red };
constexpr auto keywords_of(Status) { return keyword_list("empty", "contested", "blue", "red"); }

/// An attack that is aimed. It holds no place, so it goes off from wherever its piece stands.
struct Intent {
    Point direction;  ///< Of any length.
    Length distance = 0;
    AbilityId ability;
    std::uint8_t order = 0;  ///< From 1 among its side's, once it is announced.

    friend bool operator==(const Intent&, const Intent&) = default;
};

struct Piece {
    Point at;
    PieceId id;
    UnitId unit;
    std::int16_t hp = 0;
    std::uint8_t ap = 0;  ///< In a pool, every piece of the side has what is left of it.
    Side side = Side::blue;
    Intent intent = {};
    StatusCounts counts = {};
    Cooldowns cooling = {};
    std::int16_t max_hp = hp;    ///< Its unit's, after modifiers.
    std::uint8_t refreshes = 0;  ///< In this round.

    bool has_intent() const { return intent.order > 0; }
    void begin_round() {
        refreshes = 0;
        cool_down(cooling);
    }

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
    bool hot_seat = false;      ///< Red's `human` pieces are to act, as its others have.
    std::uint8_t summoned = 0;  ///< How many pieces have been, so that no id is used twice.
    Counts counters{};
    std::bitset<max_terrain_corners> cleared;  ///< The shapes of the terrain whose tiles have gone.

    int turn_in_view() const { return turn; }

    friend bool operator==(const State&, const State&) = default;
};

static_assert(std::is_trivially_copyable_v<State>);

State start(const Scenario& scenario);

/// A piece of the unit that its id began as, unhurt and with no AP.
Piece new_piece(const Scenario& scenario, PieceId id, Side side, Point at);

inline Circle body_of(const Scenario& scenario, const Piece& piece) {
    return {piece.at, scenario.unit(piece.unit).radius};
}

/// The first listed of those that are equally near. Null if it has no foe.
inline const Piece* nearest_foe(const State& state, const Piece& piece) {
    const Piece* nearest = nullptr;
    for (const Piece& foe : state.pieces) {
        if (are_foes(piece.side, foe.side) &&
            (nearest == nullptr || is_closer(piece.at, foe.at, nearest->at)))
            nearest = &foe;
    }
    return nearest;
}

/// What the piece starts an activation with.
int full_ap(const Scenario& scenario, const State& state, const Piece& piece);
/// Of the piece, and of all that share a pool with it.
void set_ap(const Scenario& scenario, State& state, PieceId id, int ap);

/// The ability as it is aimed at a point from where the piece stands, with no number yet.
Intent aimed(const Scenario& scenario, const State& state, const Piece& piece, AbilityId ability,
             Point at);
/// The same, numbered after those that its side has announced.
Intent next_intent(const Scenario& scenario, const State& state, const Piece& piece,
                   AbilityId ability, Point at);

/// Worked out from where the pieces stand, so it is never stale.
Status status_of(const State& state, const Objective& objective);

/// Covers the state by names rather than numbers, so reordering a pack's units changes nothing.
std::uint64_t hash(const Scenario& scenario, const State& state);

}  // namespace sortie::gridless
