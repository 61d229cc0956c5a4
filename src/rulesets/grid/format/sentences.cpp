#include "rulesets/grid/format/sentences.hpp"

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "mechanics/format/narration.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {
namespace {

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
            if (state.get(move.id).size > 1)
                return fmt::format("{} has no room to stand at {}", name, cell);
            return fmt::format("{} is taken by {}", cell,
                               scenario.name_of(state.piece_at(move.to)->id));
        case Refusal::rock: return cell + " is rock";
        case Refusal::outside_zone: return cell + " is outside the deployment zone";
        case Refusal::webbed:
            return name + " is webbed, and cannot move until it or the webber is displaced";
        case Refusal::chasm: return fmt::format("{} is a chasm, and {} cannot fly", cell, name);
        default:
            return fmt::format("{} is too far: {} has no way there within its move of {}", cell,
                               name, move_of(scenario, state, state.get(move.id)));
    }
}

/// Nothing if the piece may act, and it is what it was asked to do that is at fault.
std::optional<std::string> explain_actor(const std::string& name, Refusal refusal) {
    switch (refusal) {
        case Refusal::no_piece: return name + " is not on the board";
        case Refusal::not_yours: return name + " is not in your squad";
        case Refusal::already_acted: return name + " has attacked, and is done for this turn";
        case Refusal::frozen: return name + " is frozen";
        case Refusal::smoke: return name + " cannot attack from inside smoke";
        case Refusal::water: return name + " cannot attack from water";
        case Refusal::disabled: return name + " cannot attack for now";
        case Refusal::deploying: return name + " cannot attack until you end the deployment";
        default: return std::nullopt;
    }
}

std::string misfire_text(Refusal reason) {
    if (reason == Refusal::off_board) return "aims off the board";
    if (reason == Refusal::disabled) return "cannot attack";
    if (reason == Refusal::unmet) return "can no longer use its ability";
    return reason == Refusal::frozen ? "is frozen" : fmt::format("is in {}", keyword(reason));
}

std::string standard_status_text(const StatusChanged& change) {
    constexpr auto gained =
        keyword_list("catches fire", "gains a shield", "is frozen", "is webbed");
    constexpr auto lost =
        keyword_list("stops burning", "loses its shield", "thaws", "is free of the web");
    return std::string((change.stacks != 0 ? gained : lost)[change.status.index()]);
}

std::string change_text(const Content& content, const TileChanged& change, const Naming& naming) {
    if (change.now.kind != change.was.kind && change.now.kind != TileId::none)
        return "is now " + naming.of(content[change.now.kind]);
    if (change.now.fire && !change.was.fire) return "catches fire";
    if (change.now.smoke && !change.was.smoke) return "fills with smoke";
    return fmt::format("is now {}", keyword(change.now.terrain));
}

}  // namespace

std::string explain_aim(const Content& content, const std::string& piece, UnitId unit,
                        const Aim& aim, Refusal refusal) {
    const Ability& ability = content.abilities[aim.ability.index()];
    switch (refusal) {
        case Refusal::no_ability:
            return fmt::format("{} does not have the ability {}, as the unit {} does not list it",
                               piece, ability.id, content.units[unit.index()].id);
        case Refusal::no_uses:
            return fmt::format("{} has no uses of {} left in this battle", piece, ability.id);
        case Refusal::cooldown:
            return fmt::format("{} must wait before it uses {} again", piece, ability.id);
        case Refusal::unmet:
            return fmt::format("{} can use {} only if {}", piece, ability.id,
                               ability.condition.text);
        case Refusal::bad_target:
            return fmt::format("{} can aim only at a cell where {}", ability.id,
                               ability.target.text);
        case Refusal::no_sight:
            return fmt::format("rock or a piece is in the way of {}", aim_text(content, aim));
        case Refusal::bad_aim:
            if (ability.kind == AimKind::ranged)
                return ability.id + " is ranged, so it takes a cell, or in an 'intent' a distance";
            if (ability.kind == AimKind::self)
                return ability.id + " aims at its user, so it takes no direction or distance";
            return fmt::format("{} is {}, so it takes {} distance", ability.id,
                               keyword(ability.kind), aim.distance ? "no" : "a");
        case Refusal::out_of_range:
            if (!ability.offsets.empty()) return ability.id + " cannot aim at that cell from here";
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

std::string narrate(const Scenario& scenario, const Event& event, const Naming& naming) {
    const auto name = [&](PieceId id) { return naming.of(scenario, id); };
    const RuleNarrator<Scenario> common{scenario, naming};
    return visit_cases(
        event, common,
        [&](const Moved& e) {
            return fmt::format("{} moves to {}", name(e.id), place_text(e.path.back()));
        },
        [&](const Attacked& e) {
            return fmt::format("{} attacks {} with {}", name(e.id), place_text(e.to),
                               naming.of(scenario.ability(e.aim.ability)));
        },
        [&](const Fizzled& e) {
            return fmt::format("{} {}, and does not fire", name(e.id), misfire_text(e.reason));
        },
        [](const Spent&) { return std::string(); },
        [](const HazardStruck& e) {
            return fmt::format("a {} strikes {}", keyword(e.kind),
                               fmt::join(cell_names(e.cells), " "));
        },
        [&](const Absorbed& e) {
            return e.by == standard::frozen ? name(e.id) + "'s ice takes the blow" : common(e);
        },
        [&](const StatusChanged& e) {
            const bool is_plain =
                scenario.content[e.status].is_standard || e.status == standard::webbed;
            return is_plain ? name(e.id) + " " + standard_status_text(e) : common(e);
        },
        [&](const TileChanged& e) {
            return place_text(e.at) + " " + change_text(scenario.content, e, naming);
        },
        [&](const Altered& e) {
            if (e.change == Change::refresh && e.piece.acted)
                return name(e.piece.id) + " may move again";
            if (e.change != Change::turn) return common(e);
            return fmt::format("{}'s attack turns {}", name(e.piece.id),
                               keyword(e.piece.intent.dir));
        },
        [&](const Swapped& e) {
            return fmt::format("{} swaps places with {}", name(e.id), name(e.other));
        },
        [&](const Summoned& e) {
            if (e.by == e.piece.id)
                return fmt::format("{} appears on {}", name(e.by), place_text(e.piece.at));
            return fmt::format("{} summons {} on {}", name(e.by), name(e.piece.id),
                               place_text(e.piece.at));
        },
        [&](const Thwarted& e) {
            return name(e.id) + " finds no ground to arrive on, and is lost";
        },
        [&](const Damaged& e) {
            if (e.cause == Cause::stranded) return name(e.id) + " is left behind";
            if (e.cause == Cause::trigger)
                return fmt::format("{} loses {} HP, and has {}", name(e.id), e.amount, e.hp);
            return fmt::format("{} loses {} HP to the {}, and has {}", name(e.id), e.amount,
                               keyword(e.cause), e.hp);
        },
        [&](const Displaced& e) {
            constexpr auto verbs = keyword_list("is pushed", "is pulled", "is thrown", "dashes",
                                                "leaps", "drives", "is teleported");
            return fmt::format("{} {} to {}", name(e.id), verbs[static_cast<std::size_t>(e.manner)],
                               place_text(e.to));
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
                               naming.piece ? naming.of(scenario.ability(e.aim.ability))
                                            : aim_text(scenario.content, e.aim));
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

}  // namespace sortie::grid
