#include "rulesets/gridless/format/summaries.hpp"

#include <fmt/format.h>

#include "schema/decimal.hpp"

namespace sortie::gridless {

std::string summary_of(const Impact& impact) {
    std::vector<std::string> parts;
    if (impact.damage > 0 || impact.push == 0)
        parts.push_back(fmt::format("{} damage", impact.damage));
    if (impact.blast > 0) parts.push_back(fmt::format("blast {} m", millionths_text(impact.blast)));
    if (impact.push > 0) parts.push_back(fmt::format("push {} m", millionths_text(impact.push)));
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string length_text(const Content& /*content*/, Length length) {
    return millionths_text(length) + " m";
}

std::string effect_text(const Content& content, const Effect& effect, bool is_of_trigger) {
    constexpr auto areas = keyword_list("", "itself", "the other", "both sides", "all within",
                                        "a chain of pieces", "every piece");
    const Area area = effect.area == Area::target && is_of_trigger ? Area::self : effect.area;
    std::string whom =
        area == Area::target ? "" : " " + std::string(areas[static_cast<std::size_t>(area)]);
    if (area == Area::around) whom += " " + length_text(content, effect.radius);
    const std::string where = whom.empty() ? "" : " to" + whom;
    switch (effect.verb) {
        case Verb::push:
            return fmt::format("pushes{} {} m {}", whom, amount_words(effect.amount),
                               keyword(effect.way));
        case Verb::refresh: return fmt::format("{} AP{}", amount_words(effect.amount), where);
        case Verb::reshape: return "leaves plain ground";
        default: return common_effect_text(content, effect, whom, where);
    }
}

std::string summary(const Content& content, const TileKind& tile) {
    const std::string rules = sortie::summary(content, static_cast<const Mechanic&>(tile), true);
    return sentences(
        {tile.move_cost == 1 ? "" : fmt::format("A metre counts as {}.", tile.move_cost), rules});
}

std::string summary_of(const Content& content, const Ability& ability) {
    const Impact& impact = ability.impact;
    std::vector<std::string> parts = effect_texts(
        ability.effects, [&](const Effect& each) { return effect_text(content, each, false); });
    if (parts.empty() || impact.damage > 0 || impact.push > 0) {
        parts.insert(parts.begin(), summary_of(impact));
    } else if (impact.blast > 0) {
        parts.insert(parts.begin(), "blast " + length_text(content, impact.blast));
    }
    add_limits(parts, ability);
    return fmt::format("{} AP, {}{}range {} m, {}", ability.ap,
                       ability.announced ? "announced, " : "",
                       ability.kind == Flight::lob ? "lobbed, " : "",
                       millionths_text(ability.range), fmt::join(parts, ", "));
}

std::string summary_of(const Content& content, const Unit& unit) {
    std::string text =
        fmt::format("{} HP, {} AP, moves {} m", unit.hp, unit.ap, millionths_text(unit.move));
    if (unit.has_shot())
        text +=
            fmt::format(", shoots {} m for {} damage", millionths_text(unit.range), unit.damage);
    if (unit.radius > 0) text += fmt::format(", radius {} m", millionths_text(unit.radius));
    for (const AbilityId id : unit.abilities) text += ", " + content.abilities[id.index()].id;
    if (!unit.pushable) text += ", cannot be pushed";
    if (unit.explode) text += fmt::format(", explodes ({})", summary_of(*unit.explode));
    for (const TraitId trait : unit.traits) text += ", " + content[trait].title();
    return text;
}

std::string summary_of(const Content& content, const Feature& feature) {
    if (feature.tile != TileId::none) return content[feature.tile].id;
    constexpr auto effects =
        keyword_list("blocks movement and sight", "blocks movement", "blocks sight through it",
                     "swallows what is pushed over its rim");
    const std::string effect = feature.kind == Terrain::slow
                                   ? fmt::format("a metre counts as {}", feature.cost)
                                   : std::string(effects[static_cast<std::size_t>(feature.kind)]);
    return fmt::format("{}: {}{}", keyword(feature.kind), effect,
                       feature.cover > 0 ? fmt::format(", cover {}", feature.cover) : "");
}

std::string goal_text(const Setup& setup) {
    if (!setup.goal.empty()) return capitalised(printable(setup.goal));
    return sentences(
        {setup.win.empty() ? "" : "You win if " + condition_words(setup.win) + ".",
         setup.lose.empty() ? "" : "You lose if " + condition_words(setup.lose) + "."});
}

std::string options_summary(const Scenario& scenario) {
    const Setup& setup = scenario.setup;
    std::vector<std::string> sentences;
    if (setup.has_conditions()) sentences.push_back(goal_text(setup));
    if (scenario.setup.elimination) sentences.emplace_back("A side loses with its last piece.");
    for (const Side side : {Side::blue, Side::red}) {
        if (const int pool = scenario.setup.pool.of(side); pool > 0)
            sentences.push_back(fmt::format("The {} pieces share {} AP.", keyword(side), pool));
    }
    if (scenario.content.long_moves) sentences.emplace_back("A long move spends several AP.");
    if (scenario.content.range_between == Measure::edges)
        sentences.emplace_back("Range is measured between the edges of bodies.");
    return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace sortie::gridless
