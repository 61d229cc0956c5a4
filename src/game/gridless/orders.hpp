#pragma once

#include <optional>

#include "game/gridless/projection.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::game {

/// A straight move toward the pointer.
struct Route {
    gridless::Point wanted;
    gridless::Point end;  ///< `wanted`, or the farthest legal point on the way to it.

    bool falls_short() const { return end != wanted; }
};

/// The nearest piece whose picture is under the pointer, or null.
const gridless::Piece* piece_under(const gridless::State& scene, const ArenaProjection& view,
                                   ui::Vec2 pointer,
                                   std::optional<PieceId> passed_over = std::nullopt);

/// Which blue piece the player is commanding, and so what a click in the arena means.
class GridlessOrders {
public:
    GridlessOrders(const gridless::Scenario& scenario, const gridless::State& state);

    /// Null only when no blue piece is left.
    const gridless::Piece* selected() const { return state_.find(selected_); }

    /// The piece whose picture is under the pointer, other than the selected one.
    const gridless::Piece* piece_at(const ArenaProjection& view, ui::Vec2 pointer) const;
    /// Nothing if the pointer is on a piece or outside the arena.
    std::optional<Route> route_to(const ArenaProjection& view, ui::Vec2 pointer) const;
    /// The action that a click asks for, legal or not. Nothing if it would select.
    std::optional<gridless::Action> action_at(const ArenaProjection& view, ui::Vec2 pointer) const;

    void choose(PieceId id);
    /// The next blue piece with AP, if there is one. `by` is 1, or -1 for the one before.
    void select_next(int by = 1);
    /// Moves on from a piece that is spent or gone.
    void follow();

private:
    const gridless::Scenario& scenario_;
    const gridless::State& state_;
    PieceId selected_{gridless::max_pieces};
};

}  // namespace sortie::game
