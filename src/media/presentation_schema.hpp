#pragma once

#include <cstdint>

#include "media/presentation.hpp"
#include "schema/fields.hpp"

namespace sortie {

/// Top-level keys of a pack.
Table<Presentation> presentation_fields();

/// The name of a built-in picture, or the path of one of the pack's own.
Codec<std::string> art_name(std::span<const std::string_view> built_in,
                            std::string_view source = "");
Codec<std::string> landscape_name();

/// Reads the files that the pack names, from its folder, and reports those that it cannot.
void load_media(Presentation& own, const Node& root, const std::string& folder, Reader& reader);
/// The same for the shipped pack of that name, whose files are in the program.
void load_shipped_media(Presentation& own, const Node& root, std::string_view pack, Reader& reader);

}  // namespace sortie
