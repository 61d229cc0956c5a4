#include "mechanics/format/summaries.hpp"

namespace sortie {

std::string sentences(std::vector<std::string> parts) {
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, " "));
}

std::string trigger_text(On on, Whom whom, bool is_of_tile, const std::string& reach,
                         const Expression& condition, const std::vector<std::string>& effects) {
    constexpr auto who = keyword_list("it", "an ally", "a foe", "any piece");
    constexpr auto events = keyword_list(
        "is hurt", "hurts a piece", "destroys a piece", "is destroyed", "is spared", "attacks",
        "is attacked", "is repaired", "stops", "moves away", "starts a turn", "ends a turn",
        "gains this", "would gain this", "", "lands", "is struck", "waits for the enemies to plan");
    static_assert(events.size() == keywords<On>.size());
    if (effects.empty()) return "";
    const bool is_here = is_of_tile && whom == Whom::self && on != On::struck;
    std::string when =
        fmt::format("{}{} {}", is_here ? "a piece" : who[static_cast<std::size_t>(whom)], reach,
                    events[static_cast<std::size_t>(on)]);
    if (is_here) when += on == On::leave ? " from here" : " here";
    if (on == On::expire) when = "this runs out";
    return fmt::format("When {}{}{}: {}.", when, condition.empty() ? "" : ",", if_words(condition),
                       fmt::join(effects, ", "));
}

std::string modifier_text(const Modifier& modifier, const std::string& reach,
                          std::string_view unit) {
    constexpr auto who = keyword_list("", " for allies", " for foes", " for every piece");
    constexpr auto stats = keyword_list("damage", "damage taken", "armour", "move", "range", "HP",
                                        "lowest HP", "attack", "push", "flight", "AP");
    static_assert(stats.size() == keywords<Stat>.size());
    const std::string add = amount_words(modifier.add);
    const std::string times = amount_words(modifier.times);
    const std::string stat(stats[static_cast<std::size_t>(modifier.stat)]);
    const bool is_yes_or_no = modifier.stat >= Stat::can_attack && modifier.stat <= Stat::flying;
    std::string text;
    if (add != "0")
        text = fmt::format("{}{}{} ", add.front() == '-' ? "" : "+", add,
                           is_length(modifier.stat) ? unit : "");
    text += (times == "1" ? "" : times + " times the ") + stat;
    if (!modifier.add.formula.empty() && times == "1")
        text = "extra " + quantity_words(modifier.add, stat);
    if (text.starts_with("extra 1 ")) text.replace(0, text.find('1'), "+");
    if (const std::string less = "extra " + stat + " equal to minus "; text.starts_with(less))
        text.replace(0, less.size(), stat + " falls by ");
    if (times == "0" || (is_yes_or_no && modifier.add.fixed < 0)) {
        text = modifier.stat == Stat::pushable ? "cannot be pushed" : "no " + stat;
        if (modifier.stat == Stat::move || modifier.stat == Stat::can_attack)
            text = "cannot " + stat;
    } else if (modifier.stat == Stat::flying) {
        text = "flies";
    }
    return fmt::format("{}{}{}{}.", capitalised(text),
                       who[static_cast<std::size_t>(modifier.to.whom)], reach,
                       if_words(modifier.condition));
}

}  // namespace sortie
