#pragma once

#include <map>
#include <string>

#include "rulesets/grid/rules/state.hpp"
#include "rulesets/grid/view/rule_art.hpp"

namespace sortie::grid {

/// A piece as it is drawn in one frame.
struct PieceSprite {
    Piece piece;
    std::string art;
    ui::Colour colour;     ///< Of its side, or of cargo.
    ui::Vec2 position;     ///< Of its north-west cell, in board space.
    ui::Vec2 facing = {};  ///< In board space.
    float lift = 0;        ///< Above the ground, in art units.
    platform::ImageStyle style = {};
    std::array<bool, standard::statuses.size()> statuses{};  ///< Those that are drawn on it.
    bool is_large = false;
    bool is_ghost = false;  ///< Where a preview says that the piece would end up.

    float size() const { return piece.size; }
    ui::Vec2 middle() const { return position + ui::Vec2{0.5F, 0.5F} * (size() - 1); }
};

ui::Vec2 facing_of(const Aim& aim);
/// The way that each piece last moved or attacked, by the index of its id.
using Facings = std::map<std::size_t, ui::Vec2>;
/// Notes the event, if it turns a piece.
void turn_by(const Event& event, Facings& facings);

/// The piece at rest. It faces the way of its announced attack, if it has one.
PieceSprite sprite_of(const Scenario& scenario, const Piece& piece, float clock,
                      const Facings& facings = {});

/// The unit's own picture, or else a generated one that fits what it does.
std::string art_of(const Content& content, UnitId id, Side side);
inline std::string art_of(const Scenario& scenario, const Piece& piece) {
    return art_of(scenario.content, piece.unit, piece.side);
}
ui::Colour colour_of(const Piece& piece);

}  // namespace sortie::grid
