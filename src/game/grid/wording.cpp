#include "game/grid/wording.hpp"

#include <fmt/core.h>

#include "formats/grid/summaries.hpp"
#include "game/battle/names.hpp"
#include "game/grid/forecast.hpp"
#include "rules/grid/aim.hpp"
#include "rules/grid/mission.hpp"

namespace sortie::game {
namespace {

using namespace grid;
using namespace ui;

int squad_size(const Scenario& scenario, const State& state) {
    return static_cast<int>(
        std::count_if(state.pieces.begin(), state.pieces.end(), [&](const Piece& piece) {
            return piece.side == Side::squad && !scenario.is_summoned(piece.id);
        }));
}

std::string_view cause_of_defeat(const Scenario& scenario, const State& state) {
    if (!state.has(Side::squad)) return "The squad was wiped out";
    if (state.had_cargo && cargo_hp(state) == 0) return "The last cargo was lost";
    return scenario.setup.mission == Mission::hold ? "Nobody held the marked ground"
                                                   : "Time ran out";
}

std::string_view cause_of_victory(const Scenario& scenario, const State& state) {
    if (!state.has(Side::enemy) && state.awaited.none()) return "Every enemy is destroyed.";
    if (scenario.setup.mission == Mission::escort) return "The cargo got through.";
    return scenario.setup.mission == Mission::destroy ? "The job is done."
                                                      : "You held out to the last turn.";
}

}  // namespace

Heading heading_of(const Scenario& scenario, const State& scene) {
    const Setup& setup = scenario.setup;
    return {setup.title(),
            as_sentence(formats::mission_text(scenario.content, setup, scene.had_cargo)),
            scene.phase == Phase::deploy
                ? "Deployment"
                : fmt::format("Turn {} of {}", std::max(scene.turn, 1), setup.turns)};
}

Verdict verdict_of(const Scenario& scenario, const State& state) {
    if (state.outcome == Outcome::lost) {
        return {"Defeat",
                fmt::format("{} on turn {}.", cause_of_defeat(scenario, state), state.turn),
                "skull", palette::hostile};
    }
    const State first = start(scenario);
    std::string reason(cause_of_victory(scenario, state));
    reason += fmt::format(" {} of {} in the squad came through", squad_size(scenario, state),
                          squad_size(scenario, first));
    if (state.had_cargo)
        reason += fmt::format(", with {} of {} cargo HP", cargo_hp(state), cargo_hp(first));
    return {"Victory", reason + ".", "trophy", palette::amber};
}

Hint orders_hint(const Scenario& scenario, const State& state, const GridOrders& orders) {
    const Piece* piece = orders.selected();
    if (state.phase == Phase::deploy) {
        return {piece == nullptr
                    ? "Click one of your squad to place it on any blue cell. Then start the battle."
                    : fmt::format("Click a blue cell to place {}, or start the battle.",
                                  display_name(scenario, piece->id))};
    }
    if (piece != nullptr && piece->frozen)
        return {objection_to_move(scenario, *piece, Refusal::frozen), palette::warning};
    if (piece == nullptr || !orders.can_act(*piece)) {
        const bool anyone_can =
            state.pieces.find([&](const Piece& each) { return orders.can_act(each); }) != nullptr;
        return {anyone_can
                    ? "Hatched cells will be hit. Click one of your squad to move it or attack."
                    : "Everyone has acted. Point at End Turn to see what the enemy will do."};
    }
    const Unit& unit = scenario.unit(piece->unit);
    if (const auto armed = orders.armed()) {
        if (const auto reason = hindrance(scenario, state.board, *piece, piece->at))
            return {fmt::format("{} cannot attack from {}.", display_name(scenario, piece->id),
                                keyword(*reason)),
                    palette::warning};
        if (is_used_up(scenario, *piece, unit.abilities[*armed]))
            return {"That has no uses left in this battle.", palette::warning};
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
    if (after.turn == 0)
        return {ends_turn ? "The enemies will move, and announce their attacks."
                          : "Click to place it here."};
    std::string text = fates_text(scenario, fates_of(events));
    if (const auto* move = events.empty() ? nullptr : std::get_if<Moved>(&events.front())) {
        for (const Threat& threat : threats_on_ending(scenario, after)) {
            const Fate* fate = find_fate(threat.fates, move->id);
            if (fate == nullptr || fates_text(scenario, {*fate}).empty()) continue;
            const std::string when = threat.order > 0
                                         ? fmt::format("Attack {} would land there", threat.order)
                                         : "When the turn ends";
            return {fmt::format("Click to move. {}: {}.", when, fates_text(scenario, {*fate})),
                    palette::warning};
        }
        const Piece& mover = after.get(move->id);
        if (const auto reason = hindrance(scenario, after.board, mover, mover.at))
            return {fmt::format("Click to move. It cannot attack from {}.", keyword(*reason)),
                    palette::warning};
        return {"Click to move. Its attack comes next."};
    }
    text = (ends_turn ? "If you end the turn: " : "Click to attack: ") +
           (text.empty() ? "nobody is hurt" : text) + ".";
    const auto* finish = events.empty() ? nullptr : std::get_if<Finished>(&events.back());
    if (finish == nullptr) return {text};
    if (finish->outcome == Outcome::lost)
        return {"This loses the battle. " + text, palette::warning};
    return {"This wins the battle. " + text, palette::amber};
}

std::string objection_to_move(const Scenario& scenario, const Piece& piece, Refusal refusal) {
    const std::string name = display_name(scenario, piece.id);
    switch (refusal) {
        case Refusal::already_moved: return name + " has already moved this turn.";
        case Refusal::already_acted: return name + " has attacked, and is done for this turn.";
        case Refusal::frozen:
            return name + " is frozen until this turn ends, unless a hit thaws it.";
        case Refusal::webbed: return name + " is webbed. Displace it or the webber to set it free.";
        case Refusal::outside_zone: return "The squad deploys on the blue cells only.";
        case Refusal::rock: return "Nothing can stand on rock.";
        case Refusal::chasm: return name + " cannot fly, so it cannot stop over a chasm.";
        default:
            return fmt::format("{} has no way there within its move of {}.", name,
                               scenario.unit(piece.unit).move);
    }
}

}  // namespace sortie::game
