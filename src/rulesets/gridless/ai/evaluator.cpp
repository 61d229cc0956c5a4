#include "rulesets/gridless/ai/evaluator.hpp"

#include <algorithm>

#include "rulesets/gridless/ai/outlook.hpp"
#include "rulesets/gridless/rules/combat.hpp"
#include "rulesets/gridless/rules/sight.hpp"

namespace sortie::gridless {
namespace {

using Value = Evaluator::Value;

constexpr Value decisive = Value{1} << 50U;

Value per_metre(int weight, Length length) { return weight * length / (metre / Evaluator::point); }

bool has_announced(const State& state, Side side) {
    return state.pieces.find([side](const Piece& piece) {
        return piece.side == side && piece.has_intent();
    }) != nullptr;
}

}  // namespace

Evaluator::Evaluator(const Scenario& scenario, const Weights& weights,
                     DistanceCache& distance_cache, const State& state, const Piece& piece)
    : scenario_(scenario),
      weights_(weights),
      distance_cache_(distance_cache),
      id_(piece.id),
      side_(piece.side),
      distance_(weights.distance.value_or(longest_range(scenario, state, piece) * 9 / 10)) {}

Evaluator::Rating Evaluator::rate(State state) const {
    fire_announced(scenario_, state, foe_of(side_));
    if (state.outcome == Outcome::draw) return {};
    Rating rating = material(state);
    if (state.outcome != Outcome::ongoing) {
        const bool is_won = (state.outcome == Outcome::blue) == (side_ == Side::blue);
        rating[Term::outcome] = is_won ? decisive : -decisive;
        return rating;
    }
    const Value before = rating.total();
    rating[Term::hold] = holdings(state);
    rating[Term::outlook] =
        point * weights_.damage * outlook(scenario_, state, side_) / parts_of_hp;
    if (const Piece* piece = state.find(id_)) {
        rating[Term::approach] = -way_to_objective(state, *piece);
        rating[Term::pursue] = -way_to_foe(state, *piece);
        rating[Term::shun] = -crowding(state, *piece);
        rating[Term::danger] = -danger(state, *piece);
    } else {
        // Being gone must not look like a way out of a long walk.
        const Length farthest = 4 * (scenario_.setup.arena.x + scenario_.setup.arena.y);
        rating[Term::gone] = -per_metre(weights_.approach + weights_.pursue, farthest);
    }
    if (!has_announced(state, side_)) return rating;
    // The foe acts before its own side's attacks fire, so they are less than certain.
    fire_announced(scenario_, state, side_);
    rating[Term::announced] = (material(state).total() - before) * 3 / 4;
    return rating;
}

Evaluator::Rating Evaluator::material(const State& state) const {
    Rating rating;
    for (const Piece& piece : state.pieces) {
        // A piece is worth two HP more than it has.
        if (piece.side == side_) rating[Term::harm] += point * weights_.harm * (piece.hp + 2);
        if (!are_foes(side_, piece.side)) continue;
        rating[Term::damage] -= point * weights_.damage * piece.hp;
        rating[Term::kill] -= point * weights_.kill;
    }
    return rating;
}

Value Evaluator::holdings(const State& state) const {
    Value lead = 0;
    for (const Objective& objective : scenario_.setup.objectives) {
        const Status status = status_of(state, objective);
        if (status == Status::blue || status == Status::red)
            lead += (status == Status::blue) == (side_ == Side::blue) ? 1 : -1;
    }
    return lead * weights_.hold * point;
}

Value Evaluator::way_to_objective(const State& state, const Piece& piece) const {
    if (weights_.approach == 0) return 0;
    // One that an ally is in counts only if there is no other, and then for less.
    std::optional<Length> to_open;
    std::optional<Length> to_taken;
    for (const Objective& objective : scenario_.setup.objectives) {
        const bool is_taken = state.pieces.find([&](const Piece& ally) {
            return ally.side == side_ && ally.id != id_ && contains(objective.area(), ally.at);
        }) != nullptr;
        std::optional<Length>& least = is_taken ? to_taken : to_open;
        if (least && !within(piece.at, objective.at, *least + objective.radius)) continue;
        const Length way = contains(objective.area(), piece.at)
                               ? 0
                               : distance_cache_.distance(body_of(scenario_, piece), objective.at) -
                                     objective.radius;
        least = std::min(least.value_or(way), way);
    }
    return per_metre(weights_.approach, to_open.value_or(to_taken.value_or(0) / 3));
}

Value Evaluator::crowding(const State& state, const Piece& piece) const {
    const Piece* nearest = nearest_foe(state, piece);
    if (nearest == nullptr) return 0;
    const Length gap = range_to(scenario_, body_of(scenario_, piece), body_of(scenario_, *nearest));
    return per_metre(weights_.shun, std::max<Length>(distance_ - gap, 0));
}

Value Evaluator::way_to_foe(const State& state, const Piece& piece) const {
    if (weights_.pursue == 0 || nearest_foe(state, piece) == nullptr) return 0;
    const Circle body = body_of(scenario_, piece);
    Length way = any_cost;
    for (const Piece& foe : state.pieces) {
        const Length allowance = range_allowance(scenario_, body, body_of(scenario_, foe));
        if (!are_foes(side_, foe.side) || !within(piece.at, foe.at, way + allowance)) continue;
        // A pit between them is no matter to one that can shoot across it.
        const bool has_aim = within(piece.at, foe.at, distance_ + allowance) &&
                             sees(scenario_.setup, piece.at, foe.at) &&
                             cover_from(scenario_.setup, piece.at, body_of(scenario_, foe)) == 0;
        if (has_aim) return 0;
        way = std::min(way, distance_cache_.distance(body, foe.at) - allowance);
    }
    // With no aim it is never content, however near.
    return per_metre(weights_.pursue, std::max(way - distance_, way / 4) + distance_ / 4);
}

int Evaluator::threat(const State& state, const Piece& foe, const Circle& body) const {
    const Unit& unit = scenario_.unit(foe.unit);
    const Circle from = body_of(scenario_, foe);
    const Length move = move_of(scenario_, state, foe);
    if (!in_range(scenario_, from, body, longest_range(scenario_, state, foe) + move)) return 0;
    const bool is_seen = sees(scenario_.setup, foe.at, body.centre);
    const int cover = cover_from(scenario_.setup, foe.at, body);
    int worst = 0;
    const auto consider = [&](Length range, int damage, int ap, bool needs_sight) {
        const bool is_ready = in_range(scenario_, from, body, range) && (is_seen || !needs_sight);
        if (!is_ready && !in_range(scenario_, from, body, range + move)) return;
        const int halves = is_seen || !needs_sight ? 2 : 1;
        const int uses = std::max(unit.ap - (is_ready ? 0 : 1), 0) / ap;
        worst = std::max(worst, halves * uses * (damage - (needs_sight ? cover : 0)));
    };
    consider(range_of(scenario_, state, foe, {}), unit.damage, 1, true);
    for (const AbilityId id : unit.abilities) {
        const Ability& ability = scenario_.ability(id);
        int damage = ability.impact.damage;
        for (const Effect& effect : ability.effects)
            damage +=
                effect.verb == Verb::hit && effect.area != Area::self ? effect.amount.fixed : 0;
        if (!ability.announced && turns_to_wait(scenario_, foe, id) <= 1)
            consider(range_of(scenario_, state, foe, id), damage, ability.ap,
                     ability.kind == Flight::shot);
    }
    return worst;
}

Value Evaluator::danger(const State& state, const Piece& piece) const {
    if (weights_.danger == 0) return 0;
    Value halves = 0;
    for (const Piece& foe : state.pieces) {
        if (are_foes(side_, foe.side)) halves += threat(state, foe, body_of(scenario_, piece));
    }
    // Past twice what would destroy it, more makes no difference.
    return std::min<Value>(halves, Value{4} * piece.hp) * weights_.danger * point / 2;
}

}  // namespace sortie::gridless
