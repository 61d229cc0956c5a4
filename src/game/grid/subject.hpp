#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/battle/hud.hpp"
#include "rules/grid/state.hpp"

namespace sortie::game {

/// What the window says about something that the pointer is on.
struct Subject {
    std::string art;
    std::string title;
    std::string facts;
    std::vector<Hint> paragraphs;
};

/// Nothing for plain, empty ground.
std::optional<Subject> about_cell(const grid::Scenario& scenario, const grid::State& scene,
                                  grid::Cell cell);

}  // namespace sortie::game
