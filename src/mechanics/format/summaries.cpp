#include "mechanics/format/summaries.hpp"

namespace sortie {
namespace {

std::string within_reach(const std::string& pieces, const std::string& reach) {
    if (reach.empty()) return pieces;
    // TRANSLATORS: A noun phrase, such as "an ally within 2". {distance} is in cells, or has "m".
    return tr("{pieces} within {distance}", {{"pieces", pieces}, {"distance", reach}});
}

std::string happening_text(On on, Whom whom, bool is_of_tile, const std::string& reach) {
    constexpr std::array who{tr_noop_in("subject", "it"), tr_noop_in("subject", "an ally"),
                             tr_noop_in("subject", "a foe"), tr_noop_in("subject", "any piece")};
    constexpr std::array events{
        // TRANSLATORS: Each "event" follows "When". {piece} is a subject, such as "an ally".
        tr_noop_in("event", "{piece} is hurt"), tr_noop_in("event", "{piece} hurts a piece"),
        tr_noop_in("event", "{piece} destroys a piece"),
        tr_noop_in("event", "{piece} is destroyed"),
        // TRANSLATORS: A rule keeps it from losing its last HP.
        tr_noop_in("event", "{piece} is spared"), tr_noop_in("event", "{piece} attacks"),
        tr_noop_in("event", "{piece} is attacked"), tr_noop_in("event", "{piece} is repaired"),
        // TRANSLATORS: It ends a move.
        tr_noop_in("event", "{piece} stops"), tr_noop_in("event", "{piece} moves away"),
        tr_noop_in("event", "{piece} starts a turn"), tr_noop_in("event", "{piece} ends a turn"),
        // TRANSLATORS: "This" is a status, here and in the next two.
        tr_noop_in("event", "{piece} gains this"), tr_noop_in("event", "{piece} would gain this"),
        tr_noop_in("event", "this runs out"), tr_noop_in("event", "{piece} lands"),
        tr_noop_in("event", "{piece} is struck"),
        tr_noop_in("event", "{piece} waits for the enemies to plan")};
    static_assert(events.size() == keywords<On>.size());
    if (!is_of_tile || whom != Whom::self || on == On::struck || on == On::expire)
        return tr_of(on, events, {{"piece", within_reach(tr_of(whom, who), reach)}});
    if (on == On::leave) return tr_in("event", "a piece moves away from here");
    // TRANSLATORS: On this tile. {event} is such as "a piece stops".
    return tr_in("event", "{event} here",
                 {{"event", tr_of(on, events, {{"piece", tr_in("subject", "a piece")}})}});
}

std::string addition_text(const Amount& add, const std::string& stat, bool is_in_metres) {
    if (is_stacks(add))
        return tr("{quantity} for each stack", {{"quantity", change_words("+1", stat)}});
    if (add.formula.empty()) {
        if (amount_words(add) == "0") return "";
        return change_words(is_in_metres ? metres_words(signed_words(add)) : signed_words(add),
                            stat);
    }
    if (const auto fall = negated_words(add.formula))
        return tr_in("change", "{stat} falls by {number}", {{"stat", stat}, {"number", *fall}});
    return tr_in("change", "extra {stat} equal to {number}",
                 {{"stat", stat}, {"number", formula_words(add.formula)}});
}

std::string stat_change_text(const Modifier& modifier, bool has_metres) {
    constexpr std::array stats{
        tr_noop_in("stat", "damage"), tr_noop_in("stat", "damage taken"),
        tr_noop_in("stat", "armour"),
        // TRANSLATORS: How far a piece can move.
        tr_noop_in("stat", "move"), tr_noop_in("stat", "range"), tr_noop_in("stat", "HP"),
        // TRANSLATORS: The HP that a piece cannot fall below.
        tr_noop_in("stat", "lowest HP"), tr_noop_in("stat", "attack"), tr_noop_in("stat", "push"),
        tr_noop_in("stat", "flight"), tr_noop_in("stat", "AP")};
    static_assert(stats.size() == keywords<Stat>.size());
    const std::string times = amount_words(modifier.times);
    std::string stat = tr_of(modifier.stat, stats);
    const bool is_yes_or_no = modifier.stat >= Stat::can_attack && modifier.stat <= Stat::flying;
    if (times == "0" || (is_yes_or_no && modifier.add.fixed < 0)) {
        switch (modifier.stat) {
            case Stat::pushable: return tr("cannot be pushed");
            case Stat::move: return tr("cannot move");
            case Stat::can_attack: return tr("cannot attack");
            default: return tr_in("change", "no {stat}", {{"stat", stat}});
        }
    }
    if (modifier.stat == Stat::flying) return tr_in("change", "flies");
    const std::string text =
        list_text({addition_text(modifier.add, stat, has_metres && is_length(modifier.stat)),
                   times == "1" ? ""
                                : tr_in("change", "{factor} times the {stat}",
                                        {{"factor", times}, {"stat", stat}})});
    return text.empty() ? change_words("+0", stat) : text;
}

}  // namespace

std::string trigger_text(On on, Whom whom, bool is_of_tile, const std::string& reach,
                         const Expression& condition, const std::vector<std::string>& effects) {
    if (effects.empty()) return "";
    const Argument event{"event", happening_text(on, whom, is_of_tile, reach)};
    const Argument results{"effects", list_text(effects)};
    if (condition.empty()) return tr("When {event}: {effects}.", {event, results});
    return tr("When {event}, if {condition}: {effects}.",
              {event, {"condition", condition_words(condition)}, results});
}

std::string modifier_text(const Modifier& modifier, const std::string& reach, std::string_view unit,
                          bool is_of_tile) {
    constexpr std::array who{tr_noop_in("after 'for'", "allies"), tr_noop_in("after 'for'", "foes"),
                             tr_noop_in("after 'for'", "every piece")};
    std::string text = stat_change_text(modifier, !unit.empty());
    if (modifier.to.whom != Whom::self) {
        const std::string pieces = tr(who.at(static_cast<std::size_t>(modifier.to.whom) - 1));
        // TRANSLATORS: {change} is such as "+1 armour" or "cannot move".
        text = tr("{change} for {pieces}",
                  {{"change", text}, {"pieces", within_reach(pieces, reach)}});
    } else if (is_of_tile) {
        // TRANSLATORS: On this tile. {change} is such as "+1 armour" or "cannot move".
        text = tr("{change} here", {{"change", text}});
    }
    // TRANSLATORS: It ends the description of a rule.
    return capitalised(tr("{rule}.", {{"rule", with_condition(text, modifier.condition)}}));
}

std::string change_words(const std::string& amount, const std::string& name) {
    // TRANSLATORS: Such as "+1 armour" or "-3 gold".
    return tr_in("change", "{amount} {name}", {{"amount", amount}, {"name", name}});
}

std::string signed_words(const Amount& amount) {
    const bool is_negative = amount.formula.empty() && (amount.fixed < 0 || amount.millionths < 0);
    return (is_negative ? "" : "+") + amount_words(amount);
}

std::string metres_words(const std::string& length) {
    // TRANSLATORS: Metres.
    return tr("{length} m", {{"length", length}});
}

std::string Affected::placed(const std::string& effect) const {
    if (where.empty()) return effect;
    // TRANSLATORS: {effect} is such as "1 damage" or "sets fire", and {place} such as "all around".
    return tr("{effect} {place}", {{"effect", effect}, {"place", where}});
}

std::string Affected::object() const { return whom.empty() ? tr_in("object", "the target") : whom; }

}  // namespace sortie
