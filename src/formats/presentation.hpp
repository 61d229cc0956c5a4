#pragma once

#include <string>

namespace sortie::formats {

/// How a pack looks and sounds, where it brings its own. The rules read none of it.
struct Presentation {
    std::string tagline;
};

}  // namespace sortie::formats
