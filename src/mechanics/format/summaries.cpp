#include "mechanics/format/summaries.hpp"

namespace sortie {

std::string sentences(std::vector<std::string> parts) {
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, " "));
}

std::string trigger_text(On on, Whom whom, const std::string& reach, const Expression& condition,
                         const std::vector<std::string>& effects) {
    constexpr auto who = keyword_list("it", "an ally", "a foe", "any piece");
    constexpr auto events = keyword_list(
        "is hurt", "hurts a piece", "destroys a piece", "is destroyed", "is spared", "attacks",
        "is repaired", "stops somewhere", "leaves its place", "starts a turn", "ends a turn",
        "gains this", "would gain this", "has had this for its time", "touches the ground",
        "is struck", "waits for the enemies to plan");
    static_assert(events.size() == keywords<On>.size());
    if (effects.empty()) return "";
    return fmt::format("When {}{} {}{}{}: {}.", who[static_cast<std::size_t>(whom)], reach,
                       events[static_cast<std::size_t>(on)], condition.empty() ? "" : ",",
                       if_words(condition), fmt::join(effects, ", "));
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
    if (times == "0" || (is_yes_or_no && modifier.add.fixed < 0)) {
        text = modifier.stat == Stat::pushable ? "cannot be pushed" : "no " + stat;
    } else if (modifier.stat == Stat::flying) {
        text = "flies";
    }
    return fmt::format("{}{}{}{}.", capitalised(text),
                       who[static_cast<std::size_t>(modifier.to.whom)], reach,
                       if_words(modifier.condition));
}

}  // namespace sortie
