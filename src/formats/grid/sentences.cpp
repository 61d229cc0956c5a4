#include "formats/grid/sentences.hpp"

#include <fmt/core.h>

#include "core/overloaded.hpp"
#include "formats/grid/notation.hpp"

namespace sortie::formats {
namespace {

using namespace grid;

std::string range_text(Range range) {
    if (range.farthest == any_distance) return fmt::format("{} cells up", range.nearest);
    return fmt::format("{} to {} cells", range.nearest, range.farthest);
}

std::string explain_move(const Scenario& scenario, const State& state, const Move& move,
                         Refusal refusal) {
    const std::string& name = scenario.name_of(move.id);
    const std::string cell = place_text(move.to);
    switch (refusal) {
        case Refusal::already_moved: return name + " has already moved this turn";
        case Refusal::off_board:
            return fmt::format("{} is off the board, which runs from a1 to {}", cell,
                               place_text({state.board.width - 1, state.board.height - 1}));
        case Refusal::occupied:
            return fmt::format("{} is taken by {}", cell,
                               scenario.name_of(state.piece_at(move.to)->id));
        case Refusal::rock: return cell + " is rock";
        case Refusal::chasm: return fmt::format("{} is a chasm, and {} cannot fly", cell, name);
        default:
            return fmt::format("{} is too far: {} has no way there within its move of {}", cell,
                               name, scenario.unit(state.get(move.id).unit).move);
    }
}

/// Nothing if the piece may act, and it is what it was asked to do that is at fault.
std::optional<std::string> explain_actor(const std::string& name, Refusal refusal) {
    switch (refusal) {
        case Refusal::no_piece: return name + " is not on the board";
        case Refusal::not_yours: return name + " is not in your squad";
        case Refusal::already_acted: return name + " has attacked, and is done for this turn";
        default: return std::nullopt;
    }
}

}  // namespace

std::string explain_aim(const Content& content, const std::string& piece, UnitId unit,
                        const Aim& aim, Refusal refusal) {
    const Ability& ability = content.abilities[aim.ability.index()];
    switch (refusal) {
        case Refusal::no_ability:
            return fmt::format("{} does not have the ability {}, as the unit {} does not list it",
                               piece, ability.id, content.units[unit.index()].id);
        case Refusal::bad_aim:
            return fmt::format("{} is {}, so it takes {} distance", ability.id,
                               keyword(ability.kind), aim.distance ? "no" : "a");
        case Refusal::out_of_range:
            return fmt::format("that distance is out of range: {} reaches from {}", ability.id,
                               range_text(ability.range));
        default: return fmt::format("{} would aim {} off the board", piece, aim_text(content, aim));
    }
}

std::string explain(const Scenario& scenario, const State& state, const Action& action,
                    Refusal refusal) {
    if (refusal == Refusal::battle_over) {
        return fmt::format("the battle is over: it was {}", keyword(state.outcome));
    }
    if (refusal == Refusal::not_your_turn)
        return "only the enemy does that, after you end the turn";
    if (const auto* move = std::get_if<Move>(&action)) {
        const auto about_actor = explain_actor(scenario.name_of(move->id), refusal);
        return about_actor ? *about_actor : explain_move(scenario, state, *move, refusal);
    }
    const auto* attack = std::get_if<Attack>(&action);
    if (attack == nullptr) return std::string(keyword(refusal));
    const std::string& name = scenario.name_of(attack->id);
    if (const auto about_actor = explain_actor(name, refusal)) return *about_actor;
    return explain_aim(scenario.content, name, state.get(attack->id).unit, attack->aim, refusal);
}

std::string summary(const Ability& ability) {
    std::string text(keyword(ability.kind));
    if (ability.kind == AimKind::artillery) text += " from " + range_text(ability.range);
    if (const int damage = effect_of<HitEffect>(ability).damage; damage > 0)
        text += fmt::format(", {} damage", damage);
    const PushKind push = effect_of<PushEffect>(ability).kind;
    return push == PushKind::none ? text : fmt::format("{}, pushes {}", text, keyword(push));
}

std::string summary(const Unit& unit) {
    std::string text = fmt::format("{} HP", unit.hp);
    if (unit.move > 0) text += fmt::format(", {} {}", unit.flying ? "flies" : "moves", unit.move);
    if (unit.flying && unit.move == 0) text += ", flying";
    if (unit.cargo) text += ", cargo";
    if (!unit.pushable) text += ", cannot be pushed";
    if (unit.explode > 0) text += fmt::format(", explodes for {}", unit.explode);
    return text;
}

std::string narrate(const Scenario& scenario, const Event& event) {
    const auto name = [&](PieceId id) -> const std::string& { return scenario.name_of(id); };
    return visit_cases(
        event,
        [&](const Moved& e) {
            return fmt::format("{} moves to {}", name(e.id), place_text(e.path.back()));
        },
        [&](const Attacked& e) {
            return fmt::format("{} attacks {} with {}", name(e.id), place_text(e.to),
                               scenario.ability(e.aim.ability).id);
        },
        [&](const Fizzled& e) { return name(e.id) + " aims off the board, and does not fire"; },
        [&](const Damaged& e) {
            return fmt::format("{} loses {} HP to the {}, and has {}", name(e.id), e.amount,
                               keyword(e.cause), e.hp);
        },
        [&](const Pushed& e) {
            return fmt::format("{} is pushed to {}", name(e.id), place_text(e.to));
        },
        [&](const Bumped& e) {
            return fmt::format(
                "{} bumps into {}", name(e.id),
                e.blocker ? name(*e.blocker) : fmt::format("the {}", keyword(e.obstacle)));
        },
        [&](const Fell& e) { return name(e.id) + " falls into the chasm"; },
        [&](const Died& e) { return name(e.id) + " is destroyed"; },
        [&](const Exploded& e) { return name(e.id) + " explodes"; },
        [&](const Announced& e) {
            return fmt::format("{} announces attack {}: {}", name(e.id), e.order,
                               aim_text(scenario.content, e.aim));
        },
        [&](const Arrived& e) {
            return fmt::format("{} arrives at {}", name(e.piece.id), place_text(e.piece.at));
        },
        [&](const Blocked& e) {
            return fmt::format("{} blocks the arrival of {}", name(e.blocker), name(e.id));
        },
        [](const PhaseBegan&) { return std::string(); },
        [](const TurnBegan& e) { return fmt::format("turn {} begins", e.turn); },
        [](const Finished& e) { return fmt::format("the battle is {}", keyword(e.outcome)); });
}

}  // namespace sortie::formats
