#include "rulesets/gridless/format/summaries.hpp"

#include "schema/decimal.hpp"

namespace sortie::gridless {
namespace {

/// The message, with its `{distance}` in metres.
std::string with_distance(Message message, Length length) {
    return tr(message, {{"distance", metres_words(millionths_text(length))}});
}

// TRANSLATORS: The radius of an explosion, such as "blast 2 m".
constexpr Message blast_message = tr_noop("blast {distance}");

Affected affected_by(Area area, Length radius) {
    // In the order of `Area`, after `target`.
    constexpr std::array objects{tr_noop_in("object", "itself"),
                                 tr_noop_in("object", "the other"),
                                 tr_noop_in("object", "both sides"),
                                 tr_noop_in("object", "all within {distance}"),
                                 tr_noop_in("object", "a chain of pieces"),
                                 tr_noop_in("object", "every piece")};
    constexpr std::array places{tr_noop_in("place", "to itself"),
                                tr_noop_in("place", "to the other"),
                                tr_noop_in("place", "to both sides"),
                                tr_noop_in("place", "to all within {distance}"),
                                tr_noop_in("place", "along a chain of pieces"),
                                tr_noop_in("place", "to every piece")};
    static_assert(objects.size() + 1 == keywords<Area>.size() && places.size() == objects.size());
    if (area == Area::target) return {};
    const std::size_t index = static_cast<std::size_t>(area) - 1;
    return {area == Area::self, with_distance(objects.at(index), radius),
            with_distance(places.at(index), radius)};
}

}  // namespace

std::string summary_of(const Impact& impact) {
    return list_text(
        {impact.damage > 0 || impact.push == 0 ? damage_words(impact.damage) : "",
         impact.blast > 0 ? with_distance(blast_message, impact.blast) : "",
         // TRANSLATORS: How far an attack pushes, such as "push 2 m".
         impact.push > 0 ? with_distance(tr_noop("push {distance}"), impact.push) : ""});
}

std::string length_text(const Content& /*content*/, Length length) {
    return metres_words(millionths_text(length));
}

std::string effect_text(const Content& content, const Effect& effect, bool is_of_trigger) {
    constexpr std::array ways{
        tr_noop_in("way of a push", "forward"), tr_noop_in("way of a push", "back"),
        tr_noop_in("way of a push", "outward"), tr_noop_in("way of a push", "inward"),
        tr_noop_in("way of a push", "onward")};
    static_assert(ways.size() == keywords<Way>.size());
    const Area area = effect.area == Area::target && is_of_trigger ? Area::self : effect.area;
    const Affected on = affected_by(area, effect.radius);
    switch (effect.verb) {
        case Verb::push:
            return tr(on.whom.empty() ? tr_noop_in("effect", "pushes {distance} {way}")
                                      : tr_noop_in("effect", "pushes {target} {distance} {way}"),
                      {{"target", on.whom},
                       {"distance", metres_words(amount_words(effect.amount))},
                       {"way", tr_of(effect.way, ways)}});
        case Verb::refresh:
            return on.placed(tr("{amount} AP", {{"amount", amount_words(effect.amount)}}));
        case Verb::reshape: return tr_in("effect", "leaves plain ground");
        default: return common_effect_text(content, effect, on);
    }
}

std::string summary(const Content& content, const TileKind& tile) {
    const std::string rules = sortie::summary(content, static_cast<const Mechanic&>(tile), true);
    return passage_text(
        {tile.move_cost == 1 ? "" : tr("A metre counts as {cost}.", {{"cost", tile.move_cost}}),
         rules});
}

std::string summary_of(const Content& content, const Ability& ability) {
    const Impact& impact = ability.impact;
    std::vector<std::string> parts = effect_texts(
        ability.effects, [&](const Effect& each) { return effect_text(content, each, false); });
    if (parts.empty() || impact.damage > 0 || impact.push > 0) {
        parts.insert(parts.begin(), summary_of(impact));
    } else if (impact.blast > 0) {
        parts.insert(parts.begin(), with_distance(blast_message, impact.blast));
    }
    add_limits(parts, ability);
    return list_text({tr("{amount} AP", {{"amount", ability.ap}}),
                      ability.announced ? tr_in("kind of attack", "announced") : "",
                      ability.kind == Flight::lob ? tr_in("kind of attack", "lobbed") : "",
                      with_distance(tr_noop("range {distance}"), ability.range), list_text(parts)});
}

std::string summary_of(const Content& content, const Unit& unit) {
    std::vector<std::string> parts{hp_words(unit.hp), tr("{amount} AP", {{"amount", unit.ap}}),
                                   with_distance(tr_noop("moves {distance}"), unit.move)};
    if (unit.has_shot())
        parts.push_back(
            tr("shoots {distance} for {amount} damage",
               {{"distance", length_text(content, unit.range)}, {"amount", unit.damage}}));
    if (unit.radius > 0) parts.push_back(with_distance(tr_noop("radius {distance}"), unit.radius));
    for (const AbilityId id : unit.abilities) parts.push_back(content.abilities[id.index()].id);
    if (!unit.pushable) parts.push_back(tr("cannot be pushed"));
    if (unit.explode)
        parts.push_back(tr("explodes ({effects})", {{"effects", summary_of(*unit.explode)}}));
    for (const TraitId trait : unit.traits) parts.push_back(content[trait].title());
    return list_text(parts);
}

std::string summary_of(const Content& content, const Feature& feature) {
    if (feature.tile != TileId::none) return content[feature.tile].id;
    constexpr std::array kinds{tr_noop("wall: blocks movement and sight"),
                               tr_noop("barrier: blocks movement"),
                               tr_noop("screen: blocks sight through it"),
                               tr_noop("pit: swallows what is pushed over its rim"),
                               tr_noop("slow: a metre counts as {cost}")};
    // TRANSLATORS: How much less damage a piece takes behind it.
    const std::string cover = tr("cover {amount}", {{"amount", feature.cover}});
    return list_text(
        {tr_of(feature.kind, kinds, {{"cost", feature.cost}}), feature.cover > 0 ? cover : ""});
}

std::string goal_text(const Setup& setup) {
    if (!setup.goal.empty()) return capitalised(printable(translated(setup.goal)));
    const auto told = [](Message message, const Expression& condition) {
        return condition.empty() ? "" : tr(message, {{"condition", condition_words(condition)}});
    };
    return passage_text({told(tr_noop("You win if {condition}."), setup.win),
                         told(tr_noop("You lose if {condition}."), setup.lose)});
}

std::string options_summary(const Scenario& scenario) {
    const Setup& setup = scenario.setup;
    std::vector<std::string> sentences;
    if (setup.has_conditions()) sentences.push_back(goal_text(setup));
    if (setup.elimination) sentences.push_back(tr("A side loses with its last piece."));
    if (const int pool = setup.pool.of(Side::blue); pool > 0)
        sentences.push_back(tr("The blue pieces share {amount} AP.", {{"amount", pool}}));
    if (const int pool = setup.pool.of(Side::red); pool > 0)
        sentences.push_back(tr("The red pieces share {amount} AP.", {{"amount", pool}}));
    if (scenario.content.long_moves) sentences.push_back(tr("A long move spends several AP."));
    if (scenario.content.range_between == Measure::edges)
        sentences.push_back(tr("Range is measured between the edges of bodies."));
    return passage_text(sentences);
}

}  // namespace sortie::gridless
