#pragma once

#include "formats/pack_files.hpp"

namespace sortie::formats {

/// Art that is legal, but will not look as its author meant. Sorted by place.
Faults media_warnings(const Reading& reading);

}  // namespace sortie::formats
