#pragma once

#include <array>
#include <cstring>

#include "rulesets/grid/ai/plan_score.hpp"
#include "rulesets/grid/ai/solver/spots.hpp"
#include "rulesets/grid/rules/mission.hpp"

// For the solver, a state is a short list of numbers, called variables. One for each cell says what
// is there, and a few more hold what is on no one cell. An action then reads some and adds to some.

namespace sortie::grid::search {

using Value = std::uint64_t;
using Variable = std::uint32_t;

/// The parts of a cell's value.
namespace cell_bits {
constexpr Value tile = 0x7FF;
constexpr Value moved = 0x800;
constexpr Value extra_move = 0x1000;
constexpr Value acted = 0x2000;
constexpr Value flags = moved | extra_move | acted;
constexpr Value covered = 0x4000;  ///< By a big piece whose `at` is another cell.
constexpr unsigned form_shift = 16;

constexpr bool can_act(Value squad_piece) { return (squad_piece & acted) == 0; }
constexpr bool can_move(Value squad_piece) {
    return (squad_piece & moved) == 0 && (squad_piece & (acted | extra_move)) != acted;
}
constexpr bool can_move_or_act(Value squad_piece) {
    return can_act(squad_piece) || can_move(squad_piece);
}
}  // namespace cell_bits

// The spare `Slots` stand for the census, and for how each mover is doing. The last few movers
// share one. An action counts as changing the census if it does more to the roster than one loss.
constexpr Slots census_slot = 2 * whole_state_slot;
constexpr Slots slot_of_mover(unsigned mover) { return 2 * census_slot << std::min(mover, 3U); }

/// The first 32 are for `Slots`. That of a rule is a hash of which pieces and cells hold it.
namespace variables {
constexpr Variable roster = 24;    ///< A hash of which pieces there are, and of the next two.
constexpr Variable counters = 25;  ///< A hash of the counts.
constexpr Variable zero = 26;      ///< Always.
/// Whether each stake has no piece, one, or more. That is all that one loss needs of the roster.
constexpr Variable census = 27;
constexpr Variable awaited = 32;
constexpr Variable summoned = 33;
constexpr Variable stakes = 34;  ///< How many pieces each has, in `stake_bits`.
constexpr Variable first_counts = 35;
constexpr Variable first_spot = first_counts + sizeof(Counts) / sizeof(Value);
/// After the spots, one for each announced attack says where its enemy stands.
constexpr Variable most = first_spot + max_cells + max_hazards + max_pieces + 1;

constexpr Variable of(Spot spot) { return first_spot + Variable(spot); }

static_assert(1U << roster == roster_slot && 1U << counters == counters_slot &&
              1U << zero == whole_state_slot && 1U << census == census_slot);
}  // namespace variables

constexpr unsigned stake_bits = 12;

/// What a search needs to know of a whole state, and can keep up by adding.
struct Sums {
    Totals totals;
    std::uint64_t key = 0;        ///< Of all but the movers.
    std::uint64_t obstacles = 0;  ///< A key of the ground, and of the cells that the others take.
    std::int64_t actors = 0;      ///< How many of those others can move or act.

    friend Sums operator+(const Sums& a, const Sums& b) {
        return {a.totals + b.totals, a.key + b.key, a.obstacles + b.obstacles, a.actors + b.actors};
    }
};

struct PackedState {
    Sums sums;
    Variable size = 0;
    std::array<Value, variables::most> values;

    Value at(Spot spot) const { return values[variables::of(spot)]; }
    Value& at(Spot spot) { return values[variables::of(spot)]; }

    /// Follows any change to the stakes.
    void take_census() {
        constexpr Value ones =
            ((Value{1} << stake_count * stake_bits) - 1) / ((1U << stake_bits) - 1);
        constexpr Value tops = ones << (stake_bits - 1);
        const Value counts = values[variables::stakes];
        values[variables::census] =
            ((counts + tops - ones) & tops) + ((counts + tops - 2 * ones) & tops);
    }

    /// As `=`, but it copies only the variables that are in use.
    void copy_from(const PackedState& other) {
        std::memcpy(static_cast<void*>(this), &other,
                    offsetof(PackedState, values) + other.size * sizeof(Value));
    }
};

struct Write {
    Value change = 0;
    Variable variable = 0;
};

}  // namespace sortie::grid::search
