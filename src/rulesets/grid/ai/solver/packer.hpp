#pragma once

#include <span>
#include <vector>

#include "base/key_map.hpp"
#include "rulesets/grid/ai/solver/packed_state.hpp"
#include "rulesets/grid/ai/solver/search_rules.hpp"

namespace sortie::grid::search {

Tile tile_of(Value value);
Value flags_of(const Piece& piece);

/// More than any piece has.
constexpr std::uint16_t no_rank = 319;
static_assert(max_pieces + max_reinforcements + max_summons < no_rank);

/// The ranks of the pieces in one state.
class RankSet {
public:
    void insert(std::size_t rank) { words_[rank / 64] |= std::uint64_t{1} << rank % 64; }
    void erase(std::size_t rank) { words_[rank / 64] &= ~(std::uint64_t{1} << rank % 64); }
    /// From the lowest.
    template <class Visitor>
    void for_each(Visitor visit) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            for (auto rest = words_[i]; rest != 0; rest &= rest - 1)
                visit(64 * i + unsigned(std::countr_zero(rest)));
        }
    }

private:
    std::array<std::uint64_t, no_rank / 64 + 1> words_{};
};

/// A piece, but for where it stands and the flags that its cell holds.
struct PieceForm {
    Piece piece;
    std::uint64_t key = 0;  ///< Unlike a form's number, it does not depend on the order of finding.
    /// The same, but for what the piece has used up, and for its HP where less is never better.
    std::uint64_t likeness = 0;
    std::uint64_t identity = 0;  ///< A hash of its id, its unit, its rank and its side.
    std::uint64_t statuses = 0;  ///< The same, with its statuses.
    Value stakes = 0;            ///< What it adds to that variable.
    Totals totals;
    Slots slots = 0;               ///< Of its traits and statuses.
    std::uint16_t rank = no_rank;  ///< Sorts the pieces as a state has them.
    bool is_mustered = false;      ///< Whether `clear_turn` has been called on it.
    bool repairs = false;          ///< Whether an ability of its can add HP.
    std::optional<std::uint8_t> mover;
};

/// What some changes add to a packed state. It takes no branch that a processor could misjudge.
class Difference {
public:
    Sums sums;

    void add(Variable variable, Value change) {
        listed_[count_] = variable;
        count_ += std::exchange(is_listed_[variable], true) ? 0U : 1U;
        changes_[variable] += change;
    }
    Value take(Variable variable) { return std::exchange(changes_[variable], 0); }

    /// Lists the variables that change, and leaves no difference. The list is good until the next.
    std::span<const Write> drain() {
        std::size_t written = 0;
        for (const Variable variable : std::span(listed_.data(), std::exchange(count_, 0))) {
            is_listed_[variable] = false;
            writes_[written] = {take(variable), variable};
            written += writes_[written].change != 0 ? 1U : 0U;
        }
        sums = {};
        return {writes_.data(), written};
    }

private:
    std::array<Value, variables::most> changes_{};
    std::array<bool, variables::most> is_listed_{};
    std::array<Variable, variables::most + 1> listed_{};
    std::size_t count_ = 0;
    std::array<Write, variables::most> writes_{};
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
    void unpack(Value value, Cell at, Piece& piece) const;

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
    RankSet ranks_;
    std::array<Piece, no_rank + 1> by_rank_;
};

}  // namespace sortie::grid::search
