#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/pack.hpp"
#include "engine/run_choice.hpp"
#include "run/rules/run.hpp"

namespace sortie::run {

/// Null for a pack that has no run.
std::shared_ptr<const World> world_of(const Pack& pack);
/// A pack with no encounter, and with the tables of its runs.
Json pack_json(const World& world);

/// The pack's runs, or a `no-run` error.
Result<std::shared_ptr<const World>> open_world(const Pack& pack);

Result<SquadId> find_squad(const World& world, const std::optional<std::string>& id);
Result<DifficultyId> find_difficulty(const World& world, const std::optional<std::string>& id);

Result<Run> open_run(const Pack& pack, const RunChoice& choice, std::uint64_t seed);
/// Starts a run of the pack at a path, or of a shipped one.
Result<Run> open_run(const std::string& pack, const RunChoice& choice, std::uint64_t seed);

/// Covers the journey and its battle.
std::string state_hash(const Run& run);
/// The same, if the battle were in this state.
std::string state_hash(const Run& run, const grid::State& battle);

/// Nine digits at most, so that it is easy to pass on.
std::uint64_t fresh_seed();

}  // namespace sortie::run
