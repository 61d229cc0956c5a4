#include "run/format/summaries.hpp"

#include <fmt/format.h>

#include "rulesets/grid/format/summaries.hpp"
#include "run/rules/effects.hpp"
#include "run/rules/wares.hpp"

namespace sortie::run {
namespace {

using Parts = std::vector<std::string>;

std::string joined(Parts parts, std::string_view between = ", ") {
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, between));
}

std::string change(int amount, const std::string& what) {
    return amount == 0 ? "" : fmt::format("{:+} {}", amount, what);
}

std::string change(const Amount& amount, const std::string& what, int sign = 1) {
    if (amount.formula.empty()) return change(sign * amount.fixed, what);
    return (sign < 0 ? "lose " : "gain ") + quantity_words(amount, what);
}

bool is_flag(const World& world, ResourceId resource) {
    return world[resource].name.empty() && !world.is_money(resource);
}

/// `whom` takes the place of the words for its area.
std::string run_effect_text(const World& world, const RunEffect& effect, std::string whom = "") {
    constexpr auto areas = keyword_list(" for each of the squad", "", " for its bearer",
                                        " for that one", " for the weakest", " for the strongest");
    if (whom.empty()) whom = areas[static_cast<std::size_t>(effect.area)];
    const std::string hp = (effect.area == RunArea::cargo ? "cargo HP" : "HP") + whom;
    const std::string& resource = world[effect.resource].title();
    if (effect.verb <= RunVerb::set && is_flag(world, effect.resource)) return "";
    switch (effect.verb) {
        case RunVerb::add: return change(effect.amount, resource);
        case RunVerb::set: return resource + " goes to " + amount_words(effect.amount);
        case RunVerb::hit: return change(effect.amount, hp, -1);
        case RunVerb::repair: return change(effect.amount, hp);
        case RunVerb::train: return change(effect.amount, "XP" + whom);
        case RunVerb::remove: return "lose " + world.title_of(effect.ware.value_or(WareId()));
        case RunVerb::recruit: return world[effect.unit].title() + " joins";
        case RunVerb::battle: return "a battle";
        default: return effect.ware ? "gain " + world.title_of(*effect.ware) : "";
    }
}

/// An effect of a choice, with its numbers and names as they are now.
std::string present_text(const World& world, const Journey& journey, RunEffect effect) {
    const RunEvaluator evaluator(world, journey);
    const RunBindings with{.it = member_in(world, journey, effect.area)};
    const bool is_for_each = effect.has_area() && effect.area == RunArea::squad;
    const auto varies = [&](const Expression& each) {
        return is_for_each && each.names(Subject::it);
    };
    if (!varies(effect.condition) && !evaluator.holds(effect.condition, with)) return "";
    if (varies(effect.condition) || varies(effect.amount.formula)) {
        Journey after = journey;
        run_effects(world, after, {effect});
        return changes(world, journey, after);
    }
    effect.amount = evaluator.value(effect.amount, with).value_or(0);
    if (effect.verb == RunVerb::prize) effect.ware = event_prize(world, journey);
    if (effect.verb == RunVerb::give && effect.ware && !is_useful(world, journey, *effect.ware))
        return change(world[*effect.ware].price.value_or(0), world.money_name());
    if (effect.verb == RunVerb::remove && !holds(journey.relics, effect.ware.value_or(WareId())))
        return "";
    return run_effect_text(world, effect, with.it ? " for " + world[*with.it].title() : "");
}

/// Each is told as the ones before it leave the journey.
std::string present_text(const World& world, Journey& journey, const RunEffects& effects) {
    Parts parts;
    for (const RunEffect& effect : effects) {
        parts.push_back(present_text(world, journey, effect));
        run_effects(world, journey, {effect});
    }
    return joined(parts);
}

Parts rule_texts(const World& world, const RunRules& rules) {
    constexpr auto stats = keyword_list("pay", "to prices", "to the price of 1 HP", "in each shop",
                                        "HP from each rest", "XP", "perk to choose from", "enemy",
                                        "arrival", "turn reset");
    constexpr auto moments =
        keyword_list("at once", "in each region", "at each stop", "in each shop", "at each rest",
                     "after a victory", "after a defeat", "at each new level");
    static_assert(stats.size() == keywords<RunStat>.size() &&
                  moments.size() == keywords<RunOn>.size());
    Parts parts;
    for (const RunModifier& each : rules.modifiers) {
        const std::string stat(stats[static_cast<std::size_t>(each.stat)]);
        const std::string times = amount_words(each.times);
        parts.push_back(
            joined({change(each.add, stat),
                    times == "1" ? "" : times + " times the " + std::string(keyword(each.stat))}) +
            if_words(each.condition));
    }
    for (const RunTrigger& each : rules.triggers) {
        const std::string effects = joined(effect_texts(
            each.effects, [&](const RunEffect& effect) { return run_effect_text(world, effect); }));
        if (!effects.empty())
            parts.push_back(fmt::format("{} {}{}", effects,
                                        moments[static_cast<std::size_t>(each.on)],
                                        if_words(each.condition)));
    }
    return parts;
}

std::string without_full_stop(std::string text) {
    if (text.ends_with('.')) text.pop_back();
    return text;
}

}  // namespace

bool is_told_by_description(const Ware& ware) {
    return !ware.description.empty() &&
           (ware.is_relic() || !ware.traits.empty() || ware.has_rules());
}

std::string summary(const World& world, WareId id) {
    const Ware& ware = world[id];
    if (is_told_by_description(ware)) return without_full_stop(ware.description);
    constexpr auto bearers =
        keyword_list("the squad: ", "one of the squad: ", "cargo: ", "enemies: ");
    Parts parts{
        ware.ability ? summary(world.content, world[*ware.ability]) : "",
        joined({change(ware.hp, "HP"), change(ware.move, "move"), change(ware.armour, "armour")})};
    for (const TraitId trait : ware.traits)
        parts.push_back(without_full_stop(described(world.content, world.content[trait])));
    std::string pieces = joined(parts, "; ");
    if (ware.is_relic() && !pieces.empty())
        pieces.insert(0, bearers[static_cast<std::size_t>(ware.to)]);
    return joined({pieces, joined(rule_texts(world, ware), "; ")}, "; ");
}

std::string summary(const World& world, const Journey& journey, Choose choose) {
    if (journey.stage == Stage::level) return summary(world, journey.stock[choose.index]);
    const Choice choice = choices_of(world, journey)[choose.index];
    Journey sure = journey;
    Parts lines{present_text(world, sure, choice.sure_effects())};
    for (const Consequence& each : choice.odds) {
        Journey after = sure;
        const std::string text = present_text(world, after, each.effects);
        const char* const otherwise = after.next_event ? "the story goes on" : "nothing";
        lines.push_back(fmt::format("{}%: {}", each.chance, text.empty() ? otherwise : text));
    }
    const std::string text = joined(lines, "\n");
    return text.empty() && sure.next_event ? "the story goes on" : text;
}

std::string summary(const World& world, const Payout& payout) {
    std::string text = fmt::format("{} {}", payout.total(), world.money_name());
    if (payout.bonuses == 0 && payout.wrecks == 0) return text;
    return fmt::format(
        "{}: {} pay, {}", text, payout.pay,
        joined({change(payout.bonuses, "in bonuses"), change(-payout.wrecks, "for the fallen")}));
}

std::string summary(const World& world, const Journey& journey, StopKind kind) {
    const RunOptions& terms = world.terms();
    const std::string_view hp = world.has_cargo() ? "cargo HP" : "HP";
    if (kind == StopKind::shop)
        return fmt::format("things to buy, and 1 {} back for {} {}", hp,
                           repair_price(world, journey), world.money_name());
    if (kind == StopKind::repair && !terms.rest)
        return fmt::format("{} {} back, or {} {}",
                           RunEvaluator(world, journey).modified(RunStat::mend, terms.mend), hp,
                           terms.strip, world.money_name());
    return kind == StopKind::repair ? "a place to rest"
                                    : "a meeting or a find, with a choice to make";
}

std::string changes(const World& world, const Journey& before, const Journey& after) {
    Parts parts{change(after.scrap - before.scrap, world.money_name())};
    for (std::size_t i = 0; i < after.resources.size(); ++i) {
        if (!is_flag(world, ResourceId(i + 1)))
            parts.push_back(change(after.resources[i] - before.resources[i],
                                   world.campaign.resources[i].title()));
    }
    parts.push_back(change(after.cargo_hp() - before.cargo_hp(), "cargo HP"));
    for (const Member& now : after.members) {
        const Member* was = before.member(now.unit);
        const std::string text =
            was == nullptr
                ? "joins"
                : joined({change(was->wounds - now.wounds, "HP"), change(now.xp - was->xp, "XP")},
                         " and ");
        if (!text.empty()) parts.push_back(world[now.unit].title() + " " + text);
    }
    for (const WareId relic : before.relics) {
        if (!holds(after.relics, relic)) parts.push_back(world.title_of(relic) + " is gone");
    }
    return joined(parts);
}

std::string title_of(const World& world, const Stop& stop) {
    if (stop.layout) return world[*stop.layout].title();
    if (stop.event) return world[*stop.event].title();
    if (stop.kind == StopKind::shop) return "Trading post";
    return world.terms().rest ? world[*world.terms().rest].title() : "Repair stop";
}

std::string whereabouts(const World& world, const Journey& journey) {
    if (journey.ambush) return world[*journey.ambush].title();
    return journey.here() != nullptr ? title_of(world, journey.stop()) : "";
}

std::string rule_loss_text(const World& world) {
    const RunOptions& terms = world.terms();
    return terms.lose_text.empty() ? capitalised(condition_words(terms.lose)) + "."
                                   : terms.lose_text;
}

std::vector<std::pair<std::string, int>> figures_of(const World& world,
                                                    const Statistics& statistics) {
    std::vector<std::pair<std::string, int>> figures{
        {"Battles won", statistics.battles},
        {"Turns", statistics.turns},
        {"Enemies destroyed", statistics.kills},
        {"Bonuses met", statistics.bonuses},
        {capitalised(world.money_name()) + " earned", statistics.scrap}};
    if (world.has_cargo()) figures.emplace_back("Cargo HP lost", statistics.cargo_lost);
    figures.emplace_back(world.has_cargo() ? "Vehicles wrecked" : "Fallen in battle",
                         statistics.wrecks);
    return figures;
}

}  // namespace sortie::run
