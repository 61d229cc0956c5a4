#pragma once

#include "formats/json.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::formats {

Json state_json(const gridless::Scenario& scenario, const gridless::State& state);
Json event_json(const gridless::Scenario& scenario, const gridless::Event& event);

}  // namespace sortie::formats
