#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "run/run.hpp"

// Playing a run through action notation, with refusals put into words.

namespace sortie::formats {

/// `2b`: its row from 1, and its lane as a letter.
std::string stop_name(int row, int lane);

Result<run::Action> parse_action(const run::World& world, const run::Journey& journey,
                                 std::string_view text);
std::string action_text(const run::World& world, const run::Journey& journey,
                        const run::Action& action);

/// Why `check` refused the action.
std::string explain(const run::World& world, const run::Journey& journey, const run::Action& action,
                    run::Refusal refusal);
/// Why the run allows no undo, reset or restart, or is not in a battle.
Error stakes_error(const run::Journey& journey, run::Refusal refusal);

/// Plays an action of the run or of its battle, or `reset`. Only a battle's action has events.
Result<run::Fight::Events> act(run::Run& run, std::string_view text);
std::optional<Error> undo(run::Run& run);

/// All that `act` would take now.
std::vector<std::string> legal_texts(const run::Run& run);

}  // namespace sortie::formats
