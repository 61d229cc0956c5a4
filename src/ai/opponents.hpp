#pragma once

#include <memory>

#include "ai/guard.hpp"
#include "ai/planner.hpp"

namespace sortie::ai {

/// The opponent that a pack's battles are played against.
inline std::shared_ptr<const Opponent<grid::Rules>> opponent_for(const grid::Scenario&) {
    return std::make_shared<Planner>();
}

inline std::shared_ptr<const Opponent<gridless::Rules>> opponent_for(const gridless::Scenario&) {
    return std::make_shared<RedSide>();
}

}  // namespace sortie::ai
