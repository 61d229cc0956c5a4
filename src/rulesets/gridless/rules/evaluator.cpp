#include "rulesets/gridless/rules/evaluator.hpp"

#include "rulesets/gridless/rules/sight.hpp"

namespace sortie::gridless {
namespace {

/// Rounded up, so that `<= 3` is true of exactly those within 3 m.
int whole_metres(Length length) { return static_cast<int>((length + metre - 1) / metre); }

bool is_on_ground(const Scenario& scenario, const State& state, Question query, Point at) {
    const Setup& setup = scenario.setup;
    if (query.is(ArenaFact::objective))
        return std::any_of(setup.objectives.begin(), setup.objectives.end(),
                           [&](const Objective& each) { return contains(each.area(), at); });
    for (std::size_t i = 0; i < setup.terrain.size(); ++i) {
        const Feature& feature = setup.terrain[i];
        const bool is_that =
            query.is(ArenaFact::tile)
                ? feature.tile == static_cast<TileId>(query.index)
                : feature.tile == TileId::none && feature.kind == static_cast<Terrain>(query.index);
        if (is_that && !state.cleared[i] && is_inside(feature.shape, at)) return true;
    }
    return false;
}

bool is_so_in_arena(const Scenario& scenario, const State& state, Question query,
                    std::array<const Piece*, 2> pieces, std::optional<Point> place) {
    const auto [one, other] = pieces;
    if (query.is(ArenaFact::empty)) return place && piece_under(scenario, state, *place) == nullptr;
    if (query.is(ArenaFact::sees)) return sees(scenario.setup, one->at, other->at);
    if (query.is(ArenaFact::behind))
        return other->has_intent() && dot(one->at - other->at, other->intent.direction) < 0;
    return is_on_ground(scenario, state, query, one->at);
}

}  // namespace

bool Space::is_within(const Scenario& scenario, const Piece& one, const Piece& other,
                      Length length) {
    return in_range(scenario, body_of(scenario, one), body_of(scenario, other), length);
}

int Space::answer(const Scenario& scenario, const State& state, Sink /*sink*/, Question query,
                  std::array<const Piece*, 2> pieces, std::optional<Point> place) {
    const auto [one, other] = pieces;
    switch (static_cast<ArenaFact>(query.kind)) {
        case ArenaFact::blue_score: return state.score.blue;
        case ArenaFact::red_score: return state.score.red;
        case ArenaFact::ap: return one->ap;
        case ArenaFact::move: return whole_metres(scenario.unit(one->unit).move);
        case ArenaFact::x: return whole_metres(one->at.x);
        case ArenaFact::y: return whole_metres(one->at.y);
        case ArenaFact::distance:
            return whole_metres(
                range_to(scenario, body_of(scenario, *one), body_of(scenario, *other)));
        default: return is_so_in_arena(scenario, state, query, pieces, place) ? 1 : 0;
    }
}

Length move_of(const Scenario& scenario, const State& state, const Piece& piece) {
    const Length base = scenario.unit(piece.unit).move;
    return std::min(RuleEvaluator(scenario, state).with_modifiers(Stat::move, base, piece).value,
                    max_length);
}

Length range_of(const Scenario& scenario, const State& state, const Piece& piece,
                std::optional<AbilityId> ability) {
    const Length base =
        ability ? scenario.ability(*ability).range : scenario.unit(piece.unit).range;
    return std::min(RuleEvaluator(scenario, state).with_modifiers(Stat::range, base, piece).value,
                    ability ? max_ability_range : max_length);
}

Length longest_range(const Scenario& scenario, const State& state, const Piece& piece) {
    const Unit& unit = scenario.unit(piece.unit);
    Length longest = unit.has_shot() ? range_of(scenario, state, piece, {}) : 0;
    for (const AbilityId id : unit.abilities)
        longest = std::max(longest, range_of(scenario, state, piece, id));
    return longest;
}

std::optional<Refusal> objection(const Scenario& scenario, const State& state, const Piece& piece,
                                 std::optional<AbilityId> ability) {
    const RuleEvaluator evaluator(scenario, state);
    if (evaluator.modified(Stat::can_attack, 1, piece) == 0) return Refusal::disabled;
    if (ability && !evaluator.holds(scenario.ability(*ability).condition, {&piece}))
        return Refusal::unmet;
    return std::nullopt;
}

}  // namespace sortie::gridless

template class sortie::EvaluatorOf<sortie::gridless::Space>;
