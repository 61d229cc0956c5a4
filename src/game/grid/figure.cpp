#include "game/grid/figure.hpp"

#include "game/grid/projection.hpp"
#include "ui/tween.hpp"

namespace sortie::game {
namespace {

using namespace grid;

/// An enemy with this much is a boss, or as good as one.
constexpr int large_hp = 6;

std::string_view art_for_role(const Content& content, const Unit& unit, Side side) {
    if (unit.cargo) return unit.pushable ? "crate" : "hauler";
    if (side == Side::neutral) return unit.explode > 0 ? "barrel" : "boulder";
    if (side == Side::enemy && unit.flying) return "stinger";
    const AimKind kind = unit.abilities.empty()
                             ? AimKind::melee
                             : content.abilities[unit.abilities.front().index()].kind;
    constexpr auto squad = keyword_list("bruiser", "lancer", "mortar");
    constexpr auto enemy = keyword_list("ripper", "stinger", "belcher");
    return (side == Side::squad ? squad : enemy)[static_cast<std::size_t>(kind) % squad.size()];
}

}  // namespace

std::string art_of(const Content& content, UnitId id, Side side) {
    const Unit& unit = content.units[id.index()];
    std::string own = "units/" + folded(unit.art);
    if (platform::has_image(own)) return own;
    return "units/" + std::string(art_for_role(content, unit, side));
}

std::string_view icon_of(const Ability& ability) {
    constexpr auto by_verb = keyword_list("", "", "pull", "swap", "throw", "repair", "shield",
                                          "frozen", "dash", "throw", "arrive", "fire", "smoke", "");
    if (ability.webs) return "webbed";
    for (const Effect& effect : ability.effects) {
        if (effect.verb == Verb::reshape)
            return effect.terrain == Terrain::water ? "flood" : "collapse";
        if (const auto icon = by_verb[static_cast<std::size_t>(effect.verb)]; !icon.empty())
            return icon;
    }
    return keyword(ability.kind);
}

ui::Colour colour_of(const Piece& piece) {
    if (piece.cargo) return ui::palette::amber;
    if (piece.side == Side::neutral) return piece.kept ? ui::palette::good : ui::palette::muted;
    return piece.side == Side::squad ? ui::palette::friendly : ui::palette::hostile;
}

Figure figure_of(const Scenario& scenario, const Piece& piece, float clock) {
    Figure figure{piece, art_of(scenario, piece), colour_of(piece), centre_of(piece.at), 0, {}};
    figure.is_large = piece.side == Side::enemy && scenario.unit(piece.unit).hp >= large_hp;
    figure.style.mirrored =
        piece.has_intent() ? faces_left(piece.intent.dir) : piece.side == Side::enemy;
    const float breath = ui::pulse(clock + static_cast<float>(piece.id.index()) * 0.37F, 1.7F);
    if (piece.frozen) return figure;
    if (scenario.unit(piece.unit).flying) {
        figure.lift = 2 + 6 * breath;
    } else if (piece.side != Side::neutral && !piece.acted) {
        figure.lift = 1.6F * breath;
    }
    return figure;
}

}  // namespace sortie::game
