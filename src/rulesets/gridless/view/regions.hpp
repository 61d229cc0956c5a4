#pragma once

#include <optional>
#include <utility>

#include "rulesets/gridless/geometry/region.hpp"
#include "rulesets/gridless/rules/state.hpp"
#include "rulesets/gridless/view/projection.hpp"

namespace sortie::gridless {

/// Asks the rules for regions, and keeps the last few, as a frame seldom needs a new one. A
/// reference lasts until the next call.
class Regions {
public:
    explicit Regions(const Scenario& scenario) : scenario_(scenario) {}

    /// A large one is not whole at first, and grows as they `advance`.
    const Region& reach(const State& state, const Piece& piece, Point from, Length budget);
    /// Out to the arena's edges.
    const Region& sight(Point from);

    bool is_finished() const { return unfinished() == nullptr; }
    /// For about half a frame.
    void advance();

private:
    struct Reach {
        PieceId id;
        Point from;
        Length budget = 0;
        std::unique_ptr<ReachSearch> search;
    };

    ReachSearch* unfinished() const;

    const Scenario& scenario_;
    State state_;
    std::vector<Reach> reaches_;  ///< The last to be asked for comes first.
    std::optional<std::pair<Point, Region>> sight_;
};

void draw_region(ui::Canvas& canvas, const ArenaProjection& view, const Region& region,
                 ui::Colour inside, float width, ui::Colour outline);
/// Darkens all that lies beyond a region of sight.
void shade_unseen(ui::Canvas& canvas, const ArenaProjection& view, const Region& sight);

}  // namespace sortie::gridless
