#include "rulesets/grid/view/forecast.hpp"

#include <climits>
#include <map>

#include "base/overloaded.hpp"
#include "base/translation.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/area.hpp"
#include "rulesets/grid/rules/combat.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "rulesets/grid/rules/turn.hpp"
#include "rulesets/grid/view/rule_art.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/names.hpp"

namespace sortie::grid {
namespace {

constexpr int afterwards = INT_MAX;  ///< The number of the last step.

/// `hit, bump`. A plain hit goes without saying.
std::string causes_text(const Content& content, const PieceForecast& forecast) {
    if (forecast.causes.empty() || forecast.causes == std::vector{Cause::attack}) return "";
    std::vector<std::string> words;
    for (const Cause cause : forecast.causes) {
        if (cause != Cause::trigger) words.push_back(cause_word(cause));
    }
    for (const std::string& name : forecast.rule_names(content)) words.push_back(name);
    return list_text(words);
}

/// `ice`, if a rule has moved the piece.
std::string mover_text(const Content& content, const PieceForecast& forecast) {
    const Mechanic* rule = content.mechanic_of(forecast.after_rule);
    const auto moves = [](const Trigger& trigger) {
        return std::any_of(trigger.effects.begin(), trigger.effects.end(),
                           [](const Effect& effect) { return moves_pieces(effect.verb); });
    };
    const bool did = rule != nullptr && forecast.displaced != DisplacementKind::drive &&
                     std::any_of(rule->triggers.begin(), rule->triggers.end(), moves);
    return did ? rule->title() : "";
}

std::string forecast_text(const Content& content, const PieceForecast& forecast) {
    if (forecast.is_removed())
        return forecast.falls
                   // TRANSLATORS: Each "forecast" word follows a piece's name: "Ripper A falls".
                   ? tr_in("forecast", "falls")
                   : with_note(tr_in("forecast", "destroyed"), causes_text(content, forecast));
    constexpr std::array manners{tr_noop_in("forecast", "pushed"),
                                 tr_noop_in("forecast", "pulled"),
                                 tr_noop_in("forecast", "thrown"),
                                 Message(""),
                                 Message(""),
                                 tr_noop_in("forecast", "drives on"),
                                 tr_noop_in("forecast", "teleported")};
    constexpr std::array changes{tr_noop_in("forecast", "transforms"),
                                 tr_noop_in("forecast", "acts again"),
                                 tr_noop_in("forecast", "turned"), Message(""), Message("")};
    constexpr std::array gains{tr_noop_in("forecast", "burns"), tr_noop_in("forecast", "shielded"),
                               tr_noop_in("forecast", "frozen"), tr_noop_in("forecast", "webbed")};
    constexpr std::array losses{
        tr_noop_in("forecast", "stops burning"), tr_noop_in("forecast", "loses its shield"),
        tr_noop_in("forecast", "thaws"), tr_noop_in("forecast", "is freed")};
    std::string text;
    // Commas are kept for telling one piece from the next.
    const auto add = [&](const std::string& part) { text = and_list_text({text, part}); };
    const auto word = [](const Message& message) { return message.id.empty() ? "" : tr(message); };
    if (forecast.is_summoned) add(tr_in("forecast", "lands"));
    if (forecast.guarded && *forecast.guarded) {
        add(status_word(content, **forecast.guarded, losses,
                        tr_noop_in("forecast", "uses its {status}")));
    } else if (forecast.guarded && forecast.hp_lost == 0) {
        add(tr_in("forecast", "unhurt"));
    }
    if (forecast.hp_lost > 0)
        add(with_note(loss_text(forecast.hp_lost), causes_text(content, forecast)));
    if (forecast.hp_gained > 0) add("+" + std::to_string(forecast.hp_gained));
    if (forecast.displaced)
        add(with_note(word(manners[static_cast<std::size_t>(*forecast.displaced)]),
                      mover_text(content, forecast)));
    if (forecast.is_swapped) add(tr_in("forecast", "swapped"));
    for (const StatusId status : forecast.gains)
        add(status_word(content, status, gains, tr_noop_in("forecast", "gains {status}")));
    for (const Change change : forecast.changes)
        add(word(changes[static_cast<std::size_t>(change)]));
    return text;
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

std::string cause_word(Cause cause) {
    constexpr std::array words{
        tr_noop_in("cause of damage", "hit"),         tr_noop_in("cause of damage", "bump"),
        tr_noop_in("cause of damage", "blast"),       tr_noop_in("cause of damage", "blocking"),
        tr_noop_in("cause of damage", "fire"),        tr_noop_in("cause of damage", "hazard"),
        tr_noop_in("cause of damage", "left behind"), tr_noop_in("cause of damage", "rule")};
    static_assert(words.size() == keywords<Cause>.size());
    return tr_of(cause, words);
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
    std::vector<std::string> parts;
    for (const PieceForecast& forecast : forecasts) {
        const std::string what = forecast_text(scenario.content, forecast);
        if (what.empty()) continue;
        // TRANSLATORS: {result} is like "−2 and pushed", or "falls".
        parts.push_back(tr_in("forecast", "{piece} {result}",
                              {{"piece", display_name(scenario, forecast.id)}, {"result", what}}));
    }
    return list_text(parts);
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
