#include "rulesets/grid/format/summaries.hpp"

#include <fmt/format.h>

#include "rulesets/grid/rules/area.hpp"

namespace sortie::grid {
namespace {

/// In the order of `Area`, to follow a verb.
constexpr auto area_words =
    keyword_list("", " itself", " where it stood", " all in line", " the cell beyond",
                 " both sides", " a row of three", " all around", " a cross", " a pattern",
                 " the other", " a chain of pieces", " every piece", " some cells");
/// The same, to follow a noun.
constexpr auto place_words = keyword_list(
    "", " to itself", " where it stood", " along the line", " just beyond", " to both sides",
    " in a row of three", " all around", " in a cross", " in a pattern", " to the other",
    " along a chain of pieces", " to every piece", " on some cells");

std::string push_text(const Effect& effect, Area area) {
    if (effect.way == PushKind::none) return "";
    if (area == Area::self && effect.way > PushKind::inward)
        return fmt::format("is pushed {}", keyword(effect.way));
    if (area == Area::self) return effect.way == PushKind::back ? "recoils" : "lunges on";
    const bool is_implied = area == Area::around || area == Area::line;
    return fmt::format("pushes{} {}", is_implied ? "" : area_words[static_cast<std::size_t>(area)],
                       keyword(effect.way));
}

std::string amount_text(const Amount& amount) {
    return amount.formula.empty() ? std::to_string(amount.fixed) : "(" + amount.formula.text + ")";
}

std::string if_text(const Expression& condition) {
    return condition.empty() ? "" : " if " + condition.text;
}

/// `2 Poison`, or only `Poison` for one stack or for all.
std::string stacks_words(const Content& content, const Effect& effect) {
    const bool is_plain = effect.amount.formula.empty() &&
                          effect.amount.fixed == (effect.verb == Verb::apply ? 1 : max_stacks);
    return (is_plain ? "" : amount_text(effect.amount) + " ") +
           status_title(content, effect.status);
}

std::string counter_text(const Content& content, const Effect& effect) {
    const std::size_t index = effect.counter.index();
    const std::string name =
        index < content.counters.size() ? content.counters[index].title() : "a counter";
    if (effect.verb == Verb::set)
        return fmt::format("sets {} to {}", name, amount_text(effect.amount));
    return effect.amount.fixed < 0 ? fmt::format("spends {} {}", -effect.amount.fixed, name)
                                   : fmt::format("gains {} {}", amount_text(effect.amount), name);
}

std::string effect_text(const Content& content, AimKind kind, const Effect& effect) {
    Area area = area_of(kind, effect);
    if (area == Area::target && kind == AimKind::self) area = Area::self;
    const std::string_view whom = area_words[static_cast<std::size_t>(area)];
    const std::string_view where = place_words[static_cast<std::size_t>(area)];
    const std::string amount = amount_text(effect.amount);
    switch (effect.verb) {
        case Verb::hit: return amount == "0" ? "" : fmt::format("{} damage{}", amount, where);
        case Verb::push: return push_text(effect, area);
        case Verb::pull: return fmt::format("pulls{} in", whom);
        case Verb::swap: return "swaps places";
        case Verb::toss:
            return amount == "1" ? "throws behind itself"
                                 : fmt::format("throws {} cells behind itself", amount);
        case Verb::repair: return fmt::format("repairs {} HP{}", amount, where);
        case Verb::shield: return fmt::format("shields{}", whom);
        case Verb::freeze: return fmt::format("freezes{}", whom);
        case Verb::dash: return "dashes in";
        case Verb::leap: return "leaps there";
        case Verb::summon:
            return fmt::format("sets down a {}{}", content.units[effect.unit.index()].title(),
                               where);
        case Verb::ignite: return fmt::format("sets fire{}", where);
        case Verb::smoke: return fmt::format("smoke{}", where);
        case Verb::reshape: return fmt::format("leaves {}{}", keyword(effect.terrain), where);
        case Verb::tile: return fmt::format("leaves {}{}", content[effect.tile].title(), where);
        case Verb::apply: return fmt::format("gives {}{}", stacks_words(content, effect), where);
        case Verb::remove:
            return fmt::format("clears{}{} {}", whom, whom.empty() ? "" : " of",
                               stacks_words(content, effect));
        case Verb::become:
            return fmt::format("turns{} into a {}", whom,
                               content.units[effect.unit.index()].title());
        case Verb::refresh:
            return fmt::format("gives another {}{}",
                               effect.refresh == Refresh::both ? "turn" : keyword(effect.refresh),
                               where);
        case Verb::turn: return fmt::format("turns an announced attack {}", keyword(effect.way));
        case Verb::teleport:
            return fmt::format("sends{} to the next {}", whom, content[effect.tile].title());
        case Verb::say: return "";
        default: return counter_text(content, effect);
    }
}

std::vector<std::string> effect_texts(const Content& content, AimKind kind,
                                      const std::vector<Effect>& effects) {
    std::vector<std::string> parts;
    for (const Effect& effect : effects) {
        const std::string text = effect_text(content, kind, effect);
        if (!text.empty()) parts.push_back(text + if_text(effect.condition));
    }
    return parts;
}

/// `it`, or `an ally within 2`.
std::string scope_text(const Scope& scope, std::span<const std::string_view> words) {
    return std::string(words[static_cast<std::size_t>(scope.whom)]) +
           (scope.within ? fmt::format(" within {}", *scope.within) : "");
}

std::string trigger_text(const Content& content, const Trigger& trigger) {
    constexpr auto events =
        keyword_list("is hurt", "hurts a piece", "destroys a piece", "is destroyed", "is spared",
                     "attacks", "stops on a cell", "leaves a cell", "starts a turn", "ends a turn",
                     "gains this", "has had this for its time");
    static_assert(events.size() == keywords<On>.size());
    const auto parts = effect_texts(content, AimKind::self, trigger.effects);
    if (parts.empty()) return "";
    return fmt::format("When {} {}{}{}: {}.",
                       scope_text(trigger.of, keyword_list("it", "an ally", "a foe", "any piece")),
                       events[static_cast<std::size_t>(trigger.on)],
                       trigger.condition.empty() ? "" : ",", if_text(trigger.condition),
                       fmt::join(parts, ", "));
}

std::string modifier_text(const Modifier& modifier) {
    constexpr auto stats = keyword_list("damage", "damage taken", "move", "range", "HP",
                                        "lowest HP", "attack", "push");
    static_assert(stats.size() == keywords<Stat>.size());
    const std::string add = amount_text(modifier.add);
    const std::string times = amount_text(modifier.times);
    const std::string_view stat = stats[static_cast<std::size_t>(modifier.stat)];
    std::string text = (add == "0" ? "" : (modifier.add.fixed < 0 ? "" : "+") + add + " ") +
                       (times == "1" ? "" : times + " times the ") + std::string(stat);
    const bool is_stopped =
        times == "0" || (modifier.stat >= Stat::can_attack && modifier.add.fixed < 0);
    if (is_stopped)
        text = modifier.stat == Stat::pushable ? "cannot be pushed" : "no " + std::string(stat);
    if (modifier.to.whom != Whom::self)
        text +=
            " for " + scope_text(modifier.to, keyword_list("", "allies", "foes", "every piece"));
    return capitalised(text) + if_text(modifier.condition) + ".";
}

std::string sentences(std::vector<std::string> parts) {
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, " "));
}

/// `the Pump`, or `every Nest`.
std::string subject_text(const Content& content, const Setup& setup, bool Placement::*is_marked) {
    std::vector<UnitId> units;
    for (const Placement& piece : setup.pieces) {
        if (piece.*is_marked) units.push_back(piece.unit);
    }
    const auto differs = [&](UnitId unit) { return unit != units.front(); };
    if (units.empty() || std::any_of(units.begin(), units.end(), differs))
        return "every marked piece";
    return (units.size() == 1 ? "the " : "every ") + content.units[units.front().index()].title();
}

}  // namespace

std::string range_text(Range range) {
    if (range.farthest == any_distance) return fmt::format("{} cells up", range.nearest);
    return fmt::format("{} to {} cells", range.nearest, range.farthest);
}

std::string summary(const Content& content, const Ability& ability) {
    std::vector<std::string> parts;
    if (ability.kind != AimKind::self) parts.emplace_back(keyword(ability.kind));
    if (ability.has_distance())
        parts.back() +=
            ability.offsets.empty() ? " from " + range_text(ability.range) : " at set cells";
    if (ability.needs_sight) parts.back() += " in sight";
    if (ability.webs) parts.emplace_back("webs");
    for (std::string& text : effect_texts(content, ability.kind, ability.effects))
        parts.push_back(std::move(text));
    if (!ability.target.empty()) parts.push_back("only at a cell where " + ability.target.text);
    if (!ability.condition.empty()) parts.push_back("only" + if_text(ability.condition));
    if (ability.cooldown > 0) parts.push_back(fmt::format("cooldown {}", ability.cooldown));
    if (ability.uses > 0)
        parts.push_back(fmt::format("{} use{}", ability.uses, ability.uses == 1 ? "" : "s"));
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string summary(const Content& content, const Unit& unit) {
    std::string text = fmt::format("{} HP", unit.hp);
    if (unit.move > 0) text += fmt::format(", {} {}", unit.flying ? "flies" : "moves", unit.move);
    if (unit.flying && unit.move == 0) text += ", flying";
    if (unit.size > 1) text += fmt::format(", {0}x{0}", unit.size);
    if (unit.cargo) text += ", cargo";
    if (unit.armour > 0) text += fmt::format(", armour {}", unit.armour);
    if (!unit.pushable) text += ", cannot be pushed";
    if (unit.explode > 0) text += fmt::format(", explodes for {}", unit.explode);
    constexpr auto nouns = keyword_list("fire", "ice", "webs", "smoke", "water");
    for (const Affliction& affliction : unit.immune) {
        text += &affliction == &unit.immune.front() ? ", ignores " : " and ";
        text += nouns[static_cast<std::size_t>(affliction)];
    }
    if (unit.ward)
        text += fmt::format(", shielded each turn while a {} lives",
                            content.units[unit.ward->index()].title());
    for (const TraitId trait : unit.traits) text += ", " + content[trait].title();
    return text;
}

std::string summary(const Content& content, const Mechanic& mechanic) {
    std::vector<std::string> parts;
    parts.reserve(mechanic.modifiers.size() + mechanic.triggers.size());
    for (const Modifier& modifier : mechanic.modifiers) parts.push_back(modifier_text(modifier));
    for (const Trigger& trigger : mechanic.triggers)
        parts.push_back(trigger_text(content, trigger));
    return sentences(std::move(parts));
}

std::string summary(const Content& content, const StatusKind& status) {
    return sentences({summary(content, static_cast<const Mechanic&>(status)),
                      status.turns == 0 ? ""
                                        : fmt::format("Lasts {} turn{}.", status.turns,
                                                      status.turns == 1 ? "" : "s")});
}

std::string summary(const Content& content, const TileKind& tile) {
    const auto cost = [](const Amount& amount, std::string_view verb) {
        const std::string steps = amount_text(amount);
        return steps == "1" ? "" : fmt::format("Takes {} steps to {} into.", steps, verb);
    };
    const std::string rules = summary(content, static_cast<const Mechanic&>(tile));
    return sentences({cost(tile.move_cost, "walk"), cost(tile.fly_cost, "fly"),
                      rules.empty() ? "" : "For a piece here: " + rules});
}

std::string status_title(const Content& content, Status status) {
    return is_built_in(status) ? std::string(keyword(status)) : content[status].title();
}

std::string summary(const Hazard& hazard) {
    constexpr auto results = keyword_list("an empty cell becomes a crag", "the cell becomes water",
                                          "the cell becomes a chasm");
    const std::string_view result = results[static_cast<std::size_t>(hazard.kind)];
    return hazard.damage == 0 ? std::string(result)
                              : fmt::format("{} damage, and {}", hazard.damage, result);
}

std::string summary(const Content& content, const Setup& setup, const Bonus& bonus) {
    switch (bonus.goal) {
        case BonusGoal::intact: return "lose no cargo HP";
        case BonusGoal::survive: return "lose none of the squad";
        case BonusGoal::kills:
            return fmt::format("destroy {} enem{}", bonus.count, bonus.count == 1 ? "y" : "ies");
        case BonusGoal::swift: return fmt::format("win by turn {}", bonus.count);
        case BonusGoal::condition:
            return bonus.text.empty() ? "win while " + bonus.condition.text : bonus.text;
        default: return "save " + subject_text(content, setup, &Placement::keep);
    }
}

std::vector<CounterId> counters_in_play(const Scenario& scenario) {
    std::vector<CounterId> ids;
    if (scenario.counter_count() == 0) return ids;
    const InPlay used = in_play(scenario);
    for (const Effect* effect : used.effects) {
        const bool counts = effect->verb == Verb::add || effect->verb == Verb::set;
        if (counts && std::count(ids.begin(), ids.end(), effect->counter) == 0)
            ids.push_back(effect->counter);
    }
    return ids;
}

std::string mission_text(const Content& content, const Setup& setup, bool has_cargo) {
    const std::string turns = fmt::format("{} turn{}", setup.turns, setup.turns == 1 ? "" : "s");
    if (!setup.goal.empty()) return setup.goal;
    if (!setup.win.empty())
        return fmt::format("within {}, bring it about that {}", turns, setup.win.text);
    switch (setup.mission) {
        case Mission::escort: return "get the cargo to the marked cells within " + turns;
        case Mission::hold:
            return fmt::format("hold out for {}, and end the last on a marked cell", turns);
        case Mission::destroy:
            return fmt::format("destroy {} within {}",
                               subject_text(content, setup, &Placement::target), turns);
        default:
            return fmt::format("{} for {}, or destroy every enemy",
                               has_cargo ? "keep the cargo alive" : "survive", turns);
    }
}

}  // namespace sortie::grid
