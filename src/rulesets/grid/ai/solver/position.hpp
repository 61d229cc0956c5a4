#pragma once

#include <span>

#include "rulesets/grid/ai/solver/rule_cache.hpp"

namespace sortie::grid::search {

template <class T>
using PerMover = std::array<T, max_movers>;

/// A spot for each mover. It is `no_spot` for one that is gone.
using Places = PerMover<Spot>;

/// The movers of a position, but for where they stand.
struct Movers {
    std::size_t count = 0;
    PerMover<Value> at_home{};   ///< Each one's value there, without a tile, or 0 if it is gone.
    Places homes{};              ///< Where each stands if it makes no further move, or `no_spot`.
    int spent = 0;               ///< The actions so far, but for their open moves.
    std::uint64_t key = 0;       ///< Of all that the position's states share.
    std::uint64_t likeness = 0;  ///< The same, from the `likeness` of the movers' forms.

    /// It has all its flags, though a packed state may hide them.
    Value value_at(std::size_t mover, Spot spot) const {
        const Value value = at_home[mover];
        const Value away = 0 - Value{spot != homes[mover]};
        return (value & ~(away & cell_bits::extra_move)) | (away & cell_bits::moved);
    }
    bool can_move(std::size_t mover, Spot from) const {
        return from != no_spot && from == homes[mover] && cell_bits::can_move(at_home[mover]);
    }
    /// Whether a packed state has the same value for it under both, wherever it stands.
    bool is_alike(const Movers& other, std::size_t mover, Value hidden_flags) const {
        return ((at_home[mover] ^ other.at_home[mover]) & ~hidden_flags) == 0 &&
               (hidden_flags != 0 || homes[mover] == other.homes[mover]);
    }
    bool is_a_home(Spot spot) const {
        return std::find(homes.begin(), homes.begin() + count, spot) != homes.begin() + count;
    }
    int actions(const Places& places) const {
        int actions = spent;
        for (std::size_t i = 0; i < count; ++i) actions += places[i] != homes[i] ? 1 : 0;
        return actions;
    }

    /// Becomes what they are after the candidate of that mover, if it is a mover's, has made those
    /// changes and left those sums. `places` follows too.
    void follow(const Movers& before, std::optional<std::uint8_t> actor, const Candidate& candidate,
                std::span<const MoverChange> changes, const Sums& sums, const Packer& packer,
                Places& places) {
        constexpr Value of_moves = cell_bits::moved | cell_bits::extra_move;
        const Value hidden = packer.hidden_flags();
        *this = before;
        ++spent;
        const bool is_move = candidate.kind == Candidate::Kind::move;
        if (actor) at_home[*actor] |= hidden & (is_move ? cell_bits::moved : cell_bits::acted);
        for (const MoverChange& change : changes) {
            const std::size_t i = change.number;
            if (change.stays) {
                at_home[i] += change.value;
                continue;
            }
            const Value now = change.value | (value_at(i, places[i]) & hidden);
            const bool has_moved = std::exchange(places[i], change.at) != homes[i];
            // One that cannot move again is alike wherever it has been sent.
            const bool roams =
                has_moved && change.at != no_spot && (now & of_moves) == cell_bits::moved;
            spent += has_moved && !roams ? 1 : 0;
            if (!roams) {
                at_home[i] = change.at != no_spot ? now : 0;
                homes[i] = change.at;
            } else if (before.is_a_home(change.at)) {
                at_home[i] = now & ~of_moves;
                homes[i] = no_spot;
            } else {  // It keeps its home, as it may as well have walked there.
                at_home[i] = (now & ~of_moves) | (at_home[i] & of_moves);
            }
        }
        key = 0;
        likeness = sums.key + std::uint64_t(spent) * 0x94d049bb133111ebU;
        for (std::size_t i = 0; i < count; ++i) {
            const PieceForm& form = packer.form_of(at_home[i]);
            likeness += mix_bits(form.likeness + (at_home[i] & cell_bits::flags) +
                                 (std::uint64_t(homes[i]) << 32U));
            key += form.key;
        }
        key += likeness;
    }
};

/// Many states of one turn at once, which differ only in where the movers stand. Any choice of
/// spots can be reached, unless two movers would share a spot or trade places.
template <class Spots>
struct Position {
    Movers movers;
    Choices<Spots> choices;
    Places places{};    ///< One choice, which takes the fewest moves.
    Places standing{};  ///< The choice that `state` has.
    Spots tiled;        ///< All that may have more than plain ground.
    /// Whether to leave out the states in which a mover steps into the way of an attack.
    bool is_hasty = false;
    PackedState state;

    /// Whether the mover has one spot, so that a record can count on its being there.
    bool is_fixed(std::size_t mover) const { return choices[mover] == Spots(places[mover]); }

    Spots homes_of_others(std::size_t mover) const {
        Spots homes;
        for (std::size_t i = 0; i < movers.count; ++i)
            homes |= Spots(i != mover ? movers.homes[i] : no_spot);
        return homes;
    }

    /// Makes `state` the one with the movers in those places.
    void stand(const Places& at, Value hidden_flags) {
        const auto value_at = [&](std::size_t i, Spot spot) {
            return hidden_flags != 0 ? movers.at_home[i] & ~hidden_flags : movers.value_at(i, spot);
        };
        for (std::size_t i = 0; i < movers.count; ++i) {
            state.at(standing[i]) -= value_at(i, standing[i]);
            state.at(at[i]) += value_at(i, at[i]);
        }
        standing = at;
    }
};

/// The movers that must move to get from one set of places to another, in an order that is legal.
/// Nothing if some would have to trade places.
inline std::optional<FixedVector<std::size_t, max_movers>> order_of_moves(std::size_t count,
                                                                          Places from,
                                                                          const Places& to) {
    FixedVector<std::size_t, max_movers> order;
    const std::span taken(from.data(), count);
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        for (std::size_t i = 0; i < count; ++i) {
            if (from[i] == to[i] || std::find(taken.begin(), taken.end(), to[i]) != taken.end())
                continue;
            from[i] = to[i];
            order.push_back(i);
            has_moved = true;
        }
    }
    return std::equal(taken.begin(), taken.end(), to.begin()) ? std::optional(order) : std::nullopt;
}

}  // namespace sortie::grid::search
