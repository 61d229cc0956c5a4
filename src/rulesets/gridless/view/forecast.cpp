#include "rulesets/gridless/view/forecast.hpp"

#include "base/overloaded.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "view/battle/hud.hpp"

namespace sortie::gridless {

std::string PieceForecast::text() const {
    if (falls) return "falls";
    if (covered > 0)
        return (hp_lost > 0 ? loss_text(hp_lost) : "0") +
               (has(Cause::bump) ? " with cover and bump" : " with cover");
    return loss_text(hp_lost) + (has(Cause::bump) ? " with bump" : "");
}

std::string_view PieceForecast::icon() const {
    if (falls) return "fall";
    return dies ? "skull" : "";
}

std::vector<PieceForecast> forecasts_of(const std::vector<Event>& events) {
    std::vector<PieceForecast> forecasts;
    const auto forecast_for = [&](const auto& e) -> PieceForecast& {
        return touch(forecasts, e.id, e.at);
    };
    for (const Event& event : events) {
        // A side with nobody left to face plays on for many rounds, and only the first matters.
        if (std::holds_alternative<TurnBegan>(event)) break;
        visit_cases(
            event, [&](const Damaged& e) { forecast_for(e).add(e); },
            [&](const Covered& e) { forecast_for(e).covered += e.amount; },
            [&](const Died& e) { forecast_for(e).dies = true; },
            [&](const Fell& e) { forecast_for(e).falls = true; },
            [&](const Pushed& e) {
                if (PieceForecast* known = find_forecast(forecasts, e.id)) known->at = e.to;
            },
            [](const auto&) {});
    }
    return forecasts;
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
        // Once the battle is decided, the pieces that are left say nothing of where it would land.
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

}  // namespace sortie::gridless
