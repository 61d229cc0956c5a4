#include "run/format/summaries.hpp"

#include "rulesets/grid/format/summaries.hpp"
#include "run/rules/effects.hpp"
#include "run/rules/wares.hpp"

namespace sortie::run {
namespace {

using Parts = std::vector<std::string>;

// TRANSLATORS: What a choice or a relic does. {thing} is a ware, or such as "gold equal to ...".
constexpr Message gain_message = tr_noop("gain {thing}");
// TRANSLATORS: What a choice or a relic does. {thing} is a relic, or such as "gold equal to ...".
constexpr Message loss_message = tr_noop("lose {thing}");

/// The parts that are not empty, with semicolons between them.
std::string clauses_text(const Parts& parts) {
    std::string text;
    for (const std::string& part : parts) {
        if (part.empty()) continue;
        text = text.empty()
                   ? part
                   : tr_in("list", "{first}; {second}", {{"first", text}, {"second", part}});
    }
    return text;
}

std::string change(const Amount& amount, const std::string& what, int sign = 1) {
    if (amount.formula.empty())
        return amount.fixed == 0 ? "" : change_words(signed_words(sign * amount.fixed), what);
    return tr(sign < 0 ? loss_message : gain_message, {{"thing", quantity_words(amount, what)}});
}

bool is_flag(const World& world, ResourceId resource) {
    return world[resource].name.empty() && !world.is_money(resource);
}

/// A change to those in the area, or to the one that `whom` names.
std::string change_for(const std::string& text, RunArea area, std::string whom) {
    // In the order of `RunArea`.
    constexpr std::array areas{
        tr_noop_in("after 'for'", "each of the squad"), tr_noop_in("after 'for'", "the cargo"),
        tr_noop_in("after 'for'", "its bearer"),        tr_noop_in("after 'for'", "that one"),
        tr_noop_in("after 'for'", "the weakest"),       tr_noop_in("after 'for'", "the strongest")};
    if (text.empty() || (whom.empty() && area == RunArea::cargo)) return text;
    if (whom.empty()) whom = tr_of(area, areas);
    return tr("{change} for {pieces}", {{"change", text}, {"pieces", whom}});
}

std::string hp_name(bool is_of_cargo) {
    return is_of_cargo ? tr_in("stat", "cargo HP") : tr_in("stat", "HP");
}

std::string joining_text(const World& world, UnitId unit) {
    // TRANSLATORS: A unit joins the squad.
    return tr("{name} joins", {{"name", world[unit].title()}});
}

/// `whom` takes the place of the words for its area.
std::string run_effect_text(const World& world, const RunEffect& effect,
                            const std::string& whom = "") {
    const auto of_area = [&](const std::string& what, int sign) {
        return change_for(change(effect.amount, what, sign), effect.area, whom);
    };
    const std::string& resource = world[effect.resource].title();
    if (effect.verb <= RunVerb::set && is_flag(world, effect.resource)) return "";
    switch (effect.verb) {
        case RunVerb::add: return change(effect.amount, resource);
        case RunVerb::set:
            // TRANSLATORS: A resource is set to a number.
            return tr("{name} goes to {amount}",
                      {{"name", resource}, {"amount", amount_words(effect.amount)}});
        case RunVerb::hit: return of_area(hp_name(effect.area == RunArea::cargo), -1);
        case RunVerb::repair: return of_area(hp_name(effect.area == RunArea::cargo), 1);
        case RunVerb::train: return of_area(tr_in("stat", "XP"), 1);
        case RunVerb::remove:
            return tr(loss_message, {{"thing", world.title_of(effect.ware.value_or(WareId()))}});
        case RunVerb::recruit: return joining_text(world, effect.unit);
        case RunVerb::battle: return tr("a battle");
        default:
            return effect.ware ? tr(gain_message, {{"thing", world.title_of(*effect.ware)}}) : "";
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
    return run_effect_text(world, effect, with.it ? world[*with.it].title() : "");
}

/// Each is told as the ones before it leave the journey.
std::string present_text(const World& world, Journey& journey, const RunEffects& effects) {
    Parts parts;
    for (const RunEffect& effect : effects) {
        parts.push_back(present_text(world, journey, effect));
        run_effects(world, journey, {effect});
    }
    return list_text(parts);
}

Parts rule_texts(const World& world, const RunRules& rules) {
    constexpr std::array stats{
        // TRANSLATORS: Each "number of a run" goes into "+1 to {number}" and "2 times {number}".
        tr_noop_in("number of a run", "the pay"), tr_noop_in("number of a run", "the prices"),
        tr_noop_in("number of a run", "the price of 1 HP"),
        tr_noop_in("number of a run", "the stock of each shop"),
        tr_noop_in("number of a run", "the HP from each rest"),
        tr_noop_in("number of a run", "the XP earned"),
        tr_noop_in("number of a run", "the choices of perk"),
        tr_noop_in("number of a run", "the number of enemies"),
        // TRANSLATORS: Enemies that arrive during a battle.
        tr_noop_in("number of a run", "the number of arrivals"),
        tr_noop_in("number of a run", "the turn resets")};
    constexpr std::array moments{
        // TRANSLATORS: {effects} is such as "+2 gold", here and in the next seven.
        tr_noop("{effects} at once"),        tr_noop("{effects} in each region"),
        tr_noop("{effects} at each stop"),   tr_noop("{effects} in each shop"),
        tr_noop("{effects} at each rest"),   tr_noop("{effects} after a victory"),
        tr_noop("{effects} after a defeat"), tr_noop("{effects} at each new level")};
    static_assert(stats.size() == keywords<RunStat>.size() &&
                  moments.size() == keywords<RunOn>.size());
    Parts parts;
    for (const RunModifier& each : rules.modifiers) {
        const Argument stat{"number", tr_of(each.stat, stats)};
        const std::string times = amount_words(each.times);
        Parts both;
        if (amount_words(each.add) != "0")
            // TRANSLATORS: Such as "+1 to the pay".
            both.push_back(tr("{amount} to {number}", {{"amount", signed_words(each.add)}, stat}));
        if (times != "1") both.push_back(tr("{factor} times {number}", {{"factor", times}, stat}));
        parts.push_back(with_condition(list_text(both), each.condition));
    }
    for (const RunTrigger& each : rules.triggers) {
        const std::string effects = list_text(effect_texts(
            each.effects, [&](const RunEffect& effect) { return run_effect_text(world, effect); }));
        if (!effects.empty())
            parts.push_back(
                with_condition(tr_of(each.on, moments, {{"effects", effects}}), each.condition));
    }
    return parts;
}

/// A pack's sentence, as an item of a list.
std::string without_full_stop(std::string text) {
    for (const std::string_view stop : {".", "。"}) {
        if (text.ends_with(stop)) text.resize(text.size() - stop.size());
    }
    return text;
}

}  // namespace

bool is_told_by_description(const Ware& ware) {
    return !ware.description.empty() &&
           (ware.is_relic() || !ware.traits.empty() || ware.has_rules());
}

std::string summary(const World& world, WareId id) {
    const Ware& ware = world[id];
    if (is_told_by_description(ware)) return without_full_stop(translated(ware.description));
    constexpr std::array bearers{
        // TRANSLATORS: What a relic does to these pieces, here and in the next three.
        tr_noop("the squad: {effects}"), tr_noop("one of the squad: {effects}"),
        tr_noop("cargo: {effects}"), tr_noop("enemies: {effects}")};
    Parts parts{
        ware.ability ? summary(world.content, world[*ware.ability]) : "",
        list_text({change(ware.hp, hp_name(false)), change(ware.move, tr_in("stat", "move")),
                   change(ware.armour, tr_in("stat", "armour"))})};
    for (const TraitId trait : ware.traits)
        parts.push_back(without_full_stop(described(world.content, world.content[trait])));
    std::string pieces = clauses_text(parts);
    if (ware.is_relic() && !pieces.empty()) pieces = tr_of(ware.to, bearers, {{"effects", pieces}});
    return clauses_text({pieces, clauses_text(rule_texts(world, ware))});
}

std::string summary(const World& world, const Journey& journey, Choose choose) {
    if (journey.stage == Stage::level) return summary(world, journey.stock[choose.index]);
    const Choice choice = choices_of(world, journey)[choose.index];
    Journey sure = journey;
    std::string lines = present_text(world, sure, choice.sure_effects());
    for (const Consequence& each : choice.odds) {
        Journey after = sure;
        std::string text = present_text(world, after, each.effects);
        if (text.empty())
            text = after.next_event ? tr("the story goes on") : tr_in("outcome", "nothing");
        if (!lines.empty()) lines += '\n';
        lines += tr("{chance}%: {effects}", {{"chance", each.chance}, {"effects", text}});
    }
    return lines.empty() && sure.next_event ? tr("the story goes on") : lines;
}

std::string summary(const World& world, const Payout& payout) {
    std::string total = quantity_words(payout.total(), world.money_name());
    if (payout.bonuses == 0 && payout.wrecks == 0) return total;
    const auto part = [](Message message, int amount) {
        return amount == 0 ? "" : tr(message, {{"amount", signed_words(amount)}});
    };
    // TRANSLATORS: Such as "3 scrap: 4 pay, +1 in bonuses, -2 for the fallen".
    return tr("{total}: {amount} pay, {changes}",
              {{"total", total},
               {"amount", payout.pay},
               {"changes", list_text({part(tr_noop("{amount} in bonuses"), payout.bonuses),
                                      part(tr_noop("{amount} for the fallen"), -payout.wrecks)})}});
}

std::string summary(const World& world, const Journey& journey, StopKind kind) {
    const RunOptions& terms = world.terms();
    const auto offer = [&](Message message, int hp, int money) {
        return tr(message, {{"hp", quantity_words(hp, hp_name(world.has_cargo()))},
                            {"money", quantity_words(money, world.money_name())}});
    };
    if (kind == StopKind::shop)
        // TRANSLATORS: {hp} is such as "1 cargo HP", and {money} such as "2 scrap".
        return offer(tr_noop("things to buy, and {hp} back for {money}"), 1,
                     repair_price(world, journey));
    if (kind == StopKind::repair && !terms.rest)
        // TRANSLATORS: What a stop offers, such as "2 cargo HP back, or 3 scrap".
        return offer(tr_noop("{hp} back, or {money}"),
                     RunEvaluator(world, journey).modified(RunStat::mend, terms.mend), terms.strip);
    return kind == StopKind::repair ? tr("a place to rest")
                                    : tr("a meeting or a find, with a choice to make");
}

std::string changes(const World& world, const Journey& before, const Journey& after) {
    Parts parts{change(after.scrap - before.scrap, world.money_name())};
    for (std::size_t i = 0; i < after.resources.size(); ++i) {
        if (!is_flag(world, ResourceId(i + 1)))
            parts.push_back(change(after.resources[i] - before.resources[i],
                                   world.campaign.resources[i].title()));
    }
    parts.push_back(change(after.cargo_hp() - before.cargo_hp(), hp_name(true)));
    for (const Member& now : after.members) {
        const Member* was = before.member(now.unit);
        if (was == nullptr) {
            parts.push_back(joining_text(world, now.unit));
            continue;
        }
        const std::string text = and_list_text({change(was->wounds - now.wounds, hp_name(false)),
                                                change(now.xp - was->xp, tr_in("stat", "XP"))});
        if (!text.empty())
            parts.push_back(
                // TRANSLATORS: Such as "Knight -2 HP and +1 XP".
                tr("{name} {changes}", {{"name", world[now.unit].title()}, {"changes", text}}));
    }
    for (const WareId relic : before.relics) {
        if (!holds(after.relics, relic))
            parts.push_back(tr("{name} is gone", {{"name", world.title_of(relic)}}));
    }
    return list_text(parts);
}

std::string title_of(const World& world, const Stop& stop) {
    if (stop.layout) return world[*stop.layout].title();
    if (stop.event) return world[*stop.event].title();
    if (stop.kind == StopKind::shop) return tr("Trading post");
    return world.terms().rest ? world[*world.terms().rest].title() : tr("Repair stop");
}

std::string whereabouts(const World& world, const Journey& journey) {
    if (journey.ambush) return world[*journey.ambush].title();
    return journey.here() != nullptr ? title_of(world, journey.stop()) : "";
}

std::string rule_loss_text(const World& world) {
    const RunOptions& terms = world.terms();
    if (!terms.lose_text.empty()) return translated(terms.lose_text);
    return tr("The run is lost because {condition}.", {{"condition", condition_words(terms.lose)}});
}

std::vector<std::pair<std::string, int>> figures_of(const World& world,
                                                    const Statistics& statistics) {
    std::vector<std::pair<std::string, int>> figures{
        {tr("Battles won"), statistics.battles},
        {tr("Turns"), statistics.turns},
        {tr("Enemies destroyed"), statistics.kills},
        {tr("Bonuses met"), statistics.bonuses},
        // TRANSLATORS: {money} is the name of the money, such as "gold".
        {capitalised(tr("{money} earned", {{"money", world.money_name()}})), statistics.scrap}};
    if (world.has_cargo()) figures.emplace_back(tr("Cargo HP lost"), statistics.cargo_lost);
    figures.emplace_back(world.has_cargo() ? tr("Vehicles wrecked") : tr("Fallen in battle"),
                         statistics.wrecks);
    return figures;
}

}  // namespace sortie::run
