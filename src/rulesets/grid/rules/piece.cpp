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

}  // namespace

Intent Intent::toward(AbilityId ability, Cell from, Cell to) {
    Intent intent;
    for (const Dir dir : all_dirs) {
        const int distance = steps_along(from, to, dir);
        const int aside = steps_along(from, to, to_the_right(dir));
        intent = {ability, dir, static_cast<std::uint8_t>(distance),
                  static_cast<std::int16_t>(aside)};
        if (aside > -distance && aside <= distance) break;  // Each diagonal goes to one way.
    }
    return intent;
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
    give_statuses(scenario.content, piece, placement.statuses);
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

// It needs no state, as the loader lets only a status change this, and only by a plain number.
bool flies(const Content& content, const Piece& piece) {
    int sum = content.units[piece.unit.index()].flying ? 1 : 0;
    bool is_grounded = false;
    content.for_each_status_of(piece, [&](StatusId, const StatusKind& status, int) {
        for (const Modifier& modifier : status.modifiers) {
            if (modifier.stat != Stat::flying) continue;
            sum += modifier.add.fixed;
            is_grounded = is_grounded || modifier.times.fixed == 0;
        }
    });
    return sum > 0 && !is_grounded;
}

}  // namespace sortie::grid
