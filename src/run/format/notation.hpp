#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "run/rules/run.hpp"

// Playing a run through action notation, with refusals put into words.

namespace sortie::run {

/// `2b`: its row from 1, and its lane as a letter.
std::string stop_name(int row, int lane);

Result<Action> parse_action(const World& world, const Journey& journey, std::string_view text);
std::string action_text(const World& world, const Journey& journey, const Action& action);

/// Why `check` refused the action.
std::string explain(const World& world, const Journey& journey, const Action& action,
                    Refusal refusal);
/// Why the run allows no undo, reset or restart, or is not in a battle.
Error stakes_error(const Journey& journey, Refusal refusal);

/// Plays an action of the run or of its battle, or `reset`. Only a battle's action has events.
Result<Fight::Events> act(Run& run, std::string_view text);
std::optional<Error> undo(Run& run);

/// All that `act` would take now.
std::vector<std::string> legal_texts(const Run& run);

}  // namespace sortie::run
