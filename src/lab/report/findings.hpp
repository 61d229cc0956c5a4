#pragma once

#include <string>
#include <vector>

#include "engine/battle.hpp"
#include "lab/sim/study.hpp"

// Why the games went as they did, in sentences, each with games that show it.

namespace sortie::lab {

struct Example {
    std::string label;  ///< Such as `typical` or `before`.
    std::size_t variant = 0;
    Count game = 0;           ///< From 1.
    std::string layout = {};  ///< Of the battle to watch in a run, if that is not its last.

    /// Which of the game's battles to watch. There is at least one.
    const AnyBattle& battle_in(const std::vector<AnyBattle>& battles) const;
    std::string file_name(const Study& study) const;
};

struct Finding {
    /// `stuck`, `spike`, `defeat`, `harm`, `hero`, `ware`, `change`, `aims` or `damage`.
    std::string_view kind;
    std::string text;
    std::vector<Example> examples = {};
};

/// What matters most comes first.
std::vector<Finding> findings(const Results& results);

}  // namespace sortie::lab
