#pragma once

#include <optional>
#include <string>

#include "media/presentation.hpp"

namespace sortie {

/// Times a WAV, Ogg or MP3 file by its headers, whatever its name says that it is. An MP3 is cut
/// down to its frames. On failure, returns the rest of a sentence that starts with the file's name.
std::optional<std::string> inspect_sound(MediaFile& file);

}  // namespace sortie
