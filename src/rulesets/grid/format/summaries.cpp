#include "rulesets/grid/format/summaries.hpp"

#include <fmt/core.h>

#include "rulesets/grid/format/terms.hpp"
#include "rulesets/grid/rules/area.hpp"

namespace sortie::grid {
namespace {

Affected affected_by(Area area) {
    // In the order of `Area`, after `target`.
    constexpr std::array objects{
        // TRANSLATORS: Each "object" is what a piece pushes, pulls, shields or the like.
        tr_noop_in("object", "itself"), tr_noop_in("object", "the cell it left"),
        tr_noop_in("object", "all in line"), tr_noop_in("object", "the cell beyond"),
        // TRANSLATORS: The cells to the left and right of the target.
        tr_noop_in("object", "both sides"), tr_noop_in("object", "a row of three"),
        tr_noop_in("object", "all around"), tr_noop_in("object", "a cross"),
        tr_noop_in("object", "a pattern"), tr_noop_in("object", "the other"),
        tr_noop_in("object", "a chain of pieces"), tr_noop_in("object", "every piece"),
        tr_noop_in("object", "some cells")};
    constexpr std::array places{
        // TRANSLATORS: Each "place" goes with an effect, such as "1 damage" or "sets fire".
        tr_noop_in("place", "to itself"),
        tr_noop_in("place", "where it stood"),
        tr_noop_in("place", "along the line"),
        tr_noop_in("place", "just beyond"),
        tr_noop_in("place", "to both sides"),
        tr_noop_in("place", "in a row of three"),
        tr_noop_in("place", "all around"),
        tr_noop_in("place", "in a cross"),
        tr_noop_in("place", "in a pattern"),
        tr_noop_in("place", "to the other"),
        tr_noop_in("place", "along a chain of pieces"),
        tr_noop_in("place", "to every piece"),
        tr_noop_in("place", "on some cells")};
    static_assert(objects.size() + 1 == keywords<Area>.size() && places.size() == objects.size());
    if (area == Area::target) return {};
    const std::size_t index = static_cast<std::size_t>(area) - 1;
    return {area == Area::self, tr(objects.at(index)), tr(places.at(index))};
}

std::string way_words(PushKind way) {
    constexpr std::array ways{
        tr_noop_in("way of a push", "nowhere"), tr_noop_in("way of a push", "forward"),
        tr_noop_in("way of a push", "outward"), tr_noop_in("way of a push", "back"),
        tr_noop_in("way of a push", "inward"), tr_noop_in("way of a push", "left"),
        tr_noop_in("way of a push", "right"),
        // TRANSLATORS: On in the way that the piece was last moving.
        tr_noop_in("way of a push", "onward"), tr_noop_in("way of a push", "north"),
        tr_noop_in("way of a push", "east"), tr_noop_in("way of a push", "south"),
        tr_noop_in("way of a push", "west")};
    static_assert(ways.size() == keywords<PushKind>.size());
    return tr_of(way, ways);
}

std::string push_text(const Effect& effect, Area area) {
    if (effect.way == PushKind::none) return "";
    const Argument way{"way", way_words(effect.way)};
    if (area == Area::self && effect.way > PushKind::inward)
        return tr_in("effect", "is pushed {way}", {way});
    if (area == Area::self)
        return effect.way == PushKind::back ? tr_in("effect", "recoils")
                                            : tr_in("effect", "lunges on");
    if (area == Area::target || area == Area::around || area == Area::line)
        return tr_in("effect", "pushes {way}", {way});
    return tr_in("effect", "pushes {target} {way}", {{"target", affected_by(area).whom}, way});
}

std::string throw_text(const Amount& distance) {
    if (amount_words(distance) == "1") return tr_in("effect", "throws behind itself");
    // A formula counts as many.
    return tr_plural("throws {distance} cell behind itself",
                     "throws {distance} cells behind itself",
                     distance.formula.empty() ? distance.fixed : any_distance,
                     {{"distance", amount_words(distance)}});
}

/// `Pump`, or `every Nest`.
std::string subject_text(const Content& content, const Setup& setup, bool Placement::*is_marked) {
    std::vector<UnitId> units;
    for (const Placement& piece : setup.pieces) {
        if (piece.*is_marked) units.push_back(piece.unit);
    }
    const auto differs = [&](UnitId unit) { return unit != units.front(); };
    if (units.empty() || std::any_of(units.begin(), units.end(), differs))
        return tr_in("object", "every marked piece");
    const std::string& name = content.units[units.front().index()].title();
    return units.size() > 1 ? tr_in("object", "every {name}", {{"name", name}}) : name;
}

std::string aiming_text(const Ability& ability) {
    if (ability.kind == AimKind::self) return "";
    const auto is_diagonal = [](Offset each) {
        return std::abs(each.ahead) == std::abs(each.right);
    };
    std::string text = term_for(ability.kind);
    if (!ability.offsets.empty()) {
        text = std::all_of(ability.offsets.begin(), ability.offsets.end(), is_diagonal)
                   // TRANSLATORS: {aim} is a kind of attack, such as "ranged".
                   ? tr("{aim} along a diagonal", {{"aim", text}})
                   : tr("{aim} at set cells", {{"aim", text}});
    } else if (ability.has_distance()) {
        // TRANSLATORS: Such as "artillery from 2 to 5 cells".
        text = tr("{aim} from {range}", {{"aim", text}, {"range", range_text(ability.range)}});
    }
    // TRANSLATORS: The attack, which {aim} describes, needs a clear line to its target.
    return ability.needs_sight ? tr("{aim} in sight", {{"aim", text}}) : text;
}

std::string immunity_text(const Content& content, const Unit& unit) {
    if (unit.immune.empty()) return "";
    std::vector<std::string> names;
    for (const RuleSource& source : unit.immune) {
        names.push_back(content.mechanic_of(source)->title());
        if (source == standard::frozen) names.back() = tr_in("what is ignored", "ice");
        if (source == standard::webbed) names.back() = tr_in("what is ignored", "webs");
    }
    // TRANSLATORS: A unit is immune to these statuses and tiles.
    return tr("ignores {names}", {{"names", and_list_text(names)}});
}

std::string way_to_win(const Content& content, const Setup& setup, bool has_cargo) {
    if (!setup.win.empty())
        return tr_plural("you have {count} turn, and win when {condition}",
                         "you have {count} turns, and win when {condition}", setup.turns,
                         {{"condition", condition_words(setup.win)}});
    switch (setup.mission) {
        case Mission::escort:
            return tr_plural("get the cargo to the marked cells within {count} turn",
                             "get the cargo to the marked cells within {count} turns", setup.turns);
        case Mission::hold:
            return tr_plural("hold out for {count} turn, and end the last on a marked cell",
                             "hold out for {count} turns, and end the last on a marked cell",
                             setup.turns);
        case Mission::destroy:
            // TRANSLATORS: {target} is a unit's name, or such as "every marked piece".
            return tr_plural("destroy {target} within {count} turn",
                             "destroy {target} within {count} turns", setup.turns,
                             {{"target", subject_text(content, setup, &Placement::target)}});
        default: break;
    }
    if (has_cargo)
        return tr_plural("keep the cargo alive for {count} turn, or destroy every enemy",
                         "keep the cargo alive for {count} turns, or destroy every enemy",
                         setup.turns);
    return tr_plural("survive for {count} turn, or destroy every enemy",
                     "survive for {count} turns, or destroy every enemy", setup.turns);
}

}  // namespace

std::string effect_text(const Content& content, const Effect& effect, AimKind kind) {
    constexpr std::array refreshes{tr_noop_in("effect", "gives another turn"),
                                   tr_noop_in("effect", "gives another move"),
                                   tr_noop_in("effect", "gives another attack")};
    Area area = area_of(kind, effect);
    if (area == Area::target && kind == AimKind::self) area = Area::self;
    const Affected on = affected_by(area);
    const Argument target{"target", on.object()};
    const auto either = [&](Message aimed, Message other) {
        return tr(area == Area::target ? aimed : other, {target});
    };
    // TRANSLATORS: On the piece's own cell.
    const Affected cells = on.is_own ? Affected{true, "", tr_in("place", "there")} : on;
    const auto leaves = [&](const std::string& name) {
        // TRANSLATORS: It turns a cell into a terrain or a tile.
        return cells.placed(tr_in("effect", "leaves {name}", {{"name", name}}));
    };
    switch (effect.verb) {
        case Verb::push: return push_text(effect, area);
        case Verb::pull:
            return either(tr_noop_in("effect", "pulls in"),
                          tr_noop_in("effect", "pulls {target} in"));
        case Verb::swap: return tr_in("effect", "swaps places");
        case Verb::toss: return throw_text(effect.amount);
        case Verb::shield:
            return either(tr_noop_in("effect", "shields"),
                          tr_noop_in("effect", "shields {target}"));
        case Verb::freeze:
            return either(tr_noop_in("effect", "freezes"),
                          tr_noop_in("effect", "freezes {target}"));
        case Verb::dash: return tr_in("effect", "dashes in");
        case Verb::leap: return tr_in("effect", "leaps there");
        case Verb::ignite: return cells.placed(tr_in("effect", "sets fire"));
        case Verb::smoke: return cells.placed(tr_in("effect", "smoke"));
        case Verb::reshape: return leaves(term_for(effect.terrain));
        case Verb::tile: return leaves(content[effect.tile].title());
        case Verb::refresh: return on.placed(tr_of(effect.refresh, refreshes));
        case Verb::turn:
            return tr_in("effect", "turns an announced attack {way}",
                         {{"way", way_words(effect.way)}});
        case Verb::teleport:
            // TRANSLATORS: {name} is a tile, such as a portal.
            return tr(on.is_own ? tr_noop_in("effect", "is sent to the next {name}")
                                : tr_noop_in("effect", "sends {target} to the next {name}"),
                      {target, {"name", content[effect.tile].title()}});
        default: return common_effect_text(content, effect, on);
    }
}

std::string range_text(Range range) {
    if (range.farthest == any_distance)
        // TRANSLATORS: A range that has no upper limit. It follows "from".
        return tr_plural("{count} cell up", "{count} cells up", range.nearest);
    // TRANSLATORS: A range. It follows "from".
    return tr_plural("{nearest} to {count} cell", "{nearest} to {count} cells", range.farthest,
                     {{"nearest", range.nearest}});
}

std::string summary(const Content& content, const Ability& ability) {
    std::vector<std::string> parts = effect_texts(ability.effects, [&](const Effect& each) {
        return effect_text(content, each, ability.kind);
    });
    // TRANSLATORS: It catches its target in a web.
    const std::string webs = ability.webs ? tr_in("effect", "webs") : "";
    parts.insert(parts.begin(), {aiming_text(ability), webs});
    add_limits(parts, ability);
    if (ability.uses > 0) parts.push_back(tr_plural("{count} use", "{count} uses", ability.uses));
    return list_text(parts);
}

std::string summary(const Content& content, const Unit& unit) {
    std::vector<std::string> parts{hp_words(unit.hp)};
    const Argument distance{"distance", unit.move};
    if (unit.move > 0)
        parts.push_back(unit.flying ? tr("flies {distance}", {distance})
                                    : tr("moves {distance}", {distance}));
    if (unit.flying && unit.move == 0) parts.push_back(tr("flying"));
    if (unit.size > 1) parts.push_back(fmt::format("{0}x{0}", unit.size));
    if (unit.cargo) parts.push_back(tr("cargo"));
    if (unit.armour > 0) parts.push_back(tr("armour {amount}", {{"amount", unit.armour}}));
    if (!unit.pushable) parts.push_back(tr("cannot be pushed"));
    // TRANSLATORS: {amount} is the damage.
    if (unit.explode > 0) parts.push_back(tr("explodes for {amount}", {{"amount", unit.explode}}));
    parts.push_back(immunity_text(content, unit));
    if (unit.ward)
        parts.push_back(tr("shielded each turn while any {name} lives",
                           {{"name", content.units[unit.ward->index()].title()}}));
    for (const TraitId trait : unit.traits) parts.push_back(content[trait].title());
    return list_text(parts);
}

std::string summary(const Content& content, const TileKind& tile) {
    const auto cost = [](const Amount& amount, Message message) {
        const std::string steps = amount_words(amount);
        return steps == "1" ? "" : tr(message, {{"steps", steps}});
    };
    const std::string rules = sortie::summary(content, static_cast<const Mechanic&>(tile), true);
    return passage_text({cost(tile.move_cost, tr_noop("Takes {steps} steps to walk into.")),
                         cost(tile.fly_cost, tr_noop("Takes {steps} steps to fly into.")), rules});
}

std::string summary(const Hazard& hazard) {
    constexpr std::array results{tr_noop("an empty cell becomes a crag"),
                                 tr_noop("the cell becomes water"),
                                 tr_noop("the cell becomes a chasm")};
    std::string result = tr_of(hazard.kind, results);
    if (hazard.damage == 0) return result;
    // TRANSLATORS: {result} is such as "the cell becomes water".
    return tr("{amount} damage, and {result}", {{"amount", hazard.damage}, {"result", result}});
}

std::string summary(const Content& content, const Setup& setup, const Bonus& bonus) {
    switch (bonus.goal) {
        case BonusGoal::intact: return tr("lose no cargo HP");
        case BonusGoal::survive: return tr("lose none of the squad");
        case BonusGoal::kills:
            return tr_plural("destroy {count} enemy", "destroy {count} enemies", bonus.count);
        case BonusGoal::swift: return tr("win by turn {turn}", {{"turn", bonus.count}});
        case BonusGoal::condition:
            if (!bonus.text.empty()) return translated(bonus.text);
            return tr("win while {condition}", {{"condition", condition_words(bonus.condition)}});
        default:
            // TRANSLATORS: Keep it alive. {target} is a unit's name, or such as "every marked
            // piece".
            return tr("save {target}",
                      {{"target", subject_text(content, setup, &Placement::keep)}});
    }
}

std::string mission_text(const Content& content, const Setup& setup, bool has_cargo) {
    if (!setup.goal.empty()) return translated(setup.goal);
    std::string win = way_to_win(content, setup, has_cargo);
    if (setup.lose.empty()) return win;
    return tr("{goal}; you lose if {condition}",
              {{"goal", win}, {"condition", condition_words(setup.lose)}});
}

}  // namespace sortie::grid
