#pragma once

#include <atomic>
#include <memory>

#include "lab/sim/experiment.hpp"
#include "lab/sim/player.hpp"

namespace sortie::lab {

/// The contestant's own program, which is sent one JSON line for each action that is wanted of it.
template <Ruleset R>
std::unique_ptr<Player<R>> program_player(const PlayerChoice& contestant,
                                          const std::atomic<bool>& stop);

}  // namespace sortie::lab
