#include "rulesets/grid/rules/piece.hpp"

namespace sortie::grid {
namespace {

constexpr unsigned use_mask = max_uses;

/// Where in `Piece::spent` the ability's count is.
unsigned shift_of(const Scenario& scenario, const Piece& piece, AbilityId ability) {
    unsigned shift = 0;
    for (const AbilityId earlier : scenario.unit(piece.unit).abilities) {
        if (earlier == ability) break;
        if (scenario.ability(earlier).uses > 0) shift += std::bit_width(use_mask);
    }
    return shift;
}

constexpr unsigned cooling_bits = 4;

BitField cooling_field(const Scenario& scenario, const Piece& piece, AbilityId ability) {
    BitField field{0, cooling_bits};
    for (const AbilityId earlier : scenario.unit(piece.unit).abilities) {
        if (earlier == ability) break;
        if (scenario.ability(earlier).cooldown > 0) field.offset += cooling_bits;
    }
    return field;
}

}  // namespace

Intent Intent::of(const Aim& aim, Cell from) {
    Dir dir = aim.dir;
    int distance = aim.distance.value_or(0);
    int aside = aim.aside;
    for (std::size_t way = 0; aim.cell && way < all_dirs.size(); ++way) {
        dir = all_dirs[way];
        distance = steps_along(from, *aim.cell, dir);
        aside = steps_along(from, *aim.cell, to_the_right(dir));
        if (aside > -distance && aside <= distance) break;  // Each diagonal goes to one way.
    }
    return {aim.ability, dir, static_cast<std::uint8_t>(distance),
            static_cast<std::int16_t>(aside)};
}

void Piece::cool_down() {
    for (BitField field{0, cooling_bits}; field.offset < decltype(cooling)::bits;
         field.offset = field.end())
        cooling.set(field, std::max(cooling.get(field) - 1, 0));
}

Piece new_piece(const Scenario& scenario, PieceId id, Side side, Cell at) {
    Piece piece;
    piece.id = id;
    piece.unit = scenario.unit_of(id);
    piece.side = side;
    piece.at = at;
    piece.cargo = scenario.unit(piece.unit).cargo;
    piece.kept = scenario.is_kept(id);
    piece.hp = piece.max_hp = static_cast<std::int16_t>(scenario.unit(piece.unit).hp);
    piece.size = static_cast<std::uint8_t>(scenario.unit(piece.unit).size);
    return piece;
}

Piece place(const Scenario& scenario, PieceId id) {
    const Placement& placement = scenario.placement(id);
    Piece piece = new_piece(scenario, id, placement.side, placement.at);
    if (placement.hp) piece.hp = static_cast<std::int16_t>(*placement.hp);
    for (const Status status : placement.statuses) {
        const Content& content = scenario.content;
        if (is_built_in(status)) piece.set(status, 1);
        if (is_built_in(status)) continue;
        const int stacks = std::min(stacks_of(content, piece, status) + 1, content[status].most);
        set_stacks(content, piece, status, stacks, content[status].turns);
    }
    return piece;
}

int uses_left(const Scenario& scenario, const Piece& piece, AbilityId ability) {
    const unsigned spent = unsigned{piece.spent} >> shift_of(scenario, piece, ability) & use_mask;
    return scenario.ability(ability).uses - static_cast<int>(spent);
}

void set_uses_left(const Scenario& scenario, Piece& piece, AbilityId ability, int left) {
    const unsigned shift = shift_of(scenario, piece, ability);
    const auto spent = static_cast<unsigned>(scenario.ability(ability).uses - left);
    piece.spent = static_cast<std::uint16_t>((piece.spent & ~(use_mask << shift)) | spent << shift);
}

int turns_to_wait(const Scenario& scenario, const Piece& piece, AbilityId ability) {
    return piece.cooling.get(cooling_field(scenario, piece, ability));
}

void set_turns_to_wait(const Scenario& scenario, Piece& piece, AbilityId ability, int turns) {
    piece.cooling.set(cooling_field(scenario, piece, ability), turns);
}

void set_stacks(const Content& content, Piece& piece, Status status, int stacks, int turns) {
    if (is_built_in(status)) return piece.set(status, stacks);
    piece.counts.set(content[status].stacks_field, stacks);
    piece.counts.set(content[status].turns_field, turns);
}

}  // namespace sortie::grid
