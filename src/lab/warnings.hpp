#pragma once

#include "formats/pack_files.hpp"

namespace sortie::lab {

/// What is legal in the pack but probably not meant, sorted by place. None for a pack with faults,
/// whose parts may not fit together.
formats::Faults find_warnings(const formats::Reading& reading);

}  // namespace sortie::lab
