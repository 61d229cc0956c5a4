#pragma once

#include <string>

#include "rulesets/gridless/rules/state.hpp"
#include "rulesets/gridless/view/projection.hpp"

namespace sortie::gridless {

/// A gridless piece as it is drawn in one frame.
struct Token {
    Piece piece;
    std::string art;
    ui::Vec2 position;  ///< In metres.
    platform::ImageStyle style;
    Length radius = 0;
};

/// The piece at rest, facing along its intent, or else its nearest foe.
Token token_of(const Scenario& scenario, const State& scene, const Piece& piece);

std::string art_of(const Scenario& scenario, const Piece& piece);
std::string_view beacon_art(const Scenario& scenario);
float beacon_size(const ArenaProjection& view, const Scenario& scenario);
ui::Colour colour_of(Side side);
ui::Colour colour_of(Status status);
std::string status_text(Status status);
std::string name_of(const Objective& objective);

/// Whether an arena has so little in it that every label has room.
inline bool is_sparse(const Scenario& scenario) {
    return scenario.piece_count() <= 4 && scenario.setup.terrain.empty();
}

}  // namespace sortie::gridless
