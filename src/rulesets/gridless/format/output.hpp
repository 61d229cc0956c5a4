#pragma once

#include <nlohmann/json.hpp>

#include "rulesets/gridless/rules/rules.hpp"
#include "schema/node.hpp"

namespace sortie::gridless {

Json state_json(const Scenario& scenario, const State& state);
Json event_json(const Scenario& scenario, const Event& event);

}  // namespace sortie::gridless
