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

/// `the Pump`, or `every Nest`.
std::string subject_text(const Content& content, const Setup& setup, bool Placement::*is_marked) {
    std::vector<UnitId> units;
    for (const Placement& piece : setup.pieces) {
        if (piece.*is_marked) units.push_back(piece.unit);
    }
    const auto differs = [&](UnitId unit) { return unit != units.front(); };
    if (units.empty() || std::any_of(units.begin(), units.end(), differs))
        return "every marked piece";
    const std::string& name = content.units[units.front().index()].title();
    if (units.size() > 1) return "every " + name;
    return folded(name).starts_with("the ") ? name : "the " + name;
}

}  // namespace

std::string effect_text(const Content& content, const Effect& effect, AimKind kind) {
    Area area = area_of(kind, effect);
    if (area == Area::target && kind == AimKind::self) area = Area::self;
    const std::string_view whom = area_words[static_cast<std::size_t>(area)];
    const std::string_view where = place_words[static_cast<std::size_t>(area)];
    const std::string_view there = area == Area::self ? " there" : where;
    const std::string amount = amount_words(effect.amount);
    switch (effect.verb) {
        case Verb::push: return push_text(effect, area);
        case Verb::pull: return fmt::format("pulls{} in", whom);
        case Verb::swap: return "swaps places";
        case Verb::toss:
            return amount == "1" ? "throws behind itself"
                                 : fmt::format("throws {} cells behind itself", amount);
        case Verb::shield: return fmt::format("shields{}", whom);
        case Verb::freeze: return fmt::format("freezes{}", whom);
        case Verb::dash: return "dashes in";
        case Verb::leap: return "leaps there";
        case Verb::ignite: return fmt::format("sets fire{}", there);
        case Verb::smoke: return fmt::format("smoke{}", there);
        case Verb::reshape: return fmt::format("leaves {}{}", keyword(effect.terrain), there);
        case Verb::tile: return fmt::format("leaves {}{}", content[effect.tile].title(), there);
        case Verb::refresh:
            return fmt::format("gives another {}{}",
                               effect.refresh == Refresh::both ? "turn" : keyword(effect.refresh),
                               where);
        case Verb::turn: return fmt::format("turns an announced attack {}", keyword(effect.way));
        case Verb::teleport:
            return fmt::format("{} to the next {}",
                               area == Area::self ? "is sent" : "sends" + std::string(whom),
                               content[effect.tile].title());
        default: return common_effect_text(content, effect, whom, where);
    }
}

std::string range_text(Range range) {
    if (range.farthest == any_distance) return fmt::format("{} cells up", range.nearest);
    return fmt::format("{} to {} cells", range.nearest, range.farthest);
}

std::string summary(const Content& content, const Ability& ability) {
    std::vector<std::string> parts;
    if (ability.kind != AimKind::self) parts.emplace_back(keyword(ability.kind));
    const auto is_diagonal = [](Offset each) {
        return std::abs(each.ahead) == std::abs(each.right);
    };
    if (ability.has_distance() && ability.offsets.empty())
        parts.back() += " from " + range_text(ability.range);
    if (!ability.offsets.empty())
        parts.back() += std::all_of(ability.offsets.begin(), ability.offsets.end(), is_diagonal)
                            ? " along a diagonal"
                            : " at set cells";
    if (ability.needs_sight) parts.back() += " in sight";
    if (ability.webs) parts.emplace_back("webs");
    const auto text_of = [&](const Effect& each) {
        return effect_text(content, each, ability.kind);
    };
    for (std::string& text : effect_texts(ability.effects, text_of))
        parts.push_back(std::move(text));
    add_limits(parts, ability);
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
    for (const RuleSource& source : unit.immune) {
        text += &source == &unit.immune.front() ? ", ignores " : " and ";
        const std::string& own = content.mechanic_of(source)->title();
        text += source == standard::frozen ? "ice" : (source == standard::webbed ? "webs" : own);
    }
    if (unit.ward)
        text += fmt::format(", shielded each turn while a {} lives",
                            content.units[unit.ward->index()].title());
    for (const TraitId trait : unit.traits) text += ", " + content[trait].title();
    return text;
}

std::string summary(const Content& content, const TileKind& tile) {
    const auto cost = [](const Amount& amount, std::string_view verb) {
        const std::string steps = amount_words(amount);
        return steps == "1" ? "" : fmt::format("Takes {} steps to {} into.", steps, verb);
    };
    const std::string rules = sortie::summary(content, static_cast<const Mechanic&>(tile), true);
    return sentences({cost(tile.move_cost, "walk"), cost(tile.fly_cost, "fly"), rules});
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
            return bonus.text.empty() ? "win while " + condition_words(bonus.condition)
                                      : bonus.text;
        default: return "save " + subject_text(content, setup, &Placement::keep);
    }
}

namespace {

std::string way_to_win(const Content& content, const Setup& setup, bool has_cargo) {
    const std::string turns = fmt::format("{} turn{}", setup.turns, setup.turns == 1 ? "" : "s");
    if (!setup.win.empty())
        return fmt::format("you have {}, and win when {}", turns, condition_words(setup.win));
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

}  // namespace

std::string mission_text(const Content& content, const Setup& setup, bool has_cargo) {
    if (!setup.goal.empty()) return setup.goal;
    const std::string win = way_to_win(content, setup, has_cargo);
    return setup.lose.empty() ? win : win + "; you lose" + if_words(setup.lose);
}

}  // namespace sortie::grid
