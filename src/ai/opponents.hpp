#pragma once

#include <memory>

#include "ai/grid/fair_turns.hpp"
#include "ai/gridless/red_side.hpp"

namespace sortie::ai {

/// The opponent that a pack's battles are played against.
inline std::shared_ptr<const Opponent<grid::Rules>> opponent_for(const grid::Scenario& scenario) {
    if (scenario.content.fair_turns || scenario.content.fair_opening)
        return std::make_shared<FairTurns>();
    return std::make_shared<Planner>();
}

inline std::shared_ptr<const Opponent<gridless::Rules>> opponent_for(const gridless::Scenario&) {
    return std::make_shared<RedSide>();
}

}  // namespace sortie::ai
