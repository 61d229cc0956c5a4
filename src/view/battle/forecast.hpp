#pragma once

#include <algorithm>
#include <vector>

#include "base/translation.hpp"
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
    int hp_gained = 0;
    std::vector<StatusId> gains;
    std::optional<std::optional<StatusId>> guarded;  ///< As the `by` of an `absorb`.
    bool is_summoned = false;
    std::vector<Change> changes;
    std::vector<RuleSource> rules;  ///< Those whose triggers took HP from it.

    bool is_removed() const { return dies || falls; }
    bool has(Cause cause) const {
        return std::find(causes.begin(), causes.end(), cause) != causes.end();
    }
    /// What the window calls each of those `rules`.
    template <class Content>
    std::vector<std::string> rule_names(const Content& content) const {
        std::vector<std::string> names;
        for (const RuleSource source : rules) {
            const auto* rule = content.mechanic_of(source);
            names.push_back(rule != nullptr ? rule->title() : tr("this battle's rule"));
        }
        return names;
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

/// Notes the events that every ruleset has. Any other it passes over.
template <class Forecast>
struct ForecastReader {
    std::vector<Forecast>& forecasts;
    RuleSource& rule;  ///< That fired last.

    template <class T>
    static void add_once(std::vector<T>& list, T item) {
        if (std::find(list.begin(), list.end(), item) == list.end()) list.push_back(item);
    }

    template <class Place, class Cause>
    void operator()(const DamagedAt<Place, Cause>& e) const {
        Forecast& own = touch(forecasts, e.id, e.at);
        own.hp_lost += e.amount;
        add_once(own.causes, e.cause);
        if (e.cause == Cause::trigger) add_once(own.rules, rule);
    }
    template <class Place, class Cause>
    void operator()(const DiedAt<Place, Cause>& e) const {
        touch(forecasts, e.id, e.at).dies = true;
    }
    template <class Place>
    void operator()(const RepairedAt<Place>& e) const {
        touch(forecasts, e.id, e.at).hp_gained += e.amount;
    }
    template <class Place>
    void operator()(const AbsorbedAt<Place>& e) const {
        touch(forecasts, e.id, e.at).guarded.emplace(e.by);
    }
    template <class Place>
    void operator()(const StatusChangedAt<Place>& e) const {
        if (e.stacks > 0 && e.stacks <= e.was) return;
        std::vector<StatusId>& gains = touch(forecasts, e.id, e.at).gains;
        std::erase(gains, e.status);
        if (e.stacks != 0) gains.push_back(e.status);
    }
    template <class Place>
    void operator()(const TriggeredAt<Place>& e) const {
        rule = e.source;
    }
    template <class Piece>
    void operator()(const AlteredTo<Piece>& e) const {
        if (e.change == Change::cooldown) return;
        Forecast& own = touch(forecasts, e.piece.id, e.piece.at);
        (e.hp_gained > 0 ? own.hp_gained : own.hp_lost) += std::abs(e.hp_gained);
        add_once(own.changes, e.change);
    }
    template <class Piece>
    void operator()(const SummonedAs<Piece>& e) const {
        touch(forecasts, e.piece.id, e.piece.at).is_summoned = true;
    }
    template <class Event>
    void operator()(const Event& /*e*/) const {}
};

}  // namespace sortie
