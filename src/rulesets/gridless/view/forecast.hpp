#pragma once

#include <string>
#include <vector>

#include "rulesets/gridless/rules/rules.hpp"
#include "view/battle/forecast.hpp"

namespace sortie::gridless {

/// What becomes of one piece that is hurt, sheltered, changed or removed.
struct PieceForecast : Losses<Point, Cause> {
    int covered = 0;

    /// `−2`, `−2 with bump`, `−1 with cover`, `−1 (Thorns), gains Poison` or `falls`
    std::string text(const Content& content) const;
    std::string_view icon(const Content& content) const;
};

/// In the order that the pieces are first touched, up to the end of the round.
std::vector<PieceForecast> forecasts_of(const std::vector<Event>& events);

/// The side of a piece that some events are about. One that they summon counts as neutral.
inline Side side_in(const State& before, PieceId id) {
    const Piece* piece = before.find(id);
    return piece != nullptr ? piece->side : Side::neutral;
}

/// An announced attack that some events do not fire.
struct PendingAttack {
    Attacked attack;  ///< As it is aimed now.
    Side side = Side::red;
    bool is_forestalled = false;  ///< Its piece is destroyed first, and the battle goes on.
};

/// Those of the state's announced attacks that the events leave unfired in this round.
std::vector<PendingAttack> attacks_left_by(const Scenario& scenario, const State& state,
                                           const std::vector<Event>& events);

}  // namespace sortie::gridless
