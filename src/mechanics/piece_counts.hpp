#pragma once

#include <cstdint>

#include "mechanics/rulebook.hpp"
#include "sortie/parts/hash.hpp"

// A piece's statuses, which are in its `counts`, and its cooldowns, which are in its `cooling`.

namespace sortie {

template <class Content, class Piece>
int stacks_of(const Content& content, const Piece& piece, StatusId status) {
    return piece.counts.get(content[status].stacks_field);
}
template <class Content, class Piece>
bool has_status(const Content& content, const Piece& piece, StatusId status) {
    return stacks_of(content, piece, status) > 0;
}
template <class Content, class Piece>
int turns_left(const Content& content, const Piece& piece, StatusId status) {
    return piece.counts.get(content[status].turns_field);
}
template <class Content, class Piece>
void set_stacks(const Content& content, Piece& piece, StatusId status, int stacks, int turns = 0) {
    piece.counts.set(content[status].stacks_field, stacks);
    piece.counts.set(content[status].turns_field, turns);
}

/// As an encounter lists them: once for each stack.
template <class Content, class Piece>
void give_statuses(const Content& content, Piece& piece, const std::vector<StatusId>& statuses) {
    for (const StatusId status : statuses) {
        const int stacks = std::min(stacks_of(content, piece, status) + 1, content[status].most);
        set_stacks(content, piece, status, stacks, content[status].turns);
    }
}

template <class Unit>
bool is_immune(const Unit& unit, RuleSource source) {
    return std::find(unit.immune.begin(), unit.immune.end(), source) != unit.immune.end();
}

/// The turns to wait, which include the turn of the use, for each ability that has a cooldown.
using Cooldowns = PackedCounts<1>;
constexpr unsigned cooldown_bits = 4;
constexpr int max_cooldown = 14;
constexpr std::size_t max_cooling_abilities = Cooldowns::bits / cooldown_bits;

/// For an ability with a cooldown that the piece's unit has.
template <class Scenario, class Piece>
BitField cooldown_field(const Scenario& scenario, const Piece& piece, AbilityId ability) {
    BitField field{0, cooldown_bits};
    for (const AbilityId earlier : scenario.unit(piece.unit).abilities) {
        if (earlier == ability) break;
        if (scenario.ability(earlier).cooldown > 0) field.offset += cooldown_bits;
    }
    return field;
}
template <class Scenario, class Piece>
int turns_to_wait(const Scenario& scenario, const Piece& piece, AbilityId ability) {
    if (scenario.ability(ability).cooldown == 0) return 0;
    return piece.cooling.get(cooldown_field(scenario, piece, ability));
}
template <class Scenario, class Piece>
bool is_cooling(const Scenario& scenario, const Piece& piece, AbilityId ability) {
    return turns_to_wait(scenario, piece, ability) > 0;
}
template <class Scenario, class Piece>
void set_turns_to_wait(const Scenario& scenario, Piece& piece, AbilityId ability, int turns) {
    piece.cooling.set(cooldown_field(scenario, piece, ability), turns);
}
inline void cool_down(Cooldowns& cooling) {
    for (BitField field{0, cooldown_bits}; field.offset < Cooldowns::bits && !cooling.empty();
         field.offset = field.end())
        cooling.set(field, std::max(cooling.get(field) - 1, 0));
}

/// So that a turn cannot go on for ever.
constexpr unsigned max_refreshes = 3;

/// It leaves the standard statuses to the ruleset.
template <class Content, class Piece>
void hash_counts(Hasher& hasher, const Content& content, const Piece& piece) {
    hasher.number("refreshes", piece.refreshes);
    hasher.number("cooling", piece.cooling.words()[0]);
    content.for_each_status_of(piece, [&](StatusId id, const auto& status, int stacks) {
        if (status.is_standard) return;
        hasher.text("status", status.id);
        hasher.number("stacks", stacks);
        hasher.number("turns", turns_left(content, piece, id));
    });
}

}  // namespace sortie
