#include "game/grid/forecast.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "game/battle/hud.hpp"
#include "game/battle/names.hpp"
#include "rules/grid/aim.hpp"

namespace sortie::game {

using namespace grid;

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
            [&](const Pushed& e) { fate(e.id, e.to).is_pushed = true; },
            [&](const Damaged& e) { fate(e.id, e.at).hp_lost += e.amount; },
            [&](const Died& e) { fate(e.id, e.at).dies = true; },
            [&](const Fell& e) { fate(e.id, e.at).falls = true; }, [](const auto&) {});
    }
    return fates;
}

std::string fates_text(const Scenario& scenario, const std::vector<Fate>& fates) {
    std::string text;
    for (const Fate& fate : fates) {
        std::string what = fate.hp_lost > 0 ? loss_text(fate.hp_lost) : "";
        if (fate.is_pushed) what += what.empty() ? "pushed" : " and pushed";
        if (fate.is_removed()) what = fate.falls ? "falls" : "destroyed";
        if (!what.empty())
            text += (text.empty() ? "" : ", ") + display_name(scenario, fate.id) + " " + what;
    }
    return text;
}

std::vector<Threat> threats_as_aimed(const Scenario& scenario, const State& scene) {
    std::vector<Threat> threats;
    for (const Piece& piece : scene.pieces) {
        if (!piece.has_intent()) continue;
        const auto target = intent_target(scenario, scene, piece);
        threats.push_back({piece, piece.at, target, {}, !target});
    }
    std::sort(threats.begin(), threats.end(),
              [](const Threat& a, const Threat& b) { return a.enemy.order < b.enemy.order; });
    return threats;
}

std::vector<Threat> threats_on_ending(const Scenario& scenario, const State& state) {
    if (check(scenario, state, End{})) return {};
    State copy = state;
    std::vector<Event> events;
    apply(scenario, copy, End{}, events);

    const auto is_attack = [](const Event& event) {
        return std::holds_alternative<Attacked>(event);
    };
    std::vector<Threat> threats = threats_as_aimed(scenario, state);
    for (Threat& threat : threats) {
        threat.target.reset();
        threat.aims_off_board = false;
        for (auto event = events.begin(); event != events.end(); ++event) {
            const auto* fizzle = std::get_if<Fizzled>(&*event);
            if (fizzle != nullptr && fizzle->id == threat.enemy.id) threat.aims_off_board = true;
            const auto* attack = std::get_if<Attacked>(&*event);
            if (attack == nullptr || attack->id != threat.enemy.id) continue;
            threat.from = attack->from;
            threat.target = attack->to;
            const auto size = std::find_if(event + 1, events.end(), is_attack) - event;
            threat.fates = fates_of({&*event, static_cast<std::size_t>(size)});
        }
    }
    return threats;
}

}  // namespace sortie::game
