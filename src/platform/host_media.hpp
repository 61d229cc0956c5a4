#pragma once

#include "platform/canvas.hpp"
#include "platform/own_media.hpp"
#include "platform/pixels.hpp"
#include "platform/recording.hpp"

// What a browser does by itself, and the desktop with a library. `apps/web/host_media.cpp`
// and the subfolders here each define `draw_svg`, `chinese_font` and `decode_sound`.

namespace sortie::platform {

/// Fills these clear pixels, which have its shape. It loads no other file.
void draw_svg(const OwnImage& image, Pixels& pixels);

/// The file with the characters of the shipped Chinese text. A browser fetches it when it is first
/// asked for, and until `reload_fonts` it is then empty.
std::string_view chinese_font(Weight weight);

}  // namespace sortie::platform
