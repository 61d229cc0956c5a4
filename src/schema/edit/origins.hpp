#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace sortie::edit {

using Origins = std::vector<std::optional<std::size_t>>;
using SameItem = std::function<bool(std::size_t old_index, std::size_t new_index)>;

/// For each item of a new sequence, the item of the old one that it is or takes the place of, so
/// that few are changed, added or removed. The origins rise, and an added item has none.
Origins find_origins(std::size_t old_size, std::size_t new_size, const SameItem& same);

}  // namespace sortie::edit
