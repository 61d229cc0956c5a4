#pragma once

#include <cstddef>
#include <vector>

#include "sortie/parts/random.hpp"

namespace sortie {

/// Any one of the items, of which there must be some.
template <class T>
const T& pick(const std::vector<T>& items, Random& random) {
    return items[static_cast<std::size_t>(random.below(items.size()))];
}

}  // namespace sortie
