#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "game/gridless/projection.hpp"
#include "rules/gridless/space/region.hpp"
#include "rules/gridless/state.hpp"

namespace sortie::game {

/// Asks the rules for regions, and keeps the last few, as a frame seldom needs a new one. A
/// reference lasts until the next call.
class Regions {
public:
    explicit Regions(const gridless::Scenario& scenario) : scenario_(scenario) {}

    const gridless::Region& reach(const gridless::State& state, const gridless::Piece& piece,
                                  gridless::Point from, gridless::Length budget);
    /// Out to the arena's edges.
    const gridless::Region& sight(gridless::Point from);

private:
    struct Reach {
        PieceId id;
        gridless::Point from;
        gridless::Length budget = 0;
        gridless::Region region;
    };

    const gridless::Scenario& scenario_;
    gridless::State state_;
    std::deque<Reach> reaches_;
    std::optional<std::pair<gridless::Point, gridless::Region>> sight_;
};

void fill_region(ui::Canvas& canvas, const ArenaProjection& view, const gridless::Region& region,
                 ui::Colour colour);
void stroke_region(ui::Canvas& canvas, const ArenaProjection& view, const gridless::Region& region,
                   float width, ui::Colour colour);
/// Darkens all that lies beyond a region of sight.
void shade_unseen(ui::Canvas& canvas, const ArenaProjection& view, const gridless::Region& sight);

}  // namespace sortie::game
