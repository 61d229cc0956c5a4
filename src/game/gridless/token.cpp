#include "game/gridless/token.hpp"

namespace sortie::game {

using namespace gridless;

Token token_of(const Scenario& scenario, const State& scene, const Piece& piece) {
    std::optional<Point> foe;
    for (const Piece& other : scene.pieces) {
        if (are_foes(piece.side, other.side) && (!foe || is_closer(piece.at, other.at, *foe)))
            foe = other.at;
    }
    Token token{
        piece, art_of(scenario, piece), in_metres(piece.at), {}, scenario.unit(piece.unit).radius};
    token.style.angle = foe ? (in_metres(*foe) - token.position).angle() : 0;
    if (piece.has_intent()) token.style.angle = in_metres(piece.intent.direction).angle();
    return token;
}

std::string art_of(const Scenario& scenario, const Piece& piece) {
    std::string own = "arena/" + folded(scenario.unit(piece.unit).art);
    if (platform::has_image(own)) return own;
    constexpr auto by_side = keyword_list("arena/scout", "arena/guard", "arena/drum");
    return std::string(by_side[static_cast<std::size_t>(piece.side)]);
}

std::string_view beacon_art(const Scenario& scenario) {
    return scenario.setup.ground == Floor::quarry ? "arena/beacon" : "arena/relay";
}

float beacon_size(const ArenaProjection& view, const Scenario& scenario) {
    // Among bodies it is smaller than they are, as it blocks nothing.
    return scenario.is_plain() ? view.piece_size() * 0.8F : std::clamp(view.scale(), 10.0F, 64.0F);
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

std::string_view status_text(Status status) {
    constexpr auto texts = keyword_list("empty", "contested", "held by blue", "held by red");
    return texts[static_cast<std::size_t>(status)];
}

}  // namespace sortie::game
