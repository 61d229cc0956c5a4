#pragma once

#include <string>
#include <string_view>

#include "rules/grid/rules.hpp"
#include "rules/gridless/rules.hpp"
#include "run/journey.hpp"

namespace sortie::cli {

/// The state in plain ASCII: a heading, the ground, and a table of the pieces.
std::string picture(const grid::Scenario& scenario, const grid::State& state);
std::string picture(const gridless::Scenario& scenario, const gridless::State& state);

/// The convoy, and the stop or the map that it is at.
std::string picture(const run::World& world, const run::Journey& journey);
std::string map_picture(const run::World& world, const run::Journey& journey);

/// The goal, what each unit can do, and how the ruleset's actions are written.
std::string briefing(const grid::Scenario& scenario);
std::string briefing(const gridless::Scenario& scenario);

}  // namespace sortie::cli
