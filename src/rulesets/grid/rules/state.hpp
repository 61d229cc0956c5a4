#pragma once

#include <bitset>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "mechanics/roster.hpp"
#include "rulesets/grid/rules/piece.hpp"

namespace sortie::grid {

enum class Outcome : std::uint8_t { ongoing, won, lost };
constexpr auto keywords_of(Outcome) { return keyword_list("ongoing", "won", "lost"); }

enum class Phase : std::uint8_t {
    squad,     ///< The player moves and attacks.
    resolved,  ///< The announced attacks have fired. A preview of `end` stops here.
    planning,  ///< The enemies move and announce.
    deploy,    ///< The player places the squad, before the enemies' opening plan.
};
constexpr auto keywords_of(Phase) {
    return keyword_list("squad", "resolved", "planning", "deploy");
}

/// All of a state but its pieces.
struct StateHeader {
    Board board;
    CellSet occupied;  ///< Where the pieces stand. `add`, `relocate` and `remove` keep it true.
    std::bitset<max_reinforcements> awaited;  ///< The reinforcements still to arrive.
    int turn = 1;                             ///< 0 until the enemies have made their opening plan.
    Phase phase = Phase::squad;
    Outcome outcome = Outcome::ongoing;
    bool had_cargo = false;
    std::uint8_t summoned = 0;  ///< How many pieces have been, so that no id is used twice.
    Counts counters{};

    friend bool operator==(const StateHeader&, const StateHeader&) = default;
};

/// What is in use comes first, so the rules need not wait for the end of a copy.
struct State : StateHeader, Roster<Piece, max_pieces> {
    /// The turn whose hazards and markers are on show: the next one, while the enemies plan.
    int turn_in_view() const {
        return phase == Phase::squad || phase == Phase::resolved ? turn : turn + 1;
    }

    template <class Predicate>
    bool any_piece(Predicate matches) const {
        return pieces.find(matches) != nullptr;
    }

    /// Calls `visit(piece)` in order for those whose `at` is among the cells. It takes no branch
    /// for the others, which a processor could not foresee.
    template <class Visitor>
    void for_each_piece_on(const CellSet& cells, Visitor visit) const {
        std::uint64_t found = 0;
        for (const Piece* piece = pieces.end(); piece != pieces.begin();)
            found = 2 * found + cells.bit_at((--piece)->at);
        for (; found != 0; found &= found - 1) visit(pieces.begin()[std::countr_zero(found)]);
    }

    Piece* piece_at(Cell cell) {
        return const_cast<Piece*>(static_cast<const State&>(*this).piece_at(cell));
    }
    const Piece* piece_at(Cell cell) const {
        if (!occupied.contains(cell)) return nullptr;
        const Piece* found = pieces.find([cell](const Piece& piece) { return piece.at == cell; });
        if (found != nullptr) return found;
        return pieces.find([cell](const Piece& piece) { return piece.body().covers(cell); });
    }

    void add(const Piece& piece) {
        pieces.push_back(piece);
        mark(piece, true);
    }
    void relocate(Piece& piece, Cell to) {
        mark(piece, false);
        piece.at = to;
        mark(piece, true);
    }
    void replace(Piece& piece, const Piece& now) {
        mark(piece, false);
        piece = now;
        mark(piece, true);
    }
    /// They must be of one size.
    static void exchange(Piece& one, Piece& other) { std::swap(one.at, other.at); }
    void remove(Piece& piece) {
        mark(piece, false);
        pieces.erase(&piece);
    }

    /// As `=`, but it leaves out the room for pieces that is not in use, which is most of a state.
    void copy_from(const State& other) {
        const auto used = reinterpret_cast<const char*>(other.pieces.end()) -
                          reinterpret_cast<const char*>(&other);
        std::memcpy(static_cast<void*>(this), &other, static_cast<std::size_t>(used));
    }

    friend bool operator==(const State&, const State&) = default;

private:
    void mark(const Piece& piece, bool is_there) { occupied.set(piece.body(), is_there); }
};

static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= 2'500);

/// The battle before anyone acts, and before any opening plan.
State start(const Scenario& scenario);

/// Covers the state by names rather than numbers, so reordering a pack's units changes nothing.
std::uint64_t hash(const Scenario& scenario, const State& state);

}  // namespace sortie::grid
