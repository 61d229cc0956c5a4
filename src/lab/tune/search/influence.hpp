#pragma once

#include <vector>

#include "lab/tune/search/parameter.hpp"
#include "lab/tune/search/samples.hpp"

namespace sortie::lab {

/// What one change does to the games of the first series, on the same seeds.
struct Influence {
    std::size_t parameter = 0;
    std::size_t value = 0;
    Count games = 0;
    double win_change = 0;
    Interval interval = {};
    double hp_change = 0;  ///< In the HP that the player's side loses in a game.
    double strength = 0;   ///< Both of those, so that it still ranks at a win rate of 100%.
};

/// The parameters that matter most, in that order, each with the stronger of two steps up and two
/// steps down. It plays a few games with each, and then more with fewer: successive halving.
std::vector<Influence> rank_influences(const std::vector<Parameter>& parameters, Samples& samples);

}  // namespace sortie::lab
