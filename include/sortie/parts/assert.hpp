#pragma once

#include "sortie/parts/api.h"

namespace sortie {

[[noreturn]] SORTIE_API void assertion_failed(const char* condition, const char* file, int line);

}  // namespace sortie

/// Stops on a programmer's error. It stays on in release builds: a wrong battle is worse than none.
#define SORTIE_ASSERT(condition) \
    ((condition) ? void() : ::sortie::assertion_failed(#condition, __FILE__, __LINE__))
