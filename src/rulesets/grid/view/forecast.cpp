#include "rulesets/grid/view/forecast.hpp"

#include <climits>
#include <map>

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/area.hpp"
#include "rulesets/grid/rules/combat.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "rulesets/grid/rules/turn.hpp"
#include "rulesets/grid/view/rule_art.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/names.hpp"
#include "view/vocabulary.hpp"

namespace sortie::grid {
namespace {

constexpr int afterwards = INT_MAX;  ///< The number of the last step.

/// ` (hit, bump)`. A plain hit goes without saying.
std::string causes_text(const Content& content, const PieceForecast& forecast) {
    if (forecast.causes.empty() || forecast.causes == std::vector{Cause::attack}) return "";
    std::vector<std::string> words;
    for (const Cause cause : forecast.causes) {
        if (cause != Cause::trigger) words.emplace_back(cause_word(cause));
    }
    for (const std::string& name : forecast.rule_names(content)) words.push_back(name);
    return fmt::format(" ({})", fmt::join(words, ", "));
}

/// ` (ice)`, if a rule has moved the piece.
std::string mover_text(const Content& content, const PieceForecast& forecast) {
    const Mechanic* rule = content.mechanic_of(forecast.after_rule);
    const auto moves = [](const Trigger& trigger) {
        return std::any_of(trigger.effects.begin(), trigger.effects.end(),
                           [](const Effect& effect) { return moves_pieces(effect.verb); });
    };
    const bool did = rule != nullptr && forecast.displaced != DisplacementKind::drive &&
                     std::any_of(rule->triggers.begin(), rule->triggers.end(), moves);
    return did ? " (" + rule->title() + ")" : "";
}

std::string forecast_text(const Content& content, const PieceForecast& forecast) {
    if (forecast.is_removed())
        return forecast.falls ? "falls" : "destroyed" + causes_text(content, forecast);
    constexpr auto manners =
        keyword_list("pushed", "pulled", "thrown", "", "", "drives on", "teleported");
    constexpr auto changes = keyword_list("transforms", "acts again", "turned", "", "");
    constexpr auto gains = keyword_list("burns", "shielded", "frozen", "webbed");
    constexpr auto losses = keyword_list("stops burning", "loses its shield", "thaws", "is freed");
    std::vector<std::string> parts;
    if (forecast.is_summoned) parts.emplace_back("lands");
    if (forecast.guarded)
        parts.push_back(*forecast.guarded
                            ? status_word(content, **forecast.guarded, losses, "uses its ")
                            : "unhurt");
    if (forecast.hp_lost > 0)
        parts.push_back(loss_text(forecast.hp_lost) + causes_text(content, forecast));
    if (forecast.hp_gained > 0) parts.push_back("+" + std::to_string(forecast.hp_gained));
    if (forecast.displaced)
        parts.push_back(own_words(manners[static_cast<std::size_t>(*forecast.displaced)]) +
                        mover_text(content, forecast));
    if (forecast.is_swapped) parts.emplace_back("swapped");
    for (const StatusId status : forecast.gains)
        parts.push_back(status_word(content, status, gains, "gains "));
    for (const Change change : forecast.changes)
        parts.emplace_back(changes[static_cast<std::size_t>(change)]);
    std::erase(parts, "");
    if (forecast.hp_lost > 0) std::erase(parts, "unhurt");
    return fmt::format("{}", fmt::join(parts, " and "));
}

/// The number of the step that this event starts; nothing if it goes on with the last.
std::optional<int> step_begun_by(const Event& event) {
    return visit_cases(
        event, [](const Attacked& e) { return std::optional(e.order); },
        [](const Fizzled& e) { return std::optional(e.order); },
        [](const HazardStruck& e) { return std::optional(e.order); },
        [](const Displaced& e) {
            return e.manner == DisplacementKind::drive ? std::optional(afterwards) : std::nullopt;
        },
        [](const Damaged& e) {
            return e.cause == Cause::stranded ? std::optional(afterwards) : std::nullopt;
        },
        [](const Triggered& e) {
            return e.on == On::expire ? std::optional(afterwards) : std::nullopt;
        },
        [](const PhaseBegan&) { return std::optional(afterwards); },
        [](const auto&) { return std::optional<int>(); });
}

void fill_in(const Scenario& scenario, Threat& threat, const std::vector<Event>& events) {
    threat.forecasts = forecasts_of(events);
    if (threat.source != Threat::Source::enemy) return;
    threat.target.reset();
    threat.cells = {};
    threat.misfire.reset();
    if (const auto* fizzle = std::get_if<Fizzled>(&events.front())) threat.misfire = fizzle->reason;
    if (const auto* attack = std::get_if<Attacked>(&events.front())) {
        threat.from = attack->from;
        threat.target = attack->to;
        threat.cells =
            struck_cells(scenario, attack->aim, {attack->from, attack->size}, attack->to);
    }
}

/// What a numbered step would do if it were the next to fire.
std::vector<PieceForecast> forecasts_alone(const Scenario& scenario, State state,
                                           const Threat& threat) {
    std::vector<Event> events;
    state.outcome = Outcome::ongoing;
    for_each_hazard(scenario, state, [&](const Hazard& hazard, int order) {
        if (order == threat.order) unleash(scenario, state, hazard, events);
    });
    if (threat.target)
        resolve_attack(scenario, state, state.get(threat.enemy.id), threat.enemy.intent, events);
    return forecasts_of(events);
}

}  // namespace

std::string_view cause_word(Cause cause) {
    constexpr auto words =
        keyword_list("hit", "bump", "blast", "blocking", "fire", "hazard", "left behind", "rule");
    static_assert(words.size() == keywords<Cause>.size());
    return words[static_cast<std::size_t>(cause)];
}

std::vector<PieceForecast> forecasts_of(std::span<const Event> events) {
    std::vector<PieceForecast> forecasts;
    const auto forecast = [&](PieceId id, Cell at) -> PieceForecast& {
        return touch(forecasts, id, at);
    };
    RuleSource rule;
    for (const Event& event : events) {
        visit_cases(
            event, ForecastReader<PieceForecast>{forecasts, rule},
            [&](const Moved& e) { forecast(e.id, e.path.back()); },
            [&](const Attacked&) { rule = {}; },
            [&](const Displaced& e) {
                forecast(e.id, e.to).displaced = e.manner;
                forecast(e.id, e.to).after_rule = rule;
            },
            [&](const Swapped& e) {
                forecast(e.id, e.to).is_swapped = true;
                forecast(e.other, e.from).is_swapped = true;
            },
            [&](const Fell& e) { forecast(e.id, e.at).falls = true; });
    }
    return forecasts;
}

std::string forecasts_text(const Scenario& scenario, const std::vector<PieceForecast>& forecasts) {
    std::string text;
    for (const PieceForecast& forecast : forecasts) {
        const std::string what = forecast_text(scenario.content, forecast);
        if (!what.empty())
            text += (text.empty() ? "" : ", ") + display_name(scenario, forecast.id) + " " + what;
    }
    return text;
}

std::vector<Threat> threats_as_aimed(const Scenario& scenario, const State& scene) {
    std::vector<Threat> threats;
    for_each_hazard(scenario, scene, [&](const Hazard& hazard, int order) {
        threats.push_back({Threat::Source::hazard, order, {}, hazard.kind, {}, {}, hazard.cells});
    });
    for (const Piece& piece : scene.pieces) {
        if (!piece.has_intent()) continue;
        const auto target = intent_target(scenario, scene, piece);
        Threat threat{Threat::Source::enemy, piece.order, piece, {}, piece.at, target};
        if (target)
            threat.cells = struck_cells(scenario, piece.intent.aim(), piece.body(), *target);
        threat.misfire = misfire(scenario, scene, piece);
        threats.push_back(std::move(threat));
    }
    std::sort(threats.begin(), threats.end(),
              [](const Threat& a, const Threat& b) { return a.order < b.order; });
    return threats;
}

std::vector<Threat> threats_on_ending(const Scenario& scenario, const State& state) {
    std::vector<Threat> threats = threats_as_aimed(scenario, state);
    if (state.phase == Phase::deploy) return threats;
    State copy = state;
    std::vector<Event> events;
    if (!check(scenario, state, End{})) play_out_turn(scenario, copy, events);

    std::map<int, std::vector<Event>> steps;
    int step = 0;
    for (const Event& event : events) {
        step = step_begun_by(event).value_or(step);
        steps[step].push_back(event);
    }
    for (Threat& threat : threats) {
        if (steps.contains(threat.order)) {
            fill_in(scenario, threat, steps[threat.order]);
        } else if (copy.outcome == Outcome::lost && threat.order > step) {
            threat.prospect = Threat::Prospect::after_defeat;
            threat.forecasts = forecasts_alone(scenario, state, threat);
        } else {
            threat.prospect = Threat::Prospect::forestalled;
            threat.cells = {};
        }
    }
    const auto add = [&](auto where, Threat::Source source, const std::vector<Event>& of_step) {
        Threat threat{source};
        threat.forecasts = forecasts_of(of_step);
        if (!forecasts_text(scenario, threat.forecasts).empty()) threats.insert(where, threat);
    };
    add(threats.begin(), Threat::Source::fire, steps[0]);
    add(threats.end(), Threat::Source::afterwards, steps[afterwards]);
    return threats;
}

std::vector<PieceForecast> total_of(const std::vector<Threat>& threats) {
    std::vector<PieceForecast> totals;
    for (const Threat& threat : threats) {
        for (const PieceForecast& each : threat.forecasts) {
            PieceForecast& total = touch(totals, each.id, each.at);
            total.hp_lost += each.hp_lost;
            total.hp_gained += each.hp_gained;
            total.dies = total.dies || each.dies;
            total.falls = total.falls || each.falls;
            if (each.guarded) total.guarded = each.guarded;
            total.gains.insert(total.gains.end(), each.gains.begin(), each.gains.end());
        }
    }
    return totals;
}

EnemyReach reach_of(const Scenario& scenario, const State& state, const Piece& enemy) {
    // Ice and webs are gone by the time that it plans.
    Piece freed = enemy;
    set_stacks(scenario.content, freed, standard::frozen, 0);
    set_stacks(scenario.content, freed, standard::webbed, 0);
    cool_down(freed.cooling);
    EnemyReach reach{destinations(scenario, state, freed), {}};
    const CellSet others = state.occupied - CellSet(enemy.body());
    (reach.moves | CellSet(enemy.at)).for_each([&](Cell from) {
        freed.at = from;
        if (hindrance(scenario, state, freed)) return;
        for_each_aim(scenario, state.board, freed, from, [&](const Ability& ability, Intent aim) {
            const Body body{from, enemy.size};
            const Cell target = target_cell(ability, state.board, others, body, aim);
            reach.strikes |= struck_cells(scenario, aim.aim(), body, target);
            // A shot would stop at a piece that stood anywhere on its way.
            for (Cell cell = muzzle_of(ability.kind, body, aim);
                 ability.kind == AimKind::projectile && cell != target;) {
                cell = step(cell, aim.dir);
                reach.strikes.insert(cell);
            }
        });
    });
    reach.strikes -= state.board.rock | CellSet(enemy.body());
    return reach;
}

}  // namespace sortie::grid
