#pragma once

#include "platform/own_media.hpp"

// A pack's pictures, as a game for Windows needs them. None of this needs a display.

namespace sortie::platform {

/// The picture in a square, as RGBA from the top row down.
std::string icon_pixels(OwnImage image, int side);

/// An SVG of this size that holds only a PNG of what the image shows, and so looks the same to any
/// renderer. Empty if it cannot be made.
std::string predrawn_svg(const OwnImage& image, double width, double height);
constexpr std::string_view predrawn_mark = "predrawn-by-sortie";

}  // namespace sortie::platform
