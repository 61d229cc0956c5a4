#include "game/gridless/token.hpp"

#include "game/gridless/projection.hpp"

namespace sortie::game {

using namespace gridless;

Token token_of(const Scenario& scenario, const State& scene, const Piece& piece) {
    std::optional<Point> foe;
    for (const Piece& other : scene.pieces) {
        if (other.side != piece.side && (!foe || is_closer(piece.at, other.at, *foe)))
            foe = other.at;
    }
    Token token{piece, art_of(scenario, piece), in_metres(piece.at), {}};
    token.style.angle = foe ? (in_metres(*foe) - token.position).angle() : 0;
    return token;
}

std::string art_of(const Scenario& scenario, const Piece& piece) {
    std::string own = "arena/" + folded(scenario.unit(piece.unit).art);
    if (platform::has_image(own)) return own;
    return piece.side == Side::blue ? "arena/scout" : "arena/guard";
}

ui::Colour colour_of(Side side) {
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
