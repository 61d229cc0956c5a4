#pragma once

#include "run/rules/journey.hpp"
#include "view/menus/frame.hpp"

namespace sortie::run {

/// Where the parts of a run's screens are.
struct RunLayout : Frame {
    // A compact page has a main part, and the squad under it or, sideways, to its right.
    static constexpr float side_width = 256;
    ui::Rect main() const {
        return {page().x, page().y, page().width - (is_upright() ? 0 : side_width + Flow::gap), 0};
    }
    ui::Rect side(float main_bottom) const {
        if (is_upright()) return {page().x, main_bottom, page().width, 0};
        return {page().right() - side_width, page().y, side_width, 0};
    }
    /// Members' cards, each of whose slots can be tapped.
    static std::vector<ui::Rect> take_members(Flow& flow, std::size_t count, std::size_t slots) {
        return flow.take(count, 290, std::max(40 + 60 * static_cast<float>(slots), 120.0F));
    }

    /// The row of the run's relics, which leaves `indent` free on its left.
    ui::Rect relics(float indent) const { return in_frame({24 + indent, 76, 844 - indent, 34}); }

    // The map.
    /// Whether the road runs down the page, where it has no room to run across.
    bool runs_down(const Map& map) const {
        return is_upright() || (is_compact() && page().width < 90 + 56 * rows_of(map));
    }
    ui::Rect chart(const Map& map) const {
        if (!is_compact()) return in_frame({12, 68, 896, 500});
        return Flow(page()).take(runs_down(map) ? 128 + down_pitch(map) * rows_of(map)
                                                : view().height - 16);
    }
    ui::Rect briefing() const { return in_frame({920, 68, 348, 640}); }
    ui::Rect parked(std::size_t index, std::size_t count) const {
        return column(in_frame({12, 580, 896, 128}), index, count);
    }
    /// Where the convoy enters a map.
    ui::Vec2 entrance(const Map& map) const {
        const ui::Rect area = chart(map);
        if (runs_down(map)) return area.at(area.width / 2 - 16, 78);
        return is_compact() ? area.at(34, area.height / 2 - 24) : area.at(56, area.height / 2 + 4);
    }
    ui::Vec2 stop(const Map& map, const Stop& stop) const {
        const auto lanes = static_cast<float>(std::count_if(
            map.begin(), map.end(), [&](const Stop& other) { return other.row == stop.row; }));
        const auto row = static_cast<float>(stop.row + 1);
        const float lane = static_cast<float>(stop.lane) - (lanes - 1) / 2;
        const ui::Rect area = chart(map);
        // A small sway keeps the stops from standing in ranks.
        const auto sway = static_cast<float>((stop.row * 5 + stop.lane * 3) % 4) * 7 - 10;
        if (runs_down(map))
            return entrance(map) +
                   ui::Vec2{lane * std::min(106.0F, (area.width - 24) / lanes) + sway / 2,
                            row * down_pitch(map) - (stop.kind == StopKind::boss ? 12.0F : 24.0F)};
        if (is_compact())
            return entrance(map) + ui::Vec2{row * (area.width - 78) / rows_of(map) + sway / 3,
                                            lane * std::min(84.0F, (area.height - 40) / lanes)};
        return entrance(map) +
               ui::Vec2{row * (area.width - 140) / rows_of(map) + sway, lane * 138 - sway / 2};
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

private:
    /// The whole road is in view, unless its stops would then touch.
    float down_pitch(const Map& map) const {
        return std::clamp((view().height - 146) / rows_of(map), 68.0F, 104.0F);
    }
    static float rows_of(const Map& map) { return static_cast<float>(map.back().row + 1); }
};

}  // namespace sortie::run
