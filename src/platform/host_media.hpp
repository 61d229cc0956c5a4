#pragma once

#include "platform/own_media.hpp"
#include "platform/pixels.hpp"
#include "platform/recording.hpp"

// What a browser does by itself, and the desktop with a library. `platform/desktop/` and
// `apps/web/host_media.cpp` each define `draw_svg` and `decode_sound`.

namespace sortie::platform {

/// Fills these clear pixels, which have its shape. It loads no other file.
void draw_svg(const OwnImage& image, Pixels& pixels);

}  // namespace sortie::platform
