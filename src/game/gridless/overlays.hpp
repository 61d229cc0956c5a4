#pragma once

#include <vector>

#include "game/gridless/labels.hpp"
#include "game/gridless/orders.hpp"
#include "game/gridless/regions.hpp"
#include "game/gridless/token.hpp"

namespace sortie::game {

/// What is drawn in the arena to explain where a piece can go and what it can hit.
class ArenaOverlays {
public:
    ArenaOverlays(ui::Canvas& canvas, const ArenaProjection& view,
                  const gridless::Scenario& scenario, Labels& labels, float clock)
        : canvas_(canvas), view_(view), scenario_(scenario), labels_(labels), clock_(clock) {}

    /// Where the piece can still go from `from`, having spent this much: for its next AP, and more
    /// faintly for all of its own, or as many as are wanted of a pool.
    void move_region(Regions& regions, const gridless::State& state, const gridless::Piece& piece,
                     gridless::Point from, gridless::Length spent, int ap_wanted);
    /// On the edge of a region that is a plain circle.
    void move_label(const gridless::Piece& piece);
    /// How far a piece of the other side moves and attacks, from where it stands.
    void reach(Regions& regions, const gridless::State& state, const gridless::Piece& piece);
    void range_ring(const gridless::Piece& piece, Weapon weapon);

    void course(const gridless::Piece& piece, const Course& course);
    void waypoints(const gridless::State& state, const gridless::Piece& piece,
                   const std::vector<gridless::Point>& points, bool with_path);
    /// The distance to a target that is being considered, legal or not.
    void aim_label(const gridless::Piece& piece, const gridless::Piece& target,
                   std::optional<int> ap_left);
    /// Marks each foe that `shooter` could hit, which may be a previewed position.
    void eligibility(const gridless::State& state, const gridless::Piece& shooter, Weapon weapon);
    /// Tells if the piece has cover there, from where the foes stand now.
    void shelter(const gridless::State& state, const gridless::Piece& piece);
    void ruler(const gridless::State& state, gridless::Point from, gridless::Point to);

    void terrain_label(const gridless::Feature& feature, ui::Vec2 pointer);
    void objective_labels(const gridless::State& scene, const gridless::State& foreseen);

    /// HP above a piece and AP below it. `after` is the piece as a preview leaves it, or null.
    void status(const Token& token, const gridless::Piece* after, bool with_ap);

private:
    float size_of(const gridless::Piece& piece) const;
    void brackets(const gridless::Piece& target) const;
    /// The radius on the screen within which a target's edge, or its centre, is in range.
    float ring_radius(const gridless::Piece& piece, gridless::Length range) const;

    ui::Canvas& canvas_;
    const ArenaProjection& view_;
    const gridless::Scenario& scenario_;
    Labels& labels_;
    float clock_;
};

}  // namespace sortie::game
