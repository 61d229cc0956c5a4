#include "game/grid/forecast.hpp"

#include <algorithm>
#include <climits>
#include <map>

#include <fmt/format.h>

#include "core/overloaded.hpp"
#include "game/battle/hud.hpp"
#include "game/battle/names.hpp"
#include "game/own/vocabulary.hpp"
#include "rules/grid/aim.hpp"
#include "rules/grid/area.hpp"
#include "rules/grid/combat.hpp"
#include "rules/grid/movement.hpp"
#include "rules/grid/turn.hpp"

namespace sortie::game {

namespace {

using namespace grid;

constexpr int afterwards = INT_MAX;  ///< The number of the last step.

/// ` (hit, bump)`. A plain hit goes without saying.
std::string causes_text(const Fate& fate) {
    if (fate.causes.empty() || fate.causes == std::vector{Cause::attack}) return "";
    std::vector<std::string_view> words;
    for (const Cause cause : fate.causes) words.push_back(cause_word(cause));
    return fmt::format(" ({})", fmt::join(words, ", "));
}

std::string fate_text(const Fate& fate) {
    if (fate.is_removed()) return fate.falls ? "falls" : "destroyed" + causes_text(fate);
    constexpr auto manners = keyword_list("pushed", "pulled", "thrown", "", "", "drives on");
    constexpr auto gains = keyword_list("burns", "shielded", "frozen", "webbed");
    constexpr auto guards = keyword_list("unhurt", "loses its shield", "thaws");
    std::vector<std::string> parts;
    if (fate.is_summoned) parts.emplace_back("lands");
    if (fate.guarded) parts.emplace_back(guards[static_cast<std::size_t>(*fate.guarded)]);
    if (fate.hp_lost > 0) parts.push_back(loss_text(fate.hp_lost) + causes_text(fate));
    if (fate.hp_gained > 0) parts.push_back("+" + std::to_string(fate.hp_gained));
    if (fate.displaced)
        parts.push_back(own_words(manners[static_cast<std::size_t>(*fate.displaced)]));
    if (fate.is_swapped) parts.emplace_back("swapped");
    for (const Status status : fate.gains)
        parts.emplace_back(gains[static_cast<std::size_t>(status)]);
    std::erase(parts, "");
    if (fate.hp_lost > 0) std::erase(parts, "unhurt");
    return fmt::format("{}", fmt::join(parts, " and "));
}

/// The number of the step that this event starts; nothing if it goes on with the last.
std::optional<int> step_begun_by(const Event& event) {
    return visit_cases(
        event, [](const Attacked& e) { return std::optional(e.order); },
        [](const Fizzled& e) { return std::optional(e.order); },
        [](const HazardStruck& e) { return std::optional(e.order); },
        [](const Displaced& e) {
            return e.manner == Manner::drive ? std::optional(afterwards) : std::nullopt;
        },
        [](const Damaged& e) {
            return e.cause == Cause::stranded ? std::optional(afterwards) : std::nullopt;
        },
        [](const PhaseBegan&) { return std::optional(afterwards); },
        [](const auto&) { return std::optional<int>(); });
}

void fill_in(const Scenario& scenario, Threat& threat, const std::vector<Event>& events) {
    threat.fates = fates_of(events);
    if (threat.source != Threat::Source::enemy) return;
    threat = {Threat::Source::enemy, threat.order, threat.enemy, {},
              threat.from,           {},           {},           threat.fates};
    if (const auto* fizzle = std::get_if<Fizzled>(&events.front())) threat.misfire = fizzle->reason;
    if (const auto* attack = std::get_if<Attacked>(&events.front())) {
        threat.from = attack->from;
        threat.target = attack->to;
        threat.cells = struck_cells(scenario, attack->aim, attack->from, attack->to);
    }
}

/// What a numbered step would do if it were the next to fire.
std::vector<Fate> fates_alone(const Scenario& scenario, State state, const Threat& threat) {
    std::vector<Event> events;
    state.outcome = Outcome::ongoing;
    for_each_hazard(scenario, state, [&](const Hazard& hazard, int order) {
        if (order == threat.order) unleash(scenario, state, hazard, events);
    });
    if (threat.target)
        resolve_attack(scenario, state, state.get(threat.enemy.id), threat.enemy.intent, events);
    return fates_of(events);
}

}  // namespace

std::string_view cause_word(Cause cause) {
    constexpr auto words =
        keyword_list("hit", "bump", "blast", "blocking", "fire", "hazard", "left behind");
    static_assert(words.size() == keywords<Cause>.size());
    return words[static_cast<std::size_t>(cause)];
}

const Fate* find_fate(const std::vector<Fate>& fates, PieceId id) {
    const auto found =
        std::find_if(fates.begin(), fates.end(), [id](const Fate& fate) { return fate.id == id; });
    return found == fates.end() ? nullptr : &*found;
}

std::vector<Fate> fates_of(std::span<const Event> events) {
    std::vector<Fate> fates;
    const auto fate = [&](PieceId id, Cell at) -> Fate& {
        auto found = std::find_if(fates.begin(), fates.end(),
                                  [id](const Fate& each) { return each.id == id; });
        Fate& touched = found != fates.end() ? *found : fates.emplace_back();
        touched.id = id;
        touched.ends_at = at;
        return touched;
    };
    for (const Event& event : events) {
        visit_cases(
            event, [&](const Moved& e) { fate(e.id, e.path.back()); },
            [&](const Displaced& e) { fate(e.id, e.to).displaced = e.manner; },
            [&](const Swapped& e) {
                fate(e.id, e.to).is_swapped = true;
                fate(e.other, e.from).is_swapped = true;
            },
            [&](const Repaired& e) { fate(e.id, e.at).hp_gained += e.amount; },
            [&](const Absorbed& e) { fate(e.id, e.at).guarded = e.by; },
            [&](const Summoned& e) { fate(e.piece.id, e.piece.at).is_summoned = true; },
            [&](const StatusChanged& e) {
                std::vector<Status>& gains = fate(e.id, e.at).gains;
                std::erase(gains, e.status);
                if (e.value != 0) gains.push_back(e.status);
            },
            [&](const Damaged& e) {
                Fate& hurt = fate(e.id, e.at);
                hurt.hp_lost += e.amount;
                if (std::count(hurt.causes.begin(), hurt.causes.end(), e.cause) == 0)
                    hurt.causes.push_back(e.cause);
            },
            [&](const Died& e) { fate(e.id, e.at).dies = true; },
            [&](const Fell& e) { fate(e.id, e.at).falls = true; }, [](const auto&) {});
    }
    return fates;
}

std::string fates_text(const Scenario& scenario, const std::vector<Fate>& fates) {
    std::string text;
    for (const Fate& fate : fates) {
        const std::string what = fate_text(fate);
        if (!what.empty())
            text += (text.empty() ? "" : ", ") + display_name(scenario, fate.id) + " " + what;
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
        threats.push_back(
            {Threat::Source::enemy,
             piece.order,
             piece,
             {},
             piece.at,
             target,
             target ? struck_cells(scenario, piece.intent.aim(), piece.at, *target) : CellSet(),
             {},
             misfire(scenario, scene.board, piece)});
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
            threat.fates = fates_alone(scenario, state, threat);
        } else {
            threat.prospect = Threat::Prospect::forestalled;
            threat.cells = {};
        }
    }
    const auto add = [&](auto where, Threat::Source source, const std::vector<Event>& of_step) {
        Threat threat{source};
        threat.fates = fates_of(of_step);
        if (!fates_text(scenario, threat.fates).empty()) threats.insert(where, threat);
    };
    add(threats.begin(), Threat::Source::fire, steps[0]);
    add(threats.end(), Threat::Source::afterwards, steps[afterwards]);
    return threats;
}

EnemyReach reach_of(const Scenario& scenario, const State& state, const Piece& enemy) {
    // Ice and webs are gone by the time that it plans.
    Piece freed = enemy;
    freed.frozen = false;
    freed.web = 0;
    EnemyReach reach{destinations(scenario, state, freed), {}};
    const CellSet others = state.occupied - CellSet(enemy.at);
    (reach.moves | CellSet(enemy.at)).for_each([&](Cell from) {
        for_each_aim(scenario, state.board, freed, from, [&](const Ability& ability, Intent aim) {
            const Cell target = target_cell(ability, state.board, others, from, aim);
            reach.strikes |= struck_cells(scenario, aim.aim(), from, target);
            // A shot would stop at a piece that stood anywhere on its way.
            for (Cell cell = from; ability.kind == AimKind::projectile && cell != target;) {
                cell = step(cell, aim.dir);
                reach.strikes.insert(cell);
            }
        });
    });
    reach.strikes -= state.board.rock | CellSet(enemy.at);
    return reach;
}

}  // namespace sortie::game
