#include "game/grid/wording.hpp"

#include <fmt/core.h>

#include "game/battle/names.hpp"
#include "game/grid/forecast.hpp"

namespace sortie::game {
namespace {

using namespace grid;
using namespace ui;

int cargo_hp(const Scenario& scenario, const State& state) {
    int total = 0;
    for (const Piece& piece : state.pieces) total += scenario.unit(piece.unit).cargo ? piece.hp : 0;
    return total;
}

int squad_size(const State& state) {
    return static_cast<int>(
        std::count_if(state.pieces.begin(), state.pieces.end(),
                      [](const Piece& piece) { return piece.side == Side::squad; }));
}

}  // namespace

Heading heading_of(const Scenario& scenario, const State& scene) {
    const int turns = scenario.setup.turns;
    return {scenario.setup.title(),
            fmt::format("{} for {} turn{}, or destroy every enemy.",
                        scene.had_cargo ? "Keep the cargo alive" : "Survive", turns,
                        turns == 1 ? "" : "s"),
            fmt::format("Turn {} of {}", std::max(scene.turn, 1), turns)};
}

Verdict verdict_of(const Scenario& scenario, const State& state) {
    if (state.outcome == Outcome::lost) {
        return {"Defeat",
                fmt::format(
                    "{} on turn {}.",
                    state.has(Side::squad) ? "The last cargo was lost" : "The squad was wiped out",
                    state.turn),
                "skull", palette::hostile};
    }
    const State first = start(scenario);
    std::string reason = state.has(Side::enemy) || state.awaited.any()
                             ? "You held out to the last turn."
                             : "Every enemy is destroyed.";
    reason +=
        fmt::format(" {} of {} in the squad came through", squad_size(state), squad_size(first));
    if (state.had_cargo)
        reason += fmt::format(", with {} of {} cargo HP", cargo_hp(scenario, state),
                              cargo_hp(scenario, first));
    return {"Victory", reason + ".", "trophy", palette::amber};
}

Hint orders_hint(const Scenario& scenario, const State& state, const GridOrders& orders) {
    const Piece* piece = orders.selected();
    if (piece == nullptr || !orders.can_act(*piece)) {
        const bool anyone_can =
            state.pieces.find([&](const Piece& each) { return orders.can_act(each); }) != nullptr;
        return {anyone_can
                    ? "Hatched cells will be hit. Click one of your squad to move it or attack."
                    : "Everyone has acted. Point at End Turn to see what the enemy will do."};
    }
    const Unit& unit = scenario.unit(piece->unit);
    if (const auto armed = orders.armed()) {
        return {
            fmt::format("{}: point at a marked cell to see the result, and click to attack. "
                        "Right-click to go back.",
                        scenario.ability(unit.abilities[*armed]).title())};
    }
    return {
        fmt::format("Click a blue cell to move {}{}.", display_name(scenario, piece->id),
                    unit.abilities.empty() ? "" : ", or choose its attack to strike from here")};
}

Hint preview_hint(const Scenario& scenario, const State& after, const std::vector<Event>& events,
                  bool ends_turn) {
    std::string text = fates_text(scenario, fates_of(events));
    if (const auto* move = events.empty() ? nullptr : std::get_if<Moved>(&events.front())) {
        for (const Threat& threat : threats_on_ending(scenario, after)) {
            const Fate* fate = find_fate(threat.fates, move->id);
            if (fate == nullptr) continue;
            return {fmt::format("Click to move. Attack {} would land there: {}.",
                                threat.enemy.order, fates_text(scenario, {*fate})),
                    palette::warning};
        }
        return {"Click to move. Its attack comes next."};
    }
    text = (ends_turn ? "If you end the turn: " : "Click to attack: ") +
           (text.empty() ? "nobody is hurt" : text) + ".";
    if (after.outcome == Outcome::lost) return {"This loses the battle. " + text, palette::warning};
    if (after.outcome == Outcome::won) return {"This wins the battle. " + text, palette::amber};
    return {text};
}

std::string objection_to_move(const Scenario& scenario, const Piece& piece, Refusal refusal) {
    const std::string name = display_name(scenario, piece.id);
    switch (refusal) {
        case Refusal::already_moved: return name + " has already moved this turn.";
        case Refusal::already_acted: return name + " has attacked, and is done for this turn.";
        case Refusal::rock: return "Nothing can stand on rock.";
        case Refusal::chasm: return name + " cannot fly, so it cannot stop over a chasm.";
        default:
            return fmt::format("{} has no way there within its move of {}.", name,
                               scenario.unit(piece.unit).move);
    }
}

}  // namespace sortie::game
