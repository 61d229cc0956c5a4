#pragma once

#include <cstdint>
#include <memory>

#include "base/translation.hpp"
#include "engine/pack.hpp"
#include "rulesets/grid/ai/puzzle.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "sortie/match.hpp"

namespace sortie::grid {

struct PuzzleChoice {
    Grade grade = Grade::medium;
    std::uint64_t seed = 0;
};

/// A puzzle's description. In this context `translated` finds it too.
constexpr Message puzzle_goal =
    tr_noop_in("pack", "In one turn, lose no cargo HP and none of the squad.");

/// The seed of the puzzle of the day, which is a medium one: the local date, as 20261225.
std::uint64_t daily_seed();

/// A search among the units of the pack's encounters and runs, or a `no-puzzle` error.
Result<std::unique_ptr<PuzzleFinder>> start_puzzle_search(const Pack& pack,
                                                          const PuzzleChoice& choice);

/// What a finished search came to, with a name.
Result<Puzzle> found_puzzle(const PuzzleFinder& finder, const PuzzleChoice& choice);

/// Both of those, in one go.
Result<Puzzle> find_puzzle(const Pack& pack, const PuzzleChoice& choice);

Match<Rules> match_of(const Puzzle& puzzle);

}  // namespace sortie::grid
