#pragma once

#include <string>

#include "game/gridless/projection.hpp"
#include "rules/gridless/state.hpp"

namespace sortie::game {

/// A gridless piece as it is drawn in one frame.
struct Token {
    gridless::Piece piece;
    std::string art;
    ui::Vec2 position;  ///< In metres.
    platform::ImageStyle style;
    gridless::Length radius = 0;
};

/// The piece at rest, facing along its intent, or else its nearest foe.
Token token_of(const gridless::Scenario& scenario, const gridless::State& scene,
               const gridless::Piece& piece);

std::string art_of(const gridless::Scenario& scenario, const gridless::Piece& piece);
std::string_view beacon_art(const gridless::Scenario& scenario);
float beacon_size(const ArenaProjection& view, const gridless::Scenario& scenario);
ui::Colour colour_of(gridless::Side side);
ui::Colour colour_of(gridless::Status status);
std::string_view status_text(gridless::Status status);

}  // namespace sortie::game
