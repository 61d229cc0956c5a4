#pragma once

#include <array>
#include <cstring>
#include <span>
#include <vector>

#include "base/key_map.hpp"
#include "rulesets/grid/ai/solver/search_rules.hpp"
#include "rulesets/grid/ai/solver/spots.hpp"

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

Tile tile_of(Value value);
Value flags_of(const Piece& piece);

/// The spare `Slots` stand for how each mover is doing. The last few movers share one.
constexpr Slots slot_of_mover(unsigned mover) {
    return 2 * whole_state_slot << std::min(mover, 4U);
}

/// The first 32 are for `Slots`. That of a rule is a hash of which pieces and cells hold it.
namespace variables {
constexpr Variable roster = 24;    ///< A hash of which pieces there are, and of the next two.
constexpr Variable counters = 25;  ///< A hash of the counts.
constexpr Variable zero = 26;      ///< Always.
constexpr Variable awaited = 32;
constexpr Variable summoned = 33;
constexpr Variable first_counts = 34;
constexpr Variable first_spot = first_counts + sizeof(Counts) / sizeof(Value);
/// After the spots, one for each announced attack says where its enemy stands.
constexpr Variable most = first_spot + max_cells + max_hazards + max_pieces + 1;

constexpr Variable of(Spot spot) { return first_spot + Variable(spot); }

static_assert(1U << roster == roster_slot && 1U << counters == counters_slot &&
              1U << zero == whole_state_slot);
}  // namespace variables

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

    /// As `=`, but it copies only the variables that are in use.
    void copy_from(const PackedState& other) {
        std::memcpy(static_cast<void*>(this), &other,
                    offsetof(PackedState, values) + other.size * sizeof(Value));
    }
};

/// A piece, but for where it stands and the flags that its cell holds.
struct PieceForm {
    Piece piece;
    std::uint64_t key = 0;  ///< Unlike a form's number, it does not depend on the order of finding.
    /// The same, but for what the piece has used up, and for its HP where less is never better.
    std::uint64_t likeness = 0;
    std::uint64_t identity = 0;  ///< A hash of its id, its unit and its rank.
    std::uint64_t statuses = 0;  ///< The same, with its statuses.
    Totals totals;
    Slots slots = 0;           ///< Of its traits and statuses.
    std::uint16_t rank = 0;    ///< Sorts the pieces as a state has them.
    bool is_mustered = false;  ///< Whether `clear_turn` has been called on it.
    bool repairs = false;      ///< Whether an ability of its can add HP.
    std::optional<std::uint8_t> mover;
};

/// What some changes add to a packed state.
class Difference {
public:
    Sums sums;

    void add(Variable variable, Value change) {
        if (!std::exchange(is_listed_[variable], true)) listed_.push_back(variable);
        changes_[variable] += change;
    }
    Value take(Variable variable) { return std::exchange(changes_[variable], 0); }

    /// Calls `visit(variable, change)` for those that change, and leaves no difference.
    template <class Visitor>
    void drain(Visitor visit) {
        for (const Variable variable : listed_) {
            is_listed_[variable] = false;
            if (const Value change = take(variable); change != 0) visit(variable, change);
        }
        listed_.clear();
        sums = {};
    }

private:
    std::array<Value, variables::most> changes_{};
    std::array<bool, variables::most> is_listed_{};
    FixedVector<Variable, variables::most> listed_;
};

/// Packs and unpacks the states of one turn. It numbers forms as it meets them, so only the packed
/// `start` means the same to two packers.
class Packer {
public:
    /// They must outlive it.
    explicit Packer(const SearchRules& rules);

    const PackedState& start() const { return start_; }
    /// The movers' flags that a packed state leaves out, as no rule can tell them.
    Value hidden_flags() const { return hidden_flags_; }

    Spot spot_of(Cell cell) const { return static_cast<Spot>(cell.y << row_bits_ | cell.x); }
    Cell cell_of(Spot spot) const { return {spot & ((1 << row_bits_) - 1), spot >> row_bits_}; }
    /// Its value is 1 more than the enemy's spot, or 0 once no enemy has that attack.
    Variable variable_of_attack(int order) const { return variables::of(spots_) + Variable(order); }
    const PieceForm& form_of(Value value) const {
        return forms_[static_cast<std::size_t>(value >> cell_bits::form_shift)];
    }
    Piece piece_of(Value value, Cell at) const;

    /// The state is good until the next call. It is in the squad's phase.
    const State& unpack(const PackedState& packed);
    /// Without a tile.
    Value value_of(const Piece& piece, int rank, bool is_mustered);

    enum class Sign : Value { plus = 1, minus = ~Value{0} };
    void count_piece(Value value, Cell at, Sign sign, Difference& difference) const;
    void count_tile(const Board& board, Cell cell, Sign sign, Difference& difference) const;
    /// Of the roster's and the counters' variables.
    static void count_rest(const State& state, Sign sign, Difference& difference);

private:
    const SearchRules& rules_;
    Value hidden_flags_;
    int row_bits_;
    Spot spots_;
    Slots sought_;  ///< The rules whose holders anything may look for.
    PackedState start_;
    std::vector<PieceForm> forms_{1};  ///< The first stands for no piece.
    KeyMap numbers_;

    // One state is much like the last, so only their differences are unpacked.
    PackedState last_packed_;
    State last_;
    std::array<Spot, max_cells> changed_{};
};

}  // namespace sortie::grid::search
