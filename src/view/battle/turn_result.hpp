#pragma once

#include <string>
#include <vector>

#include "engine/judgement.hpp"

namespace sortie {

/// How a board stands once a turn has ended, as a review shows and compares it.
struct TurnResult {
    struct Figure {
        std::string name;
        int value = 0;
        bool less_is_better = false;
    };

    std::vector<Figure> figures;
    std::string outcome;  ///< Empty while the battle goes on.
    TurnMeasures measures;
};

}  // namespace sortie
