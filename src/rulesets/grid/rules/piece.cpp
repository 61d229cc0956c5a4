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

Piece new_piece(const Scenario& scenario, PieceId id, Side side, Cell at) {
    Piece piece;
    piece.id = id;
    piece.unit = scenario.unit_of(id);
    piece.side = side;
    piece.at = at;
    piece.cargo = scenario.unit(piece.unit).cargo;
    piece.kept = scenario.is_kept(id);
    piece.hp = static_cast<std::int16_t>(scenario.unit(piece.unit).hp);
    return piece;
}

Piece place(const Scenario& scenario, PieceId id) {
    const Placement& placement = scenario.placement(id);
    Piece piece = new_piece(scenario, id, placement.side, placement.at);
    if (placement.hp) piece.hp = static_cast<std::int16_t>(*placement.hp);
    for (const Status status : placement.statuses) piece.set(status, 1);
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

}  // namespace sortie::grid
