#pragma once

#include <string>

#include "rulesets/grid/rules/state.hpp"
#include "ui/theme.hpp"

namespace sortie::grid {

/// A piece as it is drawn in one frame.
struct PieceSprite {
    Piece piece;
    std::string art;
    ui::Colour colour;  ///< Of its side, or of cargo.
    ui::Vec2 position;  ///< In board space.
    float lift = 0;     ///< Above the ground, in art units.
    platform::ImageStyle style = {};
    bool is_large = false;
    bool is_ghost = false;  ///< Where a preview says that the piece would end up.
};

/// The piece at rest.
PieceSprite sprite_of(const Scenario& scenario, const Piece& piece, float clock);

/// The unit's own picture, or else a generated one that fits what it does.
std::string art_of(const Content& content, UnitId id, Side side);
inline std::string art_of(const Scenario& scenario, const Piece& piece) {
    return art_of(scenario.content, piece.unit, piece.side);
}
/// For the most telling of its effects, or else for its aim.
std::string_view icon_of(const Ability& ability);
ui::Colour colour_of(const Piece& piece);
ui::Colour colour_of(Status status);

/// Art faces right, and these two directions run to the left of the screen.
constexpr bool faces_left(Dir dir) { return dir == Dir::west || dir == Dir::south; }

}  // namespace sortie::grid
