#pragma once

#include <array>
#include <string_view>

#include "rulesets/grid/rules/content.hpp"

namespace sortie::grid {

struct PlannerWeight {
    std::string_view key;
    int PlannerWeights::*member;
    std::string_view help;
};

/// The keys of `[ai]`.
inline constexpr std::array<PlannerWeight, 12> planner_weights{{
    {"squad_damage", &PlannerWeights::squad_damage, "gain for each HP of the squad"},
    {"cargo_damage", &PlannerWeights::cargo_damage, "gain for each HP of cargo"},
    {"kill", &PlannerWeights::kill, "gain for each squad or cargo piece removed"},
    {"chasm", &PlannerWeights::chasm, "further gain if it was pushed into a chasm"},
    {"ally_damage", &PlannerWeights::ally_damage, "loss for each HP of an enemy"},
    {"ally_kill", &PlannerWeights::ally_kill, "loss for each enemy removed"},
    {"line_of_fire", &PlannerWeights::line_of_fire,
     "loss for standing where an announced attack lands"},
    {"approach", &PlannerWeights::approach,
     "with nothing to hit, loss for each step farther from prey"},
    {"status", &PlannerWeights::status,
     "gain for each fire, ice or web on prey, and each shield on an enemy"},
    {"summon", &PlannerWeights::summon, "gain for each enemy summoned"},
    {"peril", &PlannerWeights::peril, "loss for standing in fire or on a marker"},
    {"mission", &PlannerWeights::mission,
     "gain for standing in the way of escorted cargo, or in a zone to hold"},
}};

}  // namespace sortie::grid
