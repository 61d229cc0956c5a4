#pragma once

#include <array>
#include <string_view>

#include "rules/grid/content.hpp"

namespace sortie::formats {

struct PlannerWeight {
    std::string_view key;
    int grid::PlannerWeights::*member;
    std::string_view help;
};

/// The keys of `[ai]`.
inline constexpr std::array<PlannerWeight, 12> planner_weights{{
    {"squad_damage", &grid::PlannerWeights::squad_damage, "gain for each HP of the squad"},
    {"cargo_damage", &grid::PlannerWeights::cargo_damage, "gain for each HP of cargo"},
    {"kill", &grid::PlannerWeights::kill, "gain for each squad or cargo piece removed"},
    {"chasm", &grid::PlannerWeights::chasm, "further gain if it was pushed into a chasm"},
    {"ally_damage", &grid::PlannerWeights::ally_damage, "loss for each HP of an enemy"},
    {"ally_kill", &grid::PlannerWeights::ally_kill, "loss for each enemy removed"},
    {"line_of_fire", &grid::PlannerWeights::line_of_fire,
     "loss for standing where an announced attack lands"},
    {"approach", &grid::PlannerWeights::approach,
     "with nothing to hit, loss for each step farther from prey"},
    {"status", &grid::PlannerWeights::status,
     "gain for each fire, ice or web on prey, and each shield on an enemy"},
    {"summon", &grid::PlannerWeights::summon, "gain for each enemy summoned"},
    {"peril", &grid::PlannerWeights::peril, "loss for standing in fire or on a marker"},
    {"mission", &grid::PlannerWeights::mission,
     "gain for standing in the way of escorted cargo, or in a zone to hold"},
}};

}  // namespace sortie::formats
