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

std::string summary_of(const Ability& ability) {
    return fmt::format("{} AP, {}{}range {} m, {}", ability.ap,
                       ability.announced ? "announced, " : "",
                       ability.kind == Flight::lob ? "lobbed, " : "",
                       millionths_text(ability.range), summary_of(ability.impact));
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
    return text;
}

std::string summary_of(const Feature& feature) {
    constexpr auto effects =
        keyword_list("blocks movement and sight", "blocks movement", "blocks sight through it",
                     "swallows what is pushed over its rim");
    const std::string effect = feature.kind == Terrain::slow
                                   ? fmt::format("a metre counts as {}", feature.cost)
                                   : std::string(effects[static_cast<std::size_t>(feature.kind)]);
    return fmt::format("{}: {}{}", keyword(feature.kind), effect,
                       feature.cover > 0 ? fmt::format(", cover {}", feature.cover) : "");
}

std::string options_summary(const Scenario& scenario) {
    std::vector<std::string> sentences;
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
