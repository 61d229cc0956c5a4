#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "rulesets/grid/puzzles.hpp"

// What a web address can carry: `seed=7`, `puzzle=hard-3` or `puzzle=daily`, and `game=ID`
// for a shipped game that has its own title screen.

namespace sortie::run {

struct RunSeed {
    std::uint64_t seed = 0;
};

using Link = std::variant<std::monostate, RunSeed, grid::PuzzleChoice>;

/// From an address's query. Other keys are passed over, as hosts add their own.
Result<Link> parse_link(std::string_view query);

/// Empty if it names none.
std::string_view game_in_link(std::string_view query);

std::string link_text(RunSeed run);
std::string link_text(const grid::PuzzleChoice& puzzle);

}  // namespace sortie::run
