#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rulesets/gridless/rules/movement.hpp"
#include "rulesets/gridless/rules/rules.hpp"
#include "rulesets/gridless/view/projection.hpp"

namespace sortie::gridless {

/// A move toward the pointer.
struct PlannedMove {
    Move move;  ///< To the point, or to the farthest that is legal on the way to it.
    Walk way;
    int ap = 1;
    std::optional<Point> beyond = {};    ///< The point, if the move falls short of it.
    std::optional<Walk> whole_way = {};  ///< The way there, if there is one.
};

/// An ability, or else the unit's own shot.
using Weapon = std::optional<AbilityId>;
std::vector<Weapon> weapons_of(const Unit& unit);
Action attack_with(Weapon weapon, PieceId id, PieceId target);

/// The nearest piece whose picture is under the pointer, or null.
const Piece* piece_under(const Scenario& scenario, const State& scene, const ArenaProjection& view,
                         ui::Vec2 pointer, std::optional<PieceId> skipped = std::nullopt);

/// What a click in the arena does.
enum class Tool : std::uint8_t {
    move,  ///< On a foe, it attacks with the first weapon.
    aim,
    waypoint,
    ruler,
};

/// Which piece the player is commanding and with what tool, and so what a click in the arena means.
class GridlessOrders {
public:
    GridlessOrders(const Scenario& scenario, const State& state);

    /// Null only when the side to act has no piece left.
    const Piece* selected() const { return state_.find(selected_); }
    const State& state() const { return state_; }
    Tool tool() const { return tool_; }
    std::size_t weapon_index() const { return weapon_; }
    /// Of a piece that is selected.
    Weapon weapon() const;

    const std::vector<Point>& waypoints() const { return waypoints_; }
    /// Through the waypoints, if there are any.
    const std::optional<Walk>& way() const { return way_; }
    Length spent() const { return way_ ? way_->cost : 0; }
    /// Of a legal move. It is kept, so that a frame can ask again.
    std::optional<Walk> way_of(const Move& move) const;
    Point ruler_start() const { return ruler_start_; }

    /// The piece whose picture is under the pointer, other than the selected one.
    const Piece* piece_at(const ArenaProjection& view, ui::Vec2 pointer) const;
    /// Null if the pointer is on a piece or outside the arena, or the tool is not one that moves.
    const PlannedMove* move_to(const ArenaProjection& view, ui::Vec2 pointer) const;
    /// Works for some milliseconds on that, and says whether it is now known.
    bool works_out_move_to(const ArenaProjection& view, ui::Vec2 pointer) const;
    /// The action that a click asks for, legal or not. Nothing if it would select.
    std::optional<Action> action_at(const ArenaProjection& view, ui::Vec2 pointer) const;
    /// The point under the pointer, or the centre of a piece that is.
    std::optional<Point> mark_at(const ArenaProjection& view, ui::Vec2 pointer) const;

    void choose(PieceId id);
    /// The next piece with AP, if there is one. `by` is 1, or -1 for the one before.
    void select_next(int by = 1);
    /// Drops what was planned, and moves on from a piece that is spent or gone.
    void follow();

    /// Taking up the tool that is in hand puts it down.
    void toggle(Tool tool, std::size_t weapon = 0);
    /// False if the piece could not go on from there.
    bool add_waypoint(const PlannedMove& course);
    void measure_from(Point start) { ruler_start_ = start; }
    /// Puts the tool down, or else takes back a waypoint. False if there was neither.
    bool cancel();

private:
    Action aim_at_piece(const Piece& target) const;
    std::optional<Action> aim_at(const ArenaProjection& view, ui::Vec2 pointer) const;
    std::optional<Point> goal_at(const ArenaProjection& view, ui::Vec2 pointer) const;
    std::optional<PlannedMove> plot(Point wanted) const;
    void set_waypoints(std::vector<Point> waypoints);

    const Scenario& scenario_;
    const State& state_;
    PieceId selected_{UINT16_MAX};
    Tool tool_ = Tool::move;
    std::size_t weapon_ = 0;
    std::vector<Point> waypoints_;
    std::optional<Walk> way_;
    Point ruler_start_;
    // A frame asks for the same course many times.
    mutable std::optional<Point> plotted_for_;
    mutable std::optional<PlannedMove> plotted_;
    mutable PathCache paths_;
};

}  // namespace sortie::gridless
