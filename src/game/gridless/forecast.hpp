#pragma once

#include <string>
#include <vector>

#include "rules/gridless/rules.hpp"

// Reads what a preview's events come to. It predicts nothing itself.

namespace sortie::game {

/// What becomes of one piece that is hurt, sheltered or removed.
struct PieceForecast {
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
std::vector<PieceForecast> piece_forecasts_of(const std::vector<gridless::Event>& events);

/// What a side's announced attacks would do if they fired now.
std::vector<gridless::Event> events_on_firing(const gridless::Scenario& scenario,
                                              gridless::State state, gridless::Side side);

/// An announced attack that some events do not fire.
struct PendingAttack {
    gridless::Attacked attack;  ///< As it is aimed now.
    gridless::Side side = gridless::Side::red;
    bool is_forestalled = false;  ///< Its piece is destroyed first, and the battle goes on.
};

/// Those of the state's announced attacks that the events leave unfired in this round.
std::vector<PendingAttack> attacks_left_by(const gridless::Scenario& scenario,
                                           const gridless::State& state,
                                           const std::vector<gridless::Event>& events);

}  // namespace sortie::game
