#pragma once

#include "platform/own_media.hpp"
#include "platform/pixels.hpp"

namespace sortie::platform {

/// The picture decoded, and cut to the part that is shown. An SVG is made fine enough for this
/// width. Empty if it cannot be decoded.
Pixels master_of(const OwnImage& image, int width);

/// The same for each frame of a sheet. All are cut alike, so that what stands still in them does so
/// on the screen.
std::vector<Pixels> masters_of(const OwnImage& image, int width);

/// The master in its frame, which is this wide unless it is to be stretched anyway. `base` is for a
/// tile.
Pixels fitted(const Pixels& master, const OwnImage& image, int width, SDL_Surface* base);

}  // namespace sortie::platform
