#pragma once

#include <string>

#include "rules/grid/state.hpp"
#include "ui/theme.hpp"

namespace sortie::game {

/// A piece as it is drawn in one frame.
struct Figure {
    grid::Piece piece;
    std::string art;
    ui::Colour colour;  ///< Of its side, or of cargo.
    ui::Vec2 position;  ///< In board space.
    float lift = 0;     ///< Above the ground, in art units.
    platform::ImageStyle style;
    bool is_large = false;
    bool is_ghost = false;  ///< Where a preview says that the piece would end up.
};

/// The piece at rest.
Figure figure_of(const grid::Scenario& scenario, const grid::Piece& piece, float clock);

/// The unit's own picture, or else a generated one that fits what it does.
std::string art_of(const grid::Content& content, UnitId id, grid::Side side);
inline std::string art_of(const grid::Scenario& scenario, const grid::Piece& piece) {
    return art_of(scenario.content, piece.unit, piece.side);
}
/// For the most telling of its effects, or else for its aim.
std::string_view icon_of(const grid::Ability& ability);
ui::Colour colour_of(const grid::Piece& piece);

/// Art faces right, and these two directions run to the left of the screen.
constexpr bool faces_left(grid::Dir dir) {
    return dir == grid::Dir::west || dir == grid::Dir::south;
}

}  // namespace sortie::game
