#pragma once

#include "ui/theme.hpp"

namespace sortie::ui {

/// A count out of a maximum, of which the last `at_stake` would be lost.
struct Gauge {
    int value = 0;
    int most = 0;
    int at_stake = 0;
    Colour colour = palette::cream;
    float blink = 1;  ///< How bright the part at stake is now, from 0 to 1.

    /// Of the marker at this index.
    Colour colour_of(int index) const;
};

/// A row of segments, or the figures where there are too many. `anchor` says where along its width
/// `at` is: 0 for its left end and 0.5 for its middle. Returns the area that it took.
Rect hp_bar(Canvas& canvas, const Gauge& gauge, Vec2 at, float anchor, float max_width = 64);

/// The same with diamonds, so that AP never looks like HP.
Rect ap_markers(Canvas& canvas, const Gauge& gauge, Vec2 at, float anchor);

/// A line with a dark edge and a head at its end. With a `dash`, the shaft marches as `phase`
/// grows.
void arrow(Canvas& canvas, const Path& line, float width, Colour colour, float dash = 0,
           float phase = 0);

}  // namespace sortie::ui
