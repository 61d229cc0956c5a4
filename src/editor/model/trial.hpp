#pragma once

#include <string>
#include <vector>

#include "editor/model/values.hpp"
#include "formats/edit/draft.hpp"
#include "formats/save.hpp"

// Trying a board of a pack that has no faults.

namespace sortie::editor::model {

/// A layout is filled as a new run would fill it.
Result<formats::Battle> battle_on(const formats::Pack& pack, const KeyPath& board,
                                  std::uint64_t seed);

/// Adds a check that plays the battle so far, and expects what came of it. The battle must be of
/// one of the pack's encounters as it now stands.
Result<KeyPath> record_check(formats::Draft& draft, const formats::Pack& pack,
                             const formats::Battle& battle);

template <class R>
struct Solved {
    typename R::Scenario scenario;
    typename R::State state;
    std::vector<typename R::Action> plan;
};

/// The solver's answer for a battle's first turn.
struct Answer {
    std::variant<Solved<grid::Rules>, Solved<gridless::Rules>> solved;
    std::vector<std::string> steps;
    std::string result;
    std::string verdict;
    std::uint64_t nodes = 0;
};

/// It deploys first, if the battle starts with that.
Result<Answer> solve_first_turn(const formats::Battle& battle);

}  // namespace sortie::editor::model
