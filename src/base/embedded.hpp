#pragma once

#include <string_view>

namespace sortie {

/// A file that the build copies into the program, so that it runs from any folder.
struct EmbeddedFile {
    std::string_view path;
    std::string_view bytes;
};

}  // namespace sortie
