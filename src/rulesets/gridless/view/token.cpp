#include "rulesets/gridless/view/token.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "rulesets/gridless/format/schema.hpp"
#include "view/looks/looks.hpp"

namespace sortie::gridless {

namespace {

looks::Arms arms_of(const Content& content, const Unit& unit) {
    using looks::Arms;
    constexpr Length arms_length = 2 * metre;
    // A pack that has faults may name an ability that it lacks.
    if (!unit.abilities.empty() && unit.abilities.front().index() < content.abilities.size()) {
        const Ability& first = content.abilities[unit.abilities.front().index()];
        if (first.kind == Flight::lob) return Arms::artillery;
        return first.range <= arms_length ? Arms::melee : Arms::gun;
    }
    if (unit.damage == 0) return Arms::none;
    return unit.range <= arms_length ? Arms::melee : Arms::gun;
}

}  // namespace

Token token_of(const Scenario& scenario, const State& scene, const Piece& piece) {
    const Piece* foe = nearest_foe(scene, piece);
    Token token{
        piece, art_of(scenario, piece), in_metres(piece.at), {}, scenario.unit(piece.unit).radius};
    token.style.angle = foe != nullptr ? (in_metres(foe->at) - token.position).angle() : 0;
    if (piece.has_intent()) token.style.angle = in_metres(piece.intent.direction).angle();
    return token;
}

std::string art_of(const Scenario& scenario, const Piece& piece) {
    const Unit& unit = scenario.unit(piece.unit);
    using looks::Allegiance;
    constexpr std::array by_side{Allegiance::friendly, Allegiance::hostile, Allegiance::neutral};
    return picture_for(
        unit.art,
        {unit.id, by_side[static_cast<std::size_t>(piece.side)], arms_of(scenario.content, unit),
         unit.hp, unit.move > 0, false, false, unit.explode.has_value()},
        looks::View::overhead, built_in_pictures);
}

std::string_view beacon_art(const Scenario& scenario) {
    return scenario.setup.ground == Floor::quarry ? "arena/beacon" : "arena/relay";
}

float beacon_size(const ArenaProjection& view, const Scenario& scenario) {
    // Among bodies it is smaller than they are, as it blocks nothing.
    return is_sparse(scenario) ? view.piece_size() * 0.8F : std::clamp(view.scale(), 10.0F, 64.0F);
}

ui::Colour colour_of(Side side) {
    if (side == Side::neutral) return ui::palette::dust;
    return side == Side::blue ? ui::palette::friendly : ui::palette::hostile;
}

ui::Colour colour_of(Status status) {
    const std::array colours{ui::palette::cream, ui::palette::amber, ui::palette::friendly,
                             ui::palette::warning};
    return colours[static_cast<std::size_t>(status)];
}

std::string status_text(Status status) {
    constexpr std::array texts{
        tr_noop_in("objective", "empty"), tr_noop_in("objective", "contested"),
        tr_noop_in("objective", "held by blue"), tr_noop_in("objective", "held by red")};
    return tr_of(status, texts);
}

std::string name_of(const Objective& objective) { return capitalised(translated(objective.id)); }

}  // namespace sortie::gridless
