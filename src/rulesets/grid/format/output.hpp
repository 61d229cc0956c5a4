#pragma once

#include <nlohmann/json.hpp>

#include "rulesets/grid/rules/rules.hpp"
#include "schema/node.hpp"

namespace sortie::grid {

Json state_json(const Scenario& scenario, const State& state);
Json place_json(Cell cell);
Json bonus_json(const Bonus& bonus);
Json event_json(const Scenario& scenario, const Event& event);

}  // namespace sortie::grid
