#pragma once

#include <memory>

#include "lab/sim/game.hpp"
#include "run/campaign.hpp"

namespace sortie::lab {

/// A run, but for its seed.
struct RunSetup {
    std::shared_ptr<const run::World> world;
    run::SquadId squad;
    run::DifficultyId difficulty;
};

/// What a run is played by. `player` fights its battles.
struct Crew {
    Player<grid::Rules>& player;
    bool drives_at_random =
        false;  ///< Otherwise `run::choose_between_battles` plays between battles.
    Count game = 0;
    std::uint32_t tie_seed = 0;
};

/// Plays one run to its end, and tests the invariants of the run and of its battles throughout.
GameRecord play_run(const RunSetup& run_setup, std::uint64_t seed, const Crew& crew,
                    const std::atomic<bool>& stop);

}  // namespace sortie::lab
