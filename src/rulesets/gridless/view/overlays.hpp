#pragma once

#include <vector>

#include "rulesets/gridless/view/labels.hpp"
#include "rulesets/gridless/view/orders.hpp"
#include "rulesets/gridless/view/regions.hpp"
#include "rulesets/gridless/view/token.hpp"

namespace sortie::gridless {

/// What is drawn in the arena to explain where a piece can go and what it can hit.
class ArenaOverlays {
public:
    ArenaOverlays(ui::Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                  Labels& labels, float clock)
        : canvas_(canvas), view_(view), scenario_(scenario), labels_(labels), clock_(clock) {}

    /// Where the piece can still go from `from`, having spent this much: for its next AP, and more
    /// faintly for all of its own, or as many as are wanted of a pool.
    void move_region(Regions& regions, const State& state, const Piece& piece, Point from,
                     Length spent, int ap_wanted);
    /// On the edge of a region that is a plain circle.
    void move_label(const State& state, const Piece& piece);
    /// How far a piece of the other side moves and attacks, from where it stands.
    void reach(Regions& regions, const State& state, const Piece& piece);
    void range_ring(const State& state, const Piece& piece, Weapon weapon);
    /// How far its traits and statuses reach.
    void auras(const State& state, const Piece& piece) const;

    void course(const Piece& piece, const PlannedMove& course);
    void waypoints(const std::vector<Point>& points, const std::optional<Walk>& way);
    /// The distance to a target that is being considered, legal or not.
    void aim_label(const Piece& piece, const Piece& target, std::optional<int> ap_left);
    /// Marks each foe that `shooter` could hit, which may be a previewed position.
    void eligibility(const State& state, const Piece& shooter, Weapon weapon);
    /// Tells if the piece has cover there, from where the foes stand now.
    void shelter(const State& state, const Piece& piece);
    void ruler(const State& state, Point from, Point to);

    void terrain_label(const Feature& feature, ui::Vec2 pointer);
    void objective_labels(const State& scene, const State& foreseen);

    /// HP above a piece and AP below it. `after` is the piece as a preview leaves it, or null.
    void status(const State& scene, const Token& token, const Piece* after, bool with_ap);

private:
    float size_of(const Piece& piece) const;
    void brackets(const Piece& target) const;
    /// The radius on the screen within which a target's edge, or its centre, is in range.
    float ring_radius(const Piece& piece, Length range) const;

    ui::Canvas& canvas_;
    const ArenaProjection& view_;
    const Scenario& scenario_;
    Labels& labels_;
    float clock_;
};

}  // namespace sortie::gridless
