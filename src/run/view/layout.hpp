#pragma once

#include "run/rules/journey.hpp"
#include "view/menus/frame.hpp"

namespace sortie::run {

/// Where the parts of a run's screens are.
struct RunLayout : Frame {
    // Choosing a run.
    ui::Rect squads() const { return in_frame({12, 92, 1256, 112}); }
    ui::Rect roster() const { return in_frame({12, 214, 1256, 292}); }
    ui::Rect difficulties() const { return in_frame({12, 544, 1256, 46}); }
    ui::Rect records() const { return {go_on().x - 172, go_on().y, 160, 48}; }
    ui::Rect seed() const { return in_frame({76, 657, 290, 48}); }
    ui::Rect new_seed() const { return in_frame({378, 657, 150, 48}); }

    /// The row of the run's relics, which leaves `indent` free on its left.
    ui::Rect relics(float indent) const { return in_frame({24 + indent, 76, 844 - indent, 34}); }

    // The map.
    ui::Rect chart() const { return in_frame({12, 68, 896, 500}); }
    ui::Rect briefing() const { return in_frame({920, 68, 348, 640}); }
    ui::Rect parked(std::size_t index, std::size_t count) const {
        return column(in_frame({12, 580, 896, 128}), index, count);
    }
    /// Where the convoy enters a map.
    ui::Vec2 entrance() const { return chart().at(56, chart().height / 2 + 4); }
    ui::Vec2 stop(const Map& map, const Stop& stop) const {
        const auto lanes = static_cast<float>(std::count_if(
            map.begin(), map.end(), [&](const Stop& other) { return other.row == stop.row; }));
        const float pitch = (chart().width - 140) / static_cast<float>(map.back().row + 1);
        // A small sway keeps the stops from standing in ranks.
        const auto sway = static_cast<float>((stop.row * 5 + stop.lane * 3) % 4) * 7 - 10;
        return entrance() +
               ui::Vec2{pitch * static_cast<float>(stop.row + 1) + sway,
                        (static_cast<float>(stop.lane) - (lanes - 1) / 2) * 138 - sway / 2};
    }

    // A shop.
    ui::Rect ware(std::size_t index, std::size_t count) const {
        if (count == 1) return in_frame({260, 240, 360, 240});
        return column(row(in_frame({12, 132, 856, 508}), index / 3, 2), index % 3, 3);
    }
    ui::Rect garage(std::size_t index, std::size_t count) const {
        return row(in_frame({884, 68, 384, 572}), index, count);
    }
    ui::Rect repair() const { return in_frame({12, 657, ui::grown(270), 48}); }
    ui::Rect shop_hint() const {
        return {repair().right() + 12, repair().y, go_on().x - repair().right() - 24, 48};
    }

    // The ending.
    ui::Rect story() const { return in_frame({300, 140, 680, 500}); }
    ui::Rect ending(std::size_t index) const {
        return column({story().x + 32, story().bottom() - 78, story().width - 64, 48}, index, 3);
    }
};

}  // namespace sortie::run
