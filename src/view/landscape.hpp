#pragma once

#include <map>
#include <optional>
#include <string>

#include "audio/music.hpp"
#include "ui/theme.hpp"

namespace sortie {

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
    std::string own = {};  ///< Where a pack's own pictures for it would be.

    /// `ground-1` as `tiles/marsh/ground-1`, or as the pack's own ground.
    std::string tile(std::string_view picture) const;
};

/// The desert, unless the `art` key names another.
Landscape landscape_named(std::string_view art);

/// Of the frame that a pack's logo is fitted into.
constexpr float logo_aspect = 4.5F;

struct OwnScenery {
    std::string landscape = {};  ///< Behind its menus if it has no backdrop, and in its demos.
    // The `art` of a demo's dummies, and of its money. Empty if the pack has none to offer.
    std::string friend_art = {};
    std::string foe_art = {};
    std::string money_art = {};
    /// The built-in landscape that each of the pack's is like, by its folded id.
    std::map<std::string, std::string> likes = {};
};
/// Nothing for the shipped game.
void set_own_scenery(std::optional<OwnScenery> scenery);
/// What the names of a pack's own pictures for this `art` start with.
std::string own_tiles(std::string_view art);

/// Covers the window with the region's skyline and its weather.
void draw_backdrop(ui::Canvas& canvas, ui::Vec2 size, const Landscape& land, float clock);

/// The same with the convoy at dusk, or with a pack's own backdrop, seen in this `light`.
void draw_title_backdrop(ui::Canvas& canvas, ui::Vec2 size, ui::Colour light, float clock);

/// Null unless the game is a pack's own, in which the shipped game's units have no place.
const OwnScenery* pack_scenery();

}  // namespace sortie
