#pragma once

#include <optional>

#include "media/presentation.hpp"

namespace sortie {

/// Times an MP3, and keeps only its frames, as decoders differ in which tags and padding they skip.
std::optional<std::string> inspect_mp3(MediaFile& file);

}  // namespace sortie
