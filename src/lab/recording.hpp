#pragma once

#include <string>

#include "engine/save.hpp"

// Turning a battle that was played into a check.

namespace sortie::lab {

/// Whether a check asks the enemy planner again, or has the enemy's decisions as `reply` steps.
enum class Replies : bool { planned, logged };

/// The text of a check's `steps`: every action that stands, and then what to expect of the state.
/// It can go between triple quotes as it is. The check needs the battle's `seed` too. It fails
/// for a battle that goes on from a state whose history is unknown.
Result<std::string> recorded_steps(const AnyBattle& battle, Replies replies);

/// A one-file pack: the content that the battle uses, its encounter, and a check that plays it.
Result<std::string> recorded_pack(const AnyBattle& battle);

}  // namespace sortie::lab
