#pragma once

#include <algorithm>
#include <vector>

#include "mechanics/events.hpp"

// What the view reads out of a preview's events. It predicts nothing by itself.

namespace sortie {

/// What some events take from one piece. A ruleset's `PieceForecast` adds whatever else they do.
template <class Place, class Cause>
struct Losses {
    PieceId id;
    Place at;  ///< Where it is last.
    int hp_lost = 0;
    std::vector<Cause> causes;  ///< Of that loss, each once.
    bool dies = false;
    bool falls = false;

    bool is_removed() const { return dies || falls; }
    bool has(Cause cause) const {
        return std::find(causes.begin(), causes.end(), cause) != causes.end();
    }
    void add(const DamagedAt<Place, Cause>& damage) {
        hp_lost += damage.amount;
        if (!has(damage.cause)) causes.push_back(damage.cause);
    }
};

/// Null if no event has touched the piece.
template <class Forecasts>
auto* find_forecast(Forecasts& forecasts, PieceId id) {
    const auto found = std::find_if(forecasts.begin(), forecasts.end(),
                                    [id](const auto& each) { return each.id == id; });
    return found == forecasts.end() ? nullptr : &*found;
}

/// The piece's forecast, now that it is `at` this place. They are kept in the order of first touch.
template <class Forecast, class Place>
Forecast& touch(std::vector<Forecast>& forecasts, PieceId id, Place at) {
    Forecast* known = find_forecast(forecasts, id);
    Forecast& forecast = known != nullptr ? *known : forecasts.emplace_back();
    forecast.id = id;
    forecast.at = at;
    return forecast;
}

}  // namespace sortie
