#include "game/gridless/forecast.hpp"

#include "core/overloaded.hpp"
#include "game/battle/hud.hpp"
#include "rules/gridless/combat.hpp"
#include "rules/gridless/sight.hpp"

namespace sortie::game {

using namespace gridless;

std::string PieceForecast::text() const {
    if (falls) return "falls";
    if (covered > 0)
        return (lost > 0 ? loss_text(lost) : "0") +
               (is_bumped ? " with cover and bump" : " with cover");
    return loss_text(lost) + (is_bumped ? " with bump" : "");
}

std::string_view PieceForecast::icon() const {
    if (falls) return "fall";
    return is_destroyed ? "skull" : "";
}

std::vector<PieceForecast> piece_forecasts_of(const std::vector<Event>& events) {
    std::vector<PieceForecast> piece_forecasts;
    const auto find = [&](PieceId id) {
        return std::find_if(
            piece_forecasts.begin(), piece_forecasts.end(),
            [id](const PieceForecast& piece_forecast) { return piece_forecast.id == id; });
    };
    const auto forecast_for = [&](const auto& event) -> PieceForecast& {
        if (find(event.id) == piece_forecasts.end()) piece_forecasts.push_back({event.id, {}});
        find(event.id)->at = event.at;
        return *find(event.id);
    };
    for (const Event& event : events) {
        // A side with nobody left to face plays on for many rounds, and only the first matters.
        if (std::holds_alternative<TurnBegan>(event)) break;
        visit_cases(
            event,
            [&](const Damaged& e) {
                forecast_for(e).lost += e.amount;
                if (e.cause == Cause::bump) forecast_for(e).is_bumped = true;
            },
            [&](const Covered& e) { forecast_for(e).covered += e.amount; },
            [&](const Died& e) { forecast_for(e).is_destroyed = true; },
            [&](const Fell& e) { forecast_for(e).falls = true; },
            [&](const Pushed& e) {
                if (find(e.id) != piece_forecasts.end()) find(e.id)->at = e.to;
            },
            [](const auto&) {});
    }
    return piece_forecasts;
}

std::vector<Event> events_on_firing(const Scenario& scenario, State state, Side side) {
    std::vector<Event> events;
    fire_announced(scenario, state, side, events);
    return events;
}

std::vector<PendingAttack> attacks_left_by(const Scenario& scenario, const State& state,
                                           const std::vector<Event>& events) {
    State after = state;
    std::vector<PieceId> fired;
    for (const Event& event : events) {
        if (std::holds_alternative<TurnBegan>(event)) break;
        const auto* attack = std::get_if<Attacked>(&event);
        if (attack != nullptr && attack->order > 0) fired.push_back(attack->id);
        play_event(scenario, after, event);
    }
    std::vector<PendingAttack> pending;
    for (const Piece& piece : state.pieces) {
        if (!piece.has_intent() || std::count(fired.begin(), fired.end(), piece.id) > 0) continue;
        const bool is_gone = after.find(piece.id) == nullptr;
        // Once the battle is decided, what is left of the board says nothing of where it would
        // land.
        const State& scene = is_gone || after.outcome != Outcome::ongoing ? state : after;
        const Piece& firer = scene.get(piece.id);
        const Point to = landing_of(scenario, scene, firer, piece.intent).at;
        pending.push_back(
            {{piece.id, piece.intent.ability, firer.at, to, piece.ap, piece.intent.order},
             piece.side,
             is_gone && after.outcome == Outcome::ongoing});
    }
    return pending;
}

}  // namespace sortie::game
