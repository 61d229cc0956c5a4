#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "media/presentation.hpp"

// An SVG file as XML. Nothing here knows how one is drawn: that is for librsvg or a browser.

namespace sortie {

/// Measures the file, and rewrites it as strict XML that stands alone, which every renderer reads
/// alike. On failure, returns the rest of a sentence that starts with the file's name.
std::optional<std::string> normalise_svg(MediaFile& file);

/// The first other file that it links to for a picture or a shape. No renderer is let load one.
std::optional<std::string> link_in_svg(std::string_view text);

}  // namespace sortie
