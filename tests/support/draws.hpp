#pragma once

#include "base/keyword.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::testing {

inline int between(Random& random, int least, int most) {
    return least + static_cast<int>(random.below(static_cast<std::uint64_t>(most - least) + 1));
}

inline bool one_in(Random& random, std::uint64_t odds) { return random.below(odds) == 0; }

template <class Enum>
Enum any(Random& random) {
    return static_cast<Enum>(random.below(keywords<Enum>.size()));
}

}  // namespace sortie::testing
