#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/pack.hpp"
#include "run/run.hpp"

namespace sortie::api {

/// What is left out is the pack's first squad, and its usual difficulty.
struct RunChoice {
    std::optional<std::string> squad;
    std::optional<std::string> difficulty;
};

/// The pack's runs, or a `no-run` error.
Result<std::shared_ptr<const run::World>> open_world(const formats::Pack& pack);

Result<run::SquadId> find_squad(const run::World& world, const std::optional<std::string>& id);
Result<run::DifficultyId> find_difficulty(const run::World& world,
                                          const std::optional<std::string>& id);

/// Starts a run of the pack at a path, or of a shipped one.
Result<run::Run> open_run(const std::string& pack, const RunChoice& choice, std::uint64_t seed);

/// Covers the journey and its battle.
std::string state_hash(const run::Run& run);
/// The same, if the battle were in this state.
std::string state_hash(const run::Run& run, const grid::State& battle);

/// Nine digits at most, so that it is easy to pass on.
std::uint64_t fresh_seed();

}  // namespace sortie::api
