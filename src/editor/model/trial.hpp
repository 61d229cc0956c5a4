#pragma once

#include <string>
#include <vector>

#include "editor/draft/draft.hpp"
#include "editor/model/values.hpp"
#include "engine/save.hpp"

// Trying a board of a pack that has no faults.

namespace sortie::editor::model {

/// A layout is filled as a new run would fill it.
Result<AnyBattle> battle_on(const Pack& pack, const KeyPath& board, std::uint64_t seed);

/// Adds a check that plays the battle so far, and expects what came of it. The battle must be of
/// one of the pack's encounters as it now stands.
Result<KeyPath> record_check(Draft& draft, const Pack& pack, const AnyBattle& battle);

/// The solver's answer for a battle's first turn, and the battle at that turn.
struct FirstTurn {
    AnyBattle battle;
    SolvedTurn solved;
};

/// It deploys first, if the battle starts with that.
Result<FirstTurn> solve_first_turn(AnyBattle battle);

}  // namespace sortie::editor::model
