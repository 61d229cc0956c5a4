#pragma once

#include "formats/json.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::formats {

/// In metres: a whole number where it is one.
Json length_json(gridless::Length length);
Json point_json(gridless::Point point);

Json state_json(const gridless::Scenario& scenario, const gridless::State& state);
Json event_json(const gridless::Scenario& scenario, const gridless::Event& event);

}  // namespace sortie::formats
