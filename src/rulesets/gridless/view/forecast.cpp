#include "rulesets/gridless/view/forecast.hpp"

#include "base/overloaded.hpp"
#include "base/translation.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "rulesets/gridless/view/rule_art.hpp"
#include "view/battle/hud.hpp"

namespace sortie::gridless {

std::string PieceForecast::text(const Content& content) const {
    if (falls) return tr_in("forecast", "falls");
    std::vector<std::string> parts;
    if (is_summoned) parts.push_back(tr_in("forecast", "appears"));
    const Argument loss{"loss", hp_lost > 0 ? loss_text(hp_lost) : "0"};
    if (covered > 0) {
        // TRANSLATORS: {loss} is a change in HP, such as "−2".
        parts.push_back(has(Cause::bump) ? tr("{loss} with cover and bump", {loss})
                                         : tr("{loss} with cover", {loss}));
    } else if (hp_lost > 0) {
        parts.push_back(has(Cause::bump) ? tr("{loss} with bump", {loss}) : loss.text);
    } else if (guarded) {
        parts.push_back(tr_in("forecast", "unhurt"));
    }
    if (!rules.empty())
        parts.back() = tr("{loss} ({rules})",
                          {{"loss", parts.back()}, {"rules", list_text(rule_names(content))}});
    if (hp_gained > 0) parts.push_back("+" + std::to_string(hp_gained));
    for (const StatusId status : gains)
        parts.push_back(tr_in("forecast", "gains {status}", {{"status", content[status].title()}}));
    for (const Change change : changes) {
        if (change == Change::become) parts.push_back(tr_in("forecast", "transforms"));
        if (change == Change::refresh) parts.push_back(tr_in("forecast", "gains AP"));
    }
    return and_list_text(parts);
}

std::string_view PieceForecast::icon(const Content& content) const {
    if (is_removed()) return falls ? "fall" : "skull";
    return gains.empty() ? "" : icon_of(content[gains.back()]);
}

std::vector<PieceForecast> forecasts_of(const std::vector<Event>& events) {
    std::vector<PieceForecast> forecasts;
    RuleSource rule;
    const auto forecast_for = [&](const auto& e) -> PieceForecast& {
        return touch(forecasts, e.id, e.at);
    };
    for (const Event& event : events) {
        // A side with nobody left to face plays on for many rounds, and only the first matters.
        if (std::holds_alternative<TurnBegan>(event)) break;
        visit_cases(
            event, ForecastReader<PieceForecast>{forecasts, rule},
            [&](const Covered& e) { forecast_for(e).covered += e.amount; },
            [&](const Fell& e) { forecast_for(e).falls = true; },
            [&](const Pushed& e) {
                if (PieceForecast* known = find_forecast(forecasts, e.id)) known->at = e.to;
            });
    }
    // The mere loss of a status is not worth a label.
    std::erase_if(forecasts, [](const PieceForecast& each) {
        return each.hp_lost + each.hp_gained + each.covered == 0 && each.gains.empty() &&
               each.changes.empty() && !each.guarded && !each.is_summoned && !each.is_removed();
    });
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
        if (const auto* fizzle = std::get_if<Fizzled>(&event)) fired.push_back(fizzle->id);
        play_event(scenario, after, event);
    }
    std::vector<PendingAttack> pending;
    for (const Piece& piece : state.pieces) {
        if (!piece.has_intent() || std::count(fired.begin(), fired.end(), piece.id) > 0) continue;
        const bool is_gone = after.find(piece.id) == nullptr || !after.get(piece.id).has_intent();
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
