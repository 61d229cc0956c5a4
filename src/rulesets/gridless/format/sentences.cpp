#include "rulesets/gridless/format/sentences.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "base/translation.hpp"
#include "mechanics/format/narration.hpp"
#include "rulesets/gridless/format/notation.hpp"
#include "rulesets/gridless/rules/movement.hpp"
#include "rulesets/gridless/rules/sight.hpp"
#include "schema/decimal.hpp"

namespace sortie::gridless {
namespace {

std::string result_text(Outcome outcome) {
    if (outcome == Outcome::draw) return tr("it is a draw");
    return outcome == Outcome::blue ? tr("blue wins") : tr("red wins");
}

Message other_side_message(Side side, Side player) {
    // TRANSLATORS: Its brain is the computer player that moves it.
    if (side == player) return tr_noop("{piece} is played by its brain");
    if (side == Side::blue) return tr_noop("{piece} is blue, and you play red");
    if (side == Side::red) return tr_noop("{piece} is red, and you play blue");
    return player == Side::blue ? tr_noop("{piece} is neutral, and you play blue")
                                : tr_noop("{piece} is neutral, and you play red");
}

constexpr std::array score_messages{
    // TRANSLATORS: Who holds an objective as a round ends, and then each side's points.
    tr_noop("{objective} is empty: blue {blue}, red {red}"),
    tr_noop("{objective} is contested: blue {blue}, red {red}"),
    tr_noop("{objective} is held by blue: blue {blue}, red {red}"),
    tr_noop("{objective} is held by red: blue {blue}, red {red}")};

/// Puts one refusal into words. The piece that acts is in play.
class RefusalWriter {
public:
    RefusalWriter(const Scenario& scenario, const State& state, const Piece& piece, Refusal refusal)
        : scenario_(scenario),
          state_(state),
          piece_(piece),
          unit_(scenario.unit(piece.unit)),
          who_("piece", scenario.name_of(piece.id)),
          refusal_(refusal) {}

    std::string of(const Move& move) const {
        const Argument place{"place", point_text(move.to)};
        if (refusal_ == Refusal::same_place)
            return tr("{piece} already stands at {place}", {who_, place});
        if (refusal_ == Refusal::out_of_arena) return outside();
        if (refusal_ == Refusal::blocked) return blocked(move);
        const auto way = walk(scenario_, state_, move, any_cost);
        if (!way) return tr("{piece} has no way to {place}", {who_, place});
        const Arguments facts{who_,
                              place,
                              {"length", millionths_text(way->length)},
                              {"cost", millionths_text(way->cost)},
                              {"most", millionths_text(move_budget(scenario_, state_, piece_))}};
        const bool is_slow = way->cost > way->length;
        if (way->length == distance(piece_.at, move.to)) {
            return is_slow ? tr("{place} is too far: it is {length} m away, which slow ground "
                                "makes {cost} m, and {piece} moves at most {most} m",
                                facts)
                           : tr("{place} is too far: it is {length} m away, and {piece} moves at "
                                "most {most} m",
                                facts);
        }
        return is_slow ? tr("{place} is too far: the way there is {length} m, which slow ground "
                            "makes {cost} m, and {piece} moves at most {most} m",
                            facts)
                       : tr("{place} is too far: the way there is {length} m, and {piece} moves at "
                            "most {most} m",
                            facts);
    }

    std::string of(const Shoot& shot) const {
        if (refusal_ == Refusal::bad_target) {
            const Argument target{"target", scenario_.name_of(shot.target)};
            return piece_.side == Side::blue
                       ? tr("{target} is on your own side, and only a red piece can be shot",
                            {target})
                       : tr("{target} is on your own side, and only a blue piece can be shot",
                            {target});
        }
        return out_of_reach(shot.target, nullptr, range_of(scenario_, state_, piece_, {}));
    }

    std::string of(const Attack& attack) const {
        const Ability& ability = scenario_.ability(attack.ability);
        const Argument what{"ability", ability.id};
        switch (refusal_) {
            case Refusal::no_ability: return tr("{piece} does not have {ability}", {who_, what});
            case Refusal::no_ap:
                return tr("{ability} costs {cost} AP, and {piece} has {ap}",
                          {what, {"cost", ability.ap}, who_, {"ap", piece_.ap}});
            case Refusal::already_announced:
                return tr("{piece} has announced an attack already", {who_});
            case Refusal::cooldown:
                return tr("{piece} must wait before it uses {ability} again", {who_, what});
            case Refusal::unmet:
                return tr("{piece} can use {ability} only if {condition}",
                          {who_, what, {"condition", ability.condition.text}});
            case Refusal::bad_target:
                // TRANSLATORS: {condition} is a formula, as the pack wrote it.
                return tr("{ability} can aim only where {condition}",
                          {what, {"condition", ability.target.text}});
            case Refusal::out_of_arena: return outside();
            case Refusal::same_place:
                return tr("a shot needs a direction, and that is where {piece} stands", {who_});
            default:
                return out_of_reach(attack.aim, &ability,
                                    range_of(scenario_, state_, piece_, attack.ability));
        }
    }

    static std::string of(End /*end*/) { return ""; }

private:
    std::string outside() const {
        return tr("that point is outside the arena, which runs from {first} to {last}",
                  {{"first", point_text({})}, {"last", point_text(scenario_.setup.arena)}});
    }

    std::string blocked(const Move& move) const {
        const auto waypoint = std::find_if(move.via.begin(), move.via.end(), [&](Point at) {
            return !fits(scenario_, state_, piece_, at);
        });
        const Point at = waypoint != move.via.end() ? *waypoint : move.to;
        const Argument place{"place", point_text(at)};
        if (!scenario_.setup.in_arena(at, unit_.radius))
            return tr(
                "{piece} does not fit at {place}, as its body of radius {radius} m would be over "
                "the arena's edge",
                {who_, place, {"radius", millionths_text(unit_.radius)}});
        const Feature* feature = terrain_under(scenario_.setup, {at, unit_.radius});
        const std::string obstacle =
            feature != nullptr
                ? feature_text(*feature)
                : scenario_.name_of(piece_in_the_way(scenario_, state_, piece_, at)->id);
        // TRANSLATORS: {obstacle} is a piece, or a phrase such as "the wall at (4, 2)".
        return tr("{piece} does not fit at {place}, because of {obstacle}",
                  {who_, place, {"obstacle", obstacle}});
    }

    /// With no ability, it is the piece's own shot.
    std::string out_of_reach(const Aim& aim, const Ability* ability, Length range) const {
        const auto* target = std::get_if<PieceId>(&aim);
        const std::string what =
            target != nullptr ? scenario_.name_of(*target) : point_text(std::get<Point>(aim));
        if (refusal_ == Refusal::no_piece) return tr("{piece} is gone", {{"piece", what}});
        if (refusal_ == Refusal::no_sight)
            return tr("{piece} cannot see {target}", {who_, {"target", what}});
        const Length gap =
            range_to(scenario_, body_of(scenario_, piece_), aimed_body(scenario_, state_, aim));
        const Arguments facts{who_,
                              {"target", what},
                              {"ability", ability != nullptr ? ability->id : ""},
                              {"length", millionths_text(gap)},
                              {"most", millionths_text(range)}};
        return ability != nullptr ? tr("{target} is out of range: it is {length} m away, and "
                                       "{ability} reaches at most {most} m",
                                       facts)
                                  : tr("{target} is out of range: it is {length} m away, and "
                                       "{piece} shoots at most {most} m",
                                       facts);
    }

    const Scenario& scenario_;
    const State& state_;
    const Piece& piece_;
    const Unit& unit_;
    Argument who_;
    Refusal refusal_;
};

}  // namespace

std::string feature_text(const Feature& feature) {
    constexpr std::array round{tr_noop("the wall at {place}"), tr_noop("the barrier at {place}"),
                               // TRANSLATORS: A screen is terrain that blocks sight.
                               tr_noop("the screen at {place}"), tr_noop("the pit at {place}"),
                               // TRANSLATORS: A patch of slow ground.
                               tr_noop("the slow at {place}")};
    constexpr std::array cornered{tr_noop("the wall with a corner at {place}"),
                                  tr_noop("the barrier with a corner at {place}"),
                                  tr_noop("the screen with a corner at {place}"),
                                  tr_noop("the pit with a corner at {place}"),
                                  tr_noop("the slow with a corner at {place}")};
    const Shape& shape = feature.shape;
    const Point at = shape.is_round() ? shape.circle.centre : shape.corners.front();
    return tr_of(feature.kind, shape.is_round() ? round : cornered, {{"place", point_text(at)}});
}

std::string explain(const Scenario& scenario, const State& state, const Action& action,
                    Refusal refusal) {
    const auto id = actor_of(action);
    if (refusal == Refusal::battle_over || !id)
        return tr("the battle is over: {result}", {{"result", result_text(state.outcome)}});
    const Argument who{"piece", scenario.name_of(*id)};
    const Piece* piece = state.find(*id);
    if (piece == nullptr) return tr("{piece} is gone", {who});
    if (refusal == Refusal::not_yours)
        return tr(other_side_message(piece->side, state.phase), {who});
    if (piece->ap == 0) return tr("{piece} has no AP left", {who});
    if (refusal == Refusal::disabled) return tr("{piece} cannot attack for now", {who});
    const RefusalWriter writer(scenario, state, *piece, refusal);
    return std::visit([&](const auto& each) { return writer.of(each); }, action);
}

std::string narrate(const Scenario& scenario, const Event& event, const Naming& naming) {
    const auto name = [&](PieceId id) { return naming.of(scenario, id); };
    const auto who = [&](PieceId id) { return Argument("piece", name(id)); };
    const auto what = [&](AbilityId id) {
        return Argument("ability", naming.of(scenario.ability(id)));
    };
    // Where pieces go by their names, nobody will type the place back in.
    const auto where = [&](Point at) {
        return Argument("place", point_text(naming.piece ? to_centimetres(at) : at));
    };
    return visit_cases(
        event, RuleNarrator<Scenario>{scenario, naming},
        [&](const Moved& e) {
            return tr("{piece} moves to {place}", {who(e.id), where(e.to)});
        },
        [&](const Fizzled& e) {
            return tr("{piece} cannot attack, and does not fire", {who(e.id)});
        },
        [&](const Summoned& e) {
            return tr("{piece} appears at {place}", {who(e.piece.id), where(e.piece.at)});
        },
        [&](const TileCleared& e) {
            const TileId tile = scenario.setup.terrain[e.shape].tile;
            return tr("the {tile} is gone", {{"tile", naming.of(scenario.content[tile])}});
        },
        [&](const Shot& e) {
            return tr("{piece} shoots {target}", {who(e.id), {"target", name(e.target)}});
        },
        [&](const Attacked& e) {
            const Arguments facts{who(e.id), what(e.ability), {"number", e.order}};
            // TRANSLATORS: {number} is the attack's place in the order of firing.
            return e.order > 0 ? tr("{piece} fires {ability}, number {number}", facts)
                               : tr("{piece} fires {ability}", facts);
        },
        [&](const Announced& e) {
            return tr("{piece} announces {ability}, number {number}",
                      {who(e.id), what(e.intent.ability), {"number", e.intent.order}});
        },
        [&](const Covered& e) {
            return tr("cover saves {piece} {amount} HP", {who(e.id), {"amount", e.amount}});
        },
        [&](const Pushed& e) {
            return tr("{piece} is pushed to {place}", {who(e.id), where(e.to)});
        },
        [&](const Bumped& e) {
            return e.into ? tr("{piece} bumps into {other}", {who(e.id), {"other", name(*e.into)}})
                          : tr("{piece} is stopped with a bump", {who(e.id)});
        },
        [&](const Fell& e) { return tr("{piece} falls into a pit", {who(e.id)}); },
        [&](const Exploded& e) { return tr("{piece} explodes", {who(e.id)}); },
        [&](const Damaged& e) {
            return tr("{piece} loses {amount} HP, and has {hp}",
                      {who(e.id), {"amount", e.amount}, {"hp", e.hp}});
        },
        [&](const Died& e) { return tr("{piece} is destroyed", {who(e.id)}); },
        [&](const Scored& e) {
            return tr_of(e.status, score_messages,
                         {{"objective", translated(scenario.objective(e.objective).id)},
                          {"blue", e.score.blue},
                          {"red", e.score.red}});
        },
        [](const TurnBegan& e) {
            return tr("round {round} begins", {{"round", e.turn}});
        },
        [](const Finished& e) { return result_text(e.outcome); },
        [](const PhaseBegan&) { return std::string(); },
        [](const Refilled&) { return std::string(); });
}

}  // namespace sortie::gridless
