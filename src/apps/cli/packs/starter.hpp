#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "sortie/parts/result.hpp"

namespace sortie {

struct StartedPack {
    std::string name;
    std::size_t files = 0;
    std::vector<std::string> links_left_out = {};
};

/// Copies a pack that has no faults into a new or empty folder. The copy has comments on its keys,
/// a name made from the folder's, and a `game_id` of its own.
Result<StartedPack> start_pack(const std::string& folder, const std::string& original);

}  // namespace sortie
