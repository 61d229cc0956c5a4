#pragma once

#include <cstdint>
#include <memory>

#include "ai/grid/puzzle.hpp"
#include "formats/pack.hpp"
#include "sortie/match.hpp"

namespace sortie::api {

struct PuzzleChoice {
    ai::Grade grade = ai::Grade::medium;
    std::uint64_t seed = 0;
};

/// The seed of the puzzle of the day, which is a medium one: the local date, as 20261225.
std::uint64_t daily_seed();

/// A search among the units of the pack's encounters and runs, or a `no-puzzle` error.
Result<std::unique_ptr<ai::PuzzleFinder>> start_puzzle_search(const formats::Pack& pack,
                                                              const PuzzleChoice& choice);

/// What a finished search came to, with a name.
Result<ai::Puzzle> found_puzzle(const ai::PuzzleFinder& finder, const PuzzleChoice& choice);

/// Both of those, in one go.
Result<ai::Puzzle> find_puzzle(const formats::Pack& pack, const PuzzleChoice& choice);

Match<grid::Rules> match_of(const ai::Puzzle& puzzle);

}  // namespace sortie::api
