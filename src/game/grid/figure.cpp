#include "game/grid/figure.hpp"

#include "game/grid/projection.hpp"
#include "ui/tween.hpp"

namespace sortie::game {
namespace {

using namespace grid;

std::string_view art_for_role(const Scenario& scenario, const Unit& unit, Side side) {
    if (unit.cargo) return unit.pushable ? "crate" : "hauler";
    if (side == Side::neutral) return unit.explode > 0 ? "barrel" : "boulder";
    if (side == Side::enemy && unit.flying) return "stinger";
    const AimKind kind =
        unit.abilities.empty() ? AimKind::melee : scenario.ability(unit.abilities.front()).kind;
    constexpr auto squad = keyword_list("bruiser", "lancer", "mortar");
    constexpr auto enemy = keyword_list("ripper", "stinger", "belcher");
    return (side == Side::squad ? squad : enemy)[static_cast<std::size_t>(kind)];
}

}  // namespace

std::string art_of(const Scenario& scenario, const Piece& piece) {
    const Unit& unit = scenario.unit(piece.unit);
    std::string own = "units/" + folded(unit.art);
    if (platform::has_image(own)) return own;
    return "units/" + std::string(art_for_role(scenario, unit, piece.side));
}

ui::Colour colour_of(const Scenario& scenario, const Piece& piece) {
    if (scenario.unit(piece.unit).cargo) return ui::palette::amber;
    if (piece.side == Side::neutral) return ui::palette::muted;
    return piece.side == Side::squad ? ui::palette::friendly : ui::palette::hostile;
}

Figure figure_of(const Scenario& scenario, const Piece& piece, float clock) {
    Figure figure{
        piece, art_of(scenario, piece), colour_of(scenario, piece), centre_of(piece.at), 0, {}};
    figure.style.mirrored =
        piece.has_intent() ? faces_left(piece.intent.dir) : piece.side == Side::enemy;
    const float breath = ui::pulse(clock + static_cast<float>(piece.id.index()) * 0.37F, 1.7F);
    if (scenario.unit(piece.unit).flying) {
        figure.lift = 2 + 6 * breath;
    } else if (piece.side != Side::neutral && !piece.acted) {
        figure.lift = 1.6F * breath;
    }
    return figure;
}

}  // namespace sortie::game
