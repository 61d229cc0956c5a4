#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "lab/sim/study.hpp"
#include "schema/node.hpp"
#include "sortie/parts/result.hpp"
#include "storage/files.hpp"

namespace sortie::lab {

constexpr Count shard_format = 2;
constexpr std::size_t max_shard_bytes = 256 * megabyte;

/// Adds to a shard's summary all that `merge_shards` needs, and a checksum.
[[nodiscard]] std::optional<Error> add_shard_data(Json& summary, const Results& results,
                                                  Shard shard);

/// What `add_shard_data` wrote, finished or not, if it is sound and of this shard of this study.
std::optional<Results> results_so_far(const Node& json, const Study& study, Shard shard);

/// The results of the whole study, if the files hold each of its shards once, in any order.
Result<Results> merge_shards(const std::vector<std::string>& paths);

}  // namespace sortie::lab
