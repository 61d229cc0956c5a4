#pragma once

#include <string>

#include "audio/music.hpp"
#include "ui/theme.hpp"

namespace sortie::game {

/// What drifts through a region's air.
struct Weather {
    ui::Colour colour;
    ui::Vec2 wind;     ///< In units a second.
    float streak = 0;  ///< How many seconds of its way a speck shows; 0 for a glowing dot.
    float sway = 0;
};

/// The look and the music of a region.
struct Landscape {
    std::string_view name;
    ui::Colour cliff;
    ui::Colour light;
    Weather weather;
    audio::Theme theme;

    /// `ground-1` as `tiles/marsh/ground-1`.
    std::string tile(std::string_view picture) const {
        return "tiles/" + std::string(name) + "/" + std::string(picture);
    }
};

/// The desert, unless the `art` key names another.
Landscape landscape_named(std::string_view art);

/// Covers the window with the region's skyline and its weather.
void draw_backdrop(ui::Canvas& canvas, ui::Vec2 size, const Landscape& land, float clock);

/// The same with the convoy at dusk, seen in this `light`.
void draw_title_backdrop(ui::Canvas& canvas, ui::Vec2 size, ui::Colour light, float clock);

}  // namespace sortie::game
