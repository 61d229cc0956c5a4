#pragma once

#include <string>

#include "rules/gridless/state.hpp"
#include "ui/theme.hpp"

namespace sortie::game {

/// A gridless piece as it is drawn in one frame.
struct Token {
    gridless::Piece piece;
    std::string art;
    ui::Vec2 position;  ///< In metres.
    platform::ImageStyle style;
};

/// The piece at rest, facing its nearest foe.
Token token_of(const gridless::Scenario& scenario, const gridless::State& scene,
               const gridless::Piece& piece);

std::string art_of(const gridless::Scenario& scenario, const gridless::Piece& piece);
ui::Colour colour_of(gridless::Side side);
ui::Colour colour_of(gridless::Status status);
std::string_view status_text(gridless::Status status);

}  // namespace sortie::game
