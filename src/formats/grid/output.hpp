#pragma once

#include "formats/json.hpp"
#include "rules/grid/rules.hpp"

namespace sortie::formats {

Json state_json(const grid::Scenario& scenario, const grid::State& state);
Json bonus_json(const grid::Bonus& bonus);
Json event_json(const grid::Scenario& scenario, const grid::Event& event);

}  // namespace sortie::formats
