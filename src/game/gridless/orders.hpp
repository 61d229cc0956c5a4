#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/gridless/projection.hpp"
#include "rules/gridless/movement.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::game {

/// A move toward the pointer.
struct Course {
    gridless::Move move;  ///< To the point, or to the farthest that is legal on the way to it.
    gridless::Walk way;
    int ap = 1;
    std::optional<gridless::Point> beyond = {};    ///< The point, if the move falls short of it.
    std::optional<gridless::Walk> whole_way = {};  ///< The way there, if there is one.
};

/// An ability, or else the unit's own shot.
using Weapon = std::optional<gridless::AbilityId>;
std::vector<Weapon> weapons_of(const gridless::Unit& unit);
gridless::Action attack_with(Weapon weapon, PieceId id, PieceId target);

/// The nearest piece whose picture is under the pointer, or null.
const gridless::Piece* piece_under(const gridless::Scenario& scenario, const gridless::State& scene,
                                   const ArenaProjection& view, ui::Vec2 pointer,
                                   std::optional<PieceId> passed_over = std::nullopt);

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
    GridlessOrders(const gridless::Scenario& scenario, const gridless::State& state);

    /// Null only when the side to act has no piece left.
    const gridless::Piece* selected() const { return state_.find(selected_); }
    Tool tool() const { return tool_; }
    std::size_t weapon_index() const { return weapon_; }
    /// Of a piece that is selected.
    Weapon weapon() const;

    const std::vector<gridless::Point>& waypoints() const { return waypoints_; }
    /// What the way through them costs.
    gridless::Length spent() const { return spent_; }
    gridless::Point ruler_start() const { return ruler_start_; }

    /// The piece whose picture is under the pointer, other than the selected one.
    const gridless::Piece* piece_at(const ArenaProjection& view, ui::Vec2 pointer) const;
    /// Null if the pointer is on a piece or outside the arena, or the tool is not one that moves.
    const Course* course_to(const ArenaProjection& view, ui::Vec2 pointer) const;
    /// The action that a click asks for, legal or not. Nothing if it would select.
    std::optional<gridless::Action> action_at(const ArenaProjection& view, ui::Vec2 pointer) const;
    /// The point under the pointer, or the centre of a piece that is.
    std::optional<gridless::Point> mark_at(const ArenaProjection& view, ui::Vec2 pointer) const;

    void choose(PieceId id);
    /// The next piece with AP, if there is one. `by` is 1, or -1 for the one before.
    void select_next(int by = 1);
    /// Drops what was planned, and moves on from a piece that is spent or gone.
    void follow();

    /// Taking up the tool that is in hand puts it down.
    void toggle(Tool tool, std::size_t weapon = 0);
    /// False if the piece could not go on from there.
    bool add_waypoint(const Course& course);
    void measure_from(gridless::Point start) { ruler_start_ = start; }
    /// Puts the tool down, or else takes back a waypoint. False if there was neither.
    bool cancel();

private:
    gridless::Action aim_at_piece(const gridless::Piece& target) const;
    std::optional<gridless::Action> aim_at(const ArenaProjection& view, ui::Vec2 pointer) const;
    std::optional<Course> plot(gridless::Point wanted) const;
    void set_waypoints(std::vector<gridless::Point> waypoints);

    const gridless::Scenario& scenario_;
    const gridless::State& state_;
    PieceId selected_{gridless::max_pieces};
    Tool tool_ = Tool::move;
    std::size_t weapon_ = 0;
    std::vector<gridless::Point> waypoints_;
    gridless::Length spent_ = 0;
    gridless::Point ruler_start_;
    // A frame asks for the same course many times.
    mutable std::optional<gridless::Point> plotted_for_;
    mutable std::optional<Course> plotted_;
};

}  // namespace sortie::game
