#pragma once

#include <string_view>

#include "formats/columns.hpp"
#include "rules/grid/rules.hpp"
#include "rules/gridless/rules.hpp"

// The columns of a trace that describe a state.

namespace sortie::lab {

formats::Row trace_heading(const grid::Scenario& scenario);
formats::Row trace_cells(const grid::Scenario& scenario, const grid::State& state);
std::string_view side_to_act(const grid::State& state);

formats::Row trace_heading(const gridless::Scenario& scenario);
formats::Row trace_cells(const gridless::Scenario& scenario, const gridless::State& state);
std::string_view side_to_act(const gridless::State& state);

}  // namespace sortie::lab
