#pragma once

#include "base/translation.hpp"
#include "engine/naming.hpp"
#include "mechanics/events.hpp"

namespace sortie {

/// Puts into words the events that rules make under any ruleset. `place_text` is the ruleset's.
template <class Scenario>
struct RuleNarrator {
    const Scenario& scenario;
    const Naming& naming;

    std::string name(PieceId id) const { return naming.of(scenario, id); }

    template <class Place>
    std::string operator()(const AbsorbedAt<Place>& e) const {
        if (!e.by) return tr("{piece}'s armour takes the blow", {{"piece", name(e.id)}});
        return tr("{piece}'s {status} takes the blow",
                  {{"piece", name(e.id)}, {"status", naming.of(scenario.content[*e.by])}});
    }
    template <class Place>
    std::string operator()(const RepairedAt<Place>& e) const {
        return tr("{piece} regains {amount} HP, and has {hp}",
                  {{"piece", name(e.id)}, {"amount", e.amount}, {"hp", e.hp}});
    }
    template <class Place>
    std::string operator()(const StatusChangedAt<Place>& e) const {
        const auto& status = scenario.content[e.status];
        if (e.stacks == e.was) return "";
        const Arguments facts{
            {"piece", name(e.id)}, {"status", naming.of(status)}, {"stacks", e.stacks}};
        if (e.stacks == 0) return tr("{piece} loses {status}", facts);
        if (status.most == 1) return tr("{piece} gains {status}", facts);
        // TRANSLATORS: {stacks} is a number, as in "Knight has 2 Poison".
        return tr("{piece} has {stacks} {status}", facts);
    }
    template <class Place>
    std::string operator()(const TriggeredAt<Place>& e) const {
        const auto* rule = scenario.content.mechanic_of(e.source);
        if (rule == nullptr && naming.piece) return "";
        if (rule == nullptr)
            // TRANSLATORS: {trigger} is a keyword of a pack's files, such as turn-end.
            return tr("the encounter's rule fires on {trigger}", {{"trigger", keyword(e.on)}});
        const Arguments names{{"rule", naming.of(*rule)}, {"piece", e.self ? name(*e.self) : ""}};
        std::string text =
            e.source.kind != RuleSource::Kind::tile
                // TRANSLATORS: {rule} is the name of a trait, a status or a tile, which takes
                // effect.
                ? tr("{piece}'s {rule} acts", names)
                : e.self ? tr("{rule} acts on {piece}", names) : tr("{rule} acts", names);
        // Players are spared the reason, which a designer needs.
        if (naming.piece) return text;
        const Arguments facts{
            {"event", text}, {"trigger", keyword(e.on)}, {"piece", e.other ? name(*e.other) : ""}};
        // TRANSLATORS: {event} says that a rule acts. {trigger} is a keyword, such as turn-end.
        return e.other ? tr("{event} (on {trigger}, other {piece})", facts)
                       : tr("{event} (on {trigger})", facts);
    }
    template <class Piece>
    std::string operator()(const AlteredTo<Piece>& e) const {
        const std::string who = name(e.piece.id);
        switch (e.change) {
            case Change::become:
                return tr("{piece} becomes a {unit}",
                          {{"piece", who}, {"unit", naming.of(scenario.unit(e.piece.unit))}});
            case Change::refresh: return tr("{piece} may act again", {{"piece", who}});
            case Change::hp_ceiling:
                return tr("{piece} now has {hp} of {most} HP",
                          {{"piece", who}, {"hp", e.piece.hp}, {"most", e.piece.max_hp}});
            default: return "";
        }
    }
    std::string operator()(const CounterChanged& e) const {
        return tr("{counter} is now {number}",
                  {{"counter", naming.of(scenario.counter(e.counter))}, {"number", e.value}});
    }
    std::string operator()(const Said& e) const {
        const Arguments facts{{"speaker", e.speaker ? name(*e.speaker) : ""},
                              {"text", printable(translated(e.text))}};
        return e.speaker ? tr("{speaker}: \"{text}\"", facts) : tr("\"{text}\"", facts);
    }
};

}  // namespace sortie
