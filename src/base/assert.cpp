#include "sortie/parts/assert.hpp"

#include <cstdio>
#include <cstdlib>

namespace sortie {

void assertion_failed(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: internal error: expected %s\n", file, line, condition);
    std::abort();
}

}  // namespace sortie
