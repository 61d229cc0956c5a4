#include "rulesets/gridless/format/sentences.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/overloaded.hpp"
#include "mechanics/format/narration.hpp"
#include "rulesets/gridless/format/notation.hpp"
#include "rulesets/gridless/rules/movement.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "schema/decimal.hpp"

namespace sortie::gridless {
namespace {

std::string result_text(Outcome outcome) {
    return outcome == Outcome::draw ? "it is a draw" : fmt::format("{} wins", keyword(outcome));
}

/// Puts one refusal into words. The piece that acts is in play.
class RefusalWriter {
public:
    RefusalWriter(const Scenario& scenario, const State& state, const Piece& piece, Refusal refusal)
        : scenario_(scenario),
          state_(state),
          piece_(piece),
          unit_(scenario.unit(piece.unit)),
          name_(scenario.name_of(piece.id)),
          refusal_(refusal) {}

    std::string of(const Move& move) const {
        if (refusal_ == Refusal::same_place)
            return name_ + " already stands at " + point_text(move.to);
        if (refusal_ == Refusal::out_of_arena) return outside();
        if (refusal_ == Refusal::blocked) return blocked(move);
        const auto way = walk(scenario_, state_, move, any_cost);
        if (!way) return fmt::format("{} has no way to {}", name_, point_text(move.to));
        std::string length = fmt::format(
            fmt::runtime(way->length == distance(piece_.at, move.to) ? "it is {} m away"
                                                                     : "the way there is {} m"),
            millionths_text(way->length));
        if (way->cost > way->length)
            length += fmt::format(", which slow ground makes {} m", millionths_text(way->cost));
        return fmt::format("{} is too far: {}, and {} moves at most {} m", point_text(move.to),
                           length, name_, millionths_text(move_budget(scenario_, state_, piece_)));
    }

    std::string of(const Shoot& shot) const {
        if (refusal_ == Refusal::bad_target)
            return fmt::format("{} is on your own side, and only a {} piece can be shot",
                               scenario_.name_of(shot.target), keyword(foe_of(piece_.side)));
        return out_of_reach(shot.target, name_ + " shoots",
                            range_of(scenario_, state_, piece_, {}));
    }

    std::string of(const Attack& attack) const {
        const Ability& ability = scenario_.ability(attack.ability);
        switch (refusal_) {
            case Refusal::no_ability: return fmt::format("{} does not have {}", name_, ability.id);
            case Refusal::no_ap:
                return fmt::format("{} costs {} AP, and {} has {}", ability.id, ability.ap, name_,
                                   piece_.ap);
            case Refusal::already_announced: return name_ + " has announced an attack already";
            case Refusal::cooldown:
                return fmt::format("{} must wait before it uses {} again", name_, ability.id);
            case Refusal::unmet:
                return fmt::format("{} can use {} only if {}", name_, ability.id,
                                   ability.condition.text);
            case Refusal::bad_target:
                return fmt::format("{} can aim only where {}", ability.id, ability.target.text);
            case Refusal::out_of_arena: return outside();
            case Refusal::same_place:
                return "a shot needs a direction, and that is where " + name_ + " stands";
            default:
                return out_of_reach(attack.aim, ability.id + " reaches",
                                    range_of(scenario_, state_, piece_, attack.ability));
        }
    }

    static std::string of(End /*end*/) { return ""; }

private:
    std::string outside() const {
        return "that point is outside the arena, which runs from (0, 0) to " +
               point_text(scenario_.setup.arena);
    }

    std::string blocked(const Move& move) const {
        const auto waypoint = std::find_if(move.via.begin(), move.via.end(), [&](Point at) {
            return !fits(scenario_, state_, piece_, at);
        });
        const Point at = waypoint != move.via.end() ? *waypoint : move.to;
        if (!scenario_.setup.in_arena(at, unit_.radius))
            return fmt::format(
                "{} does not fit at {}, as its body of radius {} m would be over the arena's edge",
                name_, point_text(at), millionths_text(unit_.radius));
        const Feature* feature = terrain_under(scenario_.setup, {at, unit_.radius});
        return fmt::format(
            "{} does not fit at {}, because of {}", name_, point_text(at),
            feature != nullptr
                ? feature_text(*feature)
                : scenario_.name_of(piece_in_the_way(scenario_, state_, piece_, at)->id));
    }

    std::string out_of_reach(const Aim& aim, const std::string& weapon, Length range) const {
        const auto* target = std::get_if<PieceId>(&aim);
        const std::string what =
            target != nullptr ? scenario_.name_of(*target) : point_text(std::get<Point>(aim));
        if (refusal_ == Refusal::no_piece) return what + " is gone";
        if (refusal_ == Refusal::no_sight) return fmt::format("{} cannot see {}", name_, what);
        const Length gap =
            range_to(scenario_, body_of(scenario_, piece_), aimed_body(scenario_, state_, aim));
        return fmt::format("{} is out of range: it is {} m away, and {} at most {} m", what,
                           millionths_text(gap), weapon, millionths_text(range));
    }

    const Scenario& scenario_;
    const State& state_;
    const Piece& piece_;
    const Unit& unit_;
    std::string name_;
    Refusal refusal_;
};

}  // namespace

std::string feature_text(const Feature& feature) {
    const Shape& shape = feature.shape;
    return fmt::format("the {} {}at {}", keyword(feature.kind),
                       shape.is_round() ? "" : "with a corner ",
                       point_text(shape.is_round() ? shape.circle.centre : shape.corners.front()));
}

std::string explain(const Scenario& scenario, const State& state, const Action& action,
                    Refusal refusal) {
    const auto id = actor_of(action);
    if (refusal == Refusal::battle_over || !id)
        return "the battle is over: " + result_text(state.outcome);
    const std::string name = scenario.name_of(*id);
    const Piece* piece = state.find(*id);
    if (piece == nullptr) return name + " is gone";
    if (refusal == Refusal::not_yours) {
        if (piece->side == state.phase) return name + " is played by its brain";
        return fmt::format("{} is {}, and you play {}", name, keyword(piece->side),
                           keyword(state.phase));
    }
    if (piece->ap == 0) return name + " has no AP left";
    if (refusal == Refusal::disabled) return name + " cannot attack for now";
    const RefusalWriter writer(scenario, state, *piece, refusal);
    return std::visit([&](const auto& each) { return writer.of(each); }, action);
}

std::string narrate(const Scenario& scenario, const Event& event, const Naming& naming) {
    const auto name = [&](PieceId id) { return naming.of(scenario, id); };
    // Where pieces go by their names, nobody will type the place back in.
    const auto place = [&](Point at) { return point_text(naming.piece ? to_centimetres(at) : at); };
    return visit_cases(
        event, RuleNarrator<Scenario>{scenario, naming},
        [&](const Moved& e) { return name(e.id) + " moves to " + place(e.to); },
        [&](const Fizzled& e) { return name(e.id) + " cannot attack, and does not fire"; },
        [&](const Summoned& e) { return name(e.piece.id) + " appears at " + place(e.piece.at); },
        [&](const TileCleared& e) {
            return "the " + naming.of(scenario.content[scenario.setup.terrain[e.shape].tile]) +
                   " is gone";
        },
        [&](const Shot& e) { return name(e.id) + " shoots " + name(e.target); },
        [&](const Attacked& e) {
            return fmt::format("{} fires {}{}", name(e.id), naming.of(scenario.ability(e.ability)),
                               e.order > 0 ? fmt::format(", number {}", e.order) : "");
        },
        [&](const Announced& e) {
            return fmt::format("{} announces {}, number {}", name(e.id),
                               naming.of(scenario.ability(e.intent.ability)), e.intent.order);
        },
        [&](const Covered& e) { return fmt::format("cover saves {} {} HP", name(e.id), e.amount); },
        [&](const Pushed& e) { return name(e.id) + " is pushed to " + place(e.to); },
        [&](const Bumped& e) {
            return name(e.id) +
                   (e.into ? " bumps into " + name(*e.into) : " is stopped with a bump");
        },
        [&](const Fell& e) { return name(e.id) + " falls into a pit"; },
        [&](const Exploded& e) { return name(e.id) + " explodes"; },
        [&](const Damaged& e) {
            return fmt::format("{} loses {} HP, and has {}", name(e.id), e.amount, e.hp);
        },
        [&](const Died& e) { return name(e.id) + " is destroyed"; },
        [&](const Scored& e) {
            const bool held = e.status == Status::blue || e.status == Status::red;
            return fmt::format("{} is {}{}: blue {}, red {}", scenario.objective(e.objective).id,
                               held ? "held by " : "", keyword(e.status), e.score.blue,
                               e.score.red);
        },
        [](const TurnBegan& e) { return fmt::format("round {} begins", e.turn); },
        [](const Finished& e) { return result_text(e.outcome); },
        [](const PhaseBegan&) { return std::string(); },
        [](const Refilled&) { return std::string(); });
}

}  // namespace sortie::gridless
