#pragma once

#include "mechanics/mechanic.hpp"

namespace sortie {

/// Roughly which mechanics something concerns, so that the rules can skip the rest. Each kind
/// has eight bits. The standard ones come first and have one each, and the others share the rest.
using Slots = unsigned;

constexpr Slots slots_of(RuleSource::Kind kind) { return 0xFFU << 8 * static_cast<unsigned>(kind); }
constexpr Slots slot_of(RuleSource source) {
    const unsigned unshared = source.kind == RuleSource::Kind::tile ? 6 : 4;
    const unsigned bit = source.index < 8 ? source.index : unshared | (source.index & 7U);
    return 1U << (8 * static_cast<unsigned>(source.kind) + bit);
}

// For a search, the spare bits stand for what belongs to no one piece.
constexpr Slots roster_slot = 1U << 24U;  ///< Which pieces there are, and of which units.
constexpr Slots counters_slot = 1U << 25U;
constexpr Slots whole_state_slot = 1U << 26U;

template <class Enum>
class SlotsBy {
public:
    Slots& operator[](Enum key) { return slots_[static_cast<std::size_t>(key)]; }
    Slots operator[](Enum key) const { return slots_[static_cast<std::size_t>(key)]; }
    bool empty() const { return slots_ == decltype(slots_){}; }

private:
    std::array<Slots, keywords<Enum>.size()> slots_{};
};

/// What the traits, statuses and tiles of a pack, or of one battle, take part in.
struct MechanicIndex {
    SlotsBy<On> queued;
    SlotsBy<On> instant;
    EnumSet<On> overheard;  ///< When it happens to a piece other than the holder.
    SlotsBy<Stat> modified;
    Slots modifying = 0;         ///< Any stat.
    SlotsBy<Stat> by_aura;       ///< Of a piece other than the holder.
    StatusCounts guards;         ///< The stacks' bits, of the statuses that stop damage.
    StatusCounts timed;          ///< The same, of those that last some turns.
    bool has_own_rules = false;  ///< Triggers or modifiers, besides the standard ones.
    bool is_used = false;        ///< Whether there is anything at all from docs/mechanics.md.
    bool is_narrowed = false;    ///< To one battle, from a pack that has something from there.
};

/// A pack's traits, statuses, tiles and counters. Call `index_rulebook` after changing them.
template <class EffectType, class Tile>
struct Rulebook {
    using Effect = EffectType;
    using Mechanic = MechanicOf<Effect>;

    std::vector<Mechanic> traits;
    std::vector<StatusOf<Effect>> statuses;
    std::vector<Tile> tiles;
    std::vector<Counter> counters;
    MechanicIndex index;
    /// For each bit of a piece's `counts`, the status that it is of.
    std::array<StatusId, StatusCounts::bits> status_of_bit{};

    const Mechanic& operator[](TraitId trait) const { return traits[trait.index()]; }
    const StatusOf<Effect>& operator[](StatusId status) const { return statuses[status.index()]; }
    const Tile& operator[](TileId tile) const { return tiles[static_cast<std::size_t>(tile) - 1]; }

    /// Null for the encounter.
    const Mechanic* mechanic_of(RuleSource source) const {
        switch (source.kind) {
            case RuleSource::Kind::trait: return &traits[source.index];
            case RuleSource::Kind::status: return &statuses[source.index];
            case RuleSource::Kind::tile: return &tiles[source.index - 1U];
            default: return nullptr;
        }
    }

    /// Calls `visit(mechanic, source)`.
    template <class Visitor>
    void for_each_mechanic(Visitor visit) const {
        for (std::size_t i = 0; i < traits.size(); ++i) visit(traits[i], TraitId(i));
        for (std::size_t i = 0; i < statuses.size(); ++i) visit(statuses[i], StatusId(i));
        for (std::size_t i = 0; i < tiles.size(); ++i)
            visit(tiles[i], RuleSource(RuleSource::Kind::tile, i + 1));
    }

    /// Calls `visit(id, status, stacks)` for each status that the piece has.
    template <class Piece, class Visitor>
    void for_each_status_of(const Piece& piece, Visitor visit) const {
        for (unsigned bit = 0; (bit = piece.counts.next_bit(bit)) < StatusCounts::bits;) {
            const StatusId id = status_of_bit[bit];
            const StatusOf<Effect>& status = statuses[id.index()];
            if (const int stacks = piece.counts.get(status.stacks_field); stacks > 0)
                visit(id, status, stacks);
            bit = std::max({bit + 1, status.stacks_field.end(), status.turns_field.end()});
        }
    }
};

/// Of the abilities, and of the triggers that are the pack's own.
template <class Content, class Visitor>
void for_each_effect(const Content& content, Visitor visit) {
    for (const auto& ability : content.abilities)
        std::for_each(ability.effects.begin(), ability.effects.end(), visit);
    content.for_each_mechanic([&](const auto& mechanic, RuleSource /*source*/) {
        for (const auto& trigger : mechanic.triggers) {
            if (!mechanic.is_standard)
                std::for_each(trigger.effects.begin(), trigger.effects.end(), visit);
        }
    });
}

template <class Effect>
void add_to_index(MechanicIndex& index, const MechanicOf<Effect>& mechanic, RuleSource source) {
    for (const TriggerOf<Effect>& trigger : mechanic.triggers) {
        (trigger.is_instant ? index.instant : index.queued)[trigger.on] |= slot_of(source);
        if (trigger.of.whom != Whom::self) index.overheard.insert(trigger.on);
    }
    for (const Modifier& modifier : mechanic.modifiers) {
        index.modified[modifier.stat] |= slot_of(source);
        index.modifying |= slot_of(source);
        if (modifier.to.whom != Whom::self) index.by_aura[modifier.stat] |= slot_of(source);
    }
    if (mechanic.is_standard) return;
    index.is_used = true;
    if (!mechanic.triggers.empty() || !mechanic.modifiers.empty()) index.has_own_rules = true;
}

/// Fills in the `index`, and gives each status its bits. Returns how many of the statuses fit.
template <class Effect, class Tile>
std::size_t index_rulebook(Rulebook<Effect, Tile>& book) {
    MechanicIndex& index = book.index = {};
    index.is_used = !book.counters.empty();
    book.for_each_mechanic([&](const MechanicOf<Effect>& mechanic, RuleSource source) {
        add_to_index(index, mechanic, source);
    });
    BitField last;
    std::size_t fitted = 0;
    for (StatusOf<Effect>& status : book.statuses) {
        const BitField stacks = last.next(status.most);
        const BitField turns = stacks.next(status.turns);
        last = status.turns > 0 ? turns : stacks;
        if (last.end() > StatusCounts::bits) break;
        status.stacks_field = stacks;
        status.turns_field = turns;
        std::fill(book.status_of_bit.begin() + stacks.offset,
                  book.status_of_bit.begin() + last.end(), StatusId(fitted));
        if (status.is_guard) index.guards.set(stacks, -1);
        if (status.turns > 0) index.timed.set(stacks, -1);
        ++fitted;
    }
    return fitted;
}

/// A trait, a status or a tile as one piece has it.
template <class Effect>
struct HeldOf {
    const MechanicOf<Effect>& mechanic;
    RuleSource source;
    int stacks = 0;
    std::size_t spot = 0;  ///< Which cell or shape of the board, for a tile.
};

}  // namespace sortie
