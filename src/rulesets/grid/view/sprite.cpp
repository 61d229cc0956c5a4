#include "rulesets/grid/view/sprite.hpp"

#include "rulesets/grid/format/schema.hpp"
#include "rulesets/grid/view/projection.hpp"
#include "ui/tween.hpp"
#include "view/looks/looks.hpp"

namespace sortie::grid {
namespace {

/// An enemy with this much is a boss, or as good as one.
constexpr int large_hp = 6;

looks::Arms arms_of(const Content& content, const Unit& unit) {
    using looks::Arms;
    // A pack that has faults may name an ability that it lacks.
    if (unit.abilities.empty() || unit.abilities.front().index() >= content.abilities.size())
        return Arms::none;
    constexpr std::array by_aim{Arms::melee, Arms::gun,  Arms::artillery,
                                Arms::beam,  Arms::none, Arms::gun};
    return by_aim[static_cast<std::size_t>(content.abilities[unit.abilities.front().index()].kind)];
}

}  // namespace

std::string art_of(const Content& content, UnitId id, Side side) {
    using looks::Allegiance;
    const Unit& unit = content.units[id.index()];
    const Allegiance fighter = side == Side::squad ? Allegiance::friendly : Allegiance::hostile;
    return picture_for(
        unit.art,
        {unit.id, side == Side::neutral ? Allegiance::neutral : fighter, arms_of(content, unit),
         unit.hp, unit.move > 0, unit.flying, unit.cargo, unit.explode > 0},
        looks::View::isometric, built_in_pictures);
}

ui::Colour colour_of(const Piece& piece) {
    if (piece.cargo) return ui::palette::amber;
    if (piece.side == Side::neutral) return piece.kept ? ui::palette::good : ui::palette::muted;
    return piece.side == Side::squad ? ui::palette::friendly : ui::palette::hostile;
}

ui::Vec2 facing_of(const Aim& aim) {
    return offset_of(aim.dir) * aim.distance.value_or(1) +
           offset_of(to_the_right(aim.dir)) * aim.aside;
}

void turn_by(const Event& event, Facings& facings) {
    if (const auto* move = std::get_if<Moved>(&event); move != nullptr && move->path.size() > 1)
        facings[move->id.index()] =
            centre_of(move->path.back()) - centre_of(move->path[move->path.size() - 2]);
    if (const auto* attack = std::get_if<Attacked>(&event);
        attack != nullptr && attack->from != attack->to)
        facings[attack->id.index()] =
            centre_of(attack->to) -
            centre_of(Body{attack->from, attack->size}.nearest_to(attack->to));
}

PieceSprite sprite_of(const Scenario& scenario, const Piece& piece, float clock,
                      const Facings& facings) {
    PieceSprite sprite{piece, art_of(scenario, piece), colour_of(piece), centre_of(piece.at)};
    sprite.is_large = piece.side == Side::enemy && scenario.unit(piece.unit).hp >= large_hp;
    sprite.facing = offset_of(piece.side == Side::enemy ? Dir::west : Dir::east);
    if (const auto turned = facings.find(piece.id.index()); turned != facings.end())
        sprite.facing = turned->second;
    if (piece.has_intent()) sprite.facing = facing_of(piece.intent.aim());
    const float breath = ui::pulse(clock + static_cast<float>(piece.id.index()) * 0.37F, 1.7F);
    for (std::size_t i = 0; i < sprite.statuses.size(); ++i)
        sprite.statuses[i] = has_status(scenario.content, piece, StatusId(i));
    if (sprite.statuses[standard::frozen.index()]) return sprite;
    if (flies(scenario.content, piece)) {
        sprite.lift = 2 + 6 * breath;
    } else if (piece.side != Side::neutral && !piece.acted) {
        sprite.lift = 1.6F * breath;
    }
    return sprite;
}

}  // namespace sortie::grid
