#pragma once

#include <optional>
#include <vector>

#include "lab/sim/sweep.hpp"
#include "lab/tune/search/goal.hpp"
#include "lab/tune/search/parameter.hpp"
#include "schema/edit/key_path.hpp"

// A pack's values as things to tune. `root` is the table of a pack that has no faults.

namespace sortie::lab {

/// Where an override's path leads, even to a key that the pack leaves at its default.
KeyPath key_path_of(const Node& root, std::string_view path);
/// What the pack has there or, failing that, the default. Empty if there is neither.
std::string value_at(const Node& root, std::string_view path);

/// The values that a designer names, and the current one. A value that the pack cannot take is an
/// error, with the code `bad-override`.
Result<std::vector<Parameter>> parameters_from(const std::vector<Sweep>& sweeps, const Node& root);

/// The numbers of the things that were busiest in these games, and of the run's own rules, each
/// with a few steps either way.
std::vector<Parameter> likely_parameters(const Node& root, const GameSeries& series,
                                         const Tally& games);

}  // namespace sortie::lab
