#pragma once

#include <string>
#include <vector>

#include "rules/gridless/rules.hpp"

// Reads what a preview's events come to. It predicts nothing itself.

namespace sortie::game {

/// What becomes of one piece that is hurt, sheltered or removed.
struct Toll {
    PieceId id;
    gridless::Point at;  ///< Where it is last.
    int lost = 0;
    int covered = 0;
    bool is_bumped = false;
    bool is_destroyed = false;
    bool falls = false;

    /// `−2`, `−2 with bump`, `−1 with cover` or `falls`
    std::string text() const;
    std::string_view icon() const;
};

/// In the order that the pieces are first touched, up to the end of the round.
std::vector<Toll> tolls_of(const std::vector<gridless::Event>& events);

/// What a side's announced attacks would do if they fired now.
std::vector<gridless::Event> events_on_firing(const gridless::Scenario& scenario,
                                              gridless::State state, gridless::Side side);

}  // namespace sortie::game
