#pragma once

#include <cstdint>

#include "formats/fields.hpp"
#include "formats/pack.hpp"

namespace sortie::formats {

/// Top-level keys of a pack.
Table<Presentation> presentation_fields();

enum class Subject : std::uint8_t { grid_unit, gridless_unit, landscape };

std::span<const std::string_view> built_in_pictures(Subject subject);

/// The name of a built-in picture, or the path of one of the pack's own.
Codec<std::string> picture(Subject subject);

/// Reads the files that the pack names, from its folder, and reports those that it cannot.
void load_media(Pack& pack, const Node& root, const std::string& folder, Reader& reader);

}  // namespace sortie::formats
