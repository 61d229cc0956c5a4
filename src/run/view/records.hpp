#pragma once

#include "run/rules/run.hpp"
#include "view/host.hpp"

// What lasts from one run to the next: achievements, what they unlock, and the history.

namespace sortie::run {

/// What the player's progress has it under.
std::string achievement_key(const Host& host, const World& world, AchievementId id);
bool has_earned(const Host& host, const World& world, AchievementId achievement);
bool is_locked(const Host& host, const World& world, std::optional<AchievementId> unlock);
/// The names of all that the achievement unlocks. Empty if it unlocks nothing.
std::string unlocks_of(const World& world, AchievementId achievement);

/// A run that offers only what the player has unlocked.
Run new_run(const Host& host, const std::shared_ptr<const World>& world, SquadId squad,
            DifficultyId difficulty, std::uint64_t seed);

/// Where and how a run that is over ended, in a sentence or two.
std::string story_of(const Run& run);

/// Adds the run's achievements to the player's, and the run to the history once it is over. Doing
/// it twice changes nothing.
void record_progress(Host& host, const Run& run);

}  // namespace sortie::run
