#pragma once

#include <fmt/core.h>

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
        return fmt::format("{}'s {} takes the blow", name(e.id),
                           e.by ? naming.of(scenario.content[*e.by]) : "armour");
    }
    template <class Place>
    std::string operator()(const RepairedAt<Place>& e) const {
        return fmt::format("{} regains {} HP, and has {}", name(e.id), e.amount, e.hp);
    }
    template <class Place>
    std::string operator()(const StatusChangedAt<Place>& e) const {
        const auto& status = scenario.content[e.status];
        if (e.stacks == e.was) return "";
        const std::string has = status.most == 1 ? "gains" : fmt::format("has {}", e.stacks);
        return fmt::format("{} {} {}", name(e.id), e.stacks == 0 ? "loses" : has,
                           naming.of(status));
    }
    template <class Place>
    std::string operator()(const TriggeredAt<Place>& e) const {
        const auto* rule = scenario.content.mechanic_of(e.source);
        if (rule == nullptr)
            return naming.piece ? ""
                                : fmt::format("the encounter's rule fires on {}", keyword(e.on));
        std::string text = e.source.kind == RuleSource::Kind::tile
                               ? naming.of(*rule) + " acts" + (e.self ? " on " + name(*e.self) : "")
                               : fmt::format("{}'s {} acts", name(*e.self), naming.of(*rule));
        // Players are spared the reason, which a designer needs.
        if (naming.piece) return text;
        return fmt::format("{} (on {}{})", text, keyword(e.on),
                           e.other ? ", other " + name(*e.other) : "");
    }
    template <class Piece>
    std::string operator()(const AlteredTo<Piece>& e) const {
        const std::string who = name(e.piece.id);
        switch (e.change) {
            case Change::become:
                return who + " becomes a " + naming.of(scenario.unit(e.piece.unit));
            case Change::refresh: return who + " may act again";
            case Change::hp_ceiling:
                return fmt::format("{} now has {} of {} HP", who, e.piece.hp, e.piece.max_hp);
            default: return "";
        }
    }
    std::string operator()(const CounterChanged& e) const {
        return fmt::format("{} is now {}", naming.of(scenario.counter(e.counter)), e.value);
    }
    std::string operator()(const Said& e) const {
        return (e.speaker ? name(*e.speaker) + ": " : "") + '"' + printable(e.text) + '"';
    }
};

}  // namespace sortie
