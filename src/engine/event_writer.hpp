#pragma once

#include <nlohmann/json.hpp>

#include "base/keyword.hpp"
#include "mechanics/events.hpp"
#include "schema/node.hpp"

namespace sortie {

inline Json joined(Json first, const Json& second) {
    first.update(second);
    return first;
}

/// Writes the events that rulesets share as the protocol has them. A ruleset adds an overload for
/// each of its own, and has a `place_json`.
template <class Scenario>
struct EventWriter {
    const Scenario& scenario;

    Json about(std::string_view type, PieceId id, const Json& details) const {
        return joined({{"type", type}, {"id", scenario.name_of(id)}}, details);
    }
    template <class Event>
    Json located(std::string_view type, const Event& e,
                 const Json& details = Json::object()) const {
        return joined(about(type, e.id, {{"at", place_json(e.at)}}), details);
    }
    template <class Event>
    Json travel(std::string_view type, const Event& e, const Json& details = Json::object()) const {
        return joined(about(type, e.id, {{"from", place_json(e.from)}, {"to", place_json(e.to)}}),
                      details);
    }

    template <class Place, class Cause>
    Json operator()(const DamagedAt<Place, Cause>& e) const {
        return located("damage", e,
                       {{"amount", e.amount}, {"hp", e.hp}, {"cause", keyword(e.cause)}});
    }
    template <class Place, class Cause>
    Json operator()(const DiedAt<Place, Cause>& e) const {
        return located("die", e, {{"cause", keyword(e.cause)}});
    }
    template <class Place>
    Json operator()(const AbsorbedAt<Place>& e) const {
        return located("absorb", e, {{"by", e.by ? scenario.content[*e.by].id : "armour"}});
    }
    template <class Place>
    Json operator()(const RepairedAt<Place>& e) const {
        return located("repair", e, {{"amount", e.amount}, {"hp", e.hp}});
    }
    template <class Place>
    Json operator()(const StatusChangedAt<Place>& e) const {
        const auto& status = scenario.content[e.status];
        Json json = located("status", e, {{"status", status.id}, {"on", e.stacks != 0}});
        if (!status.is_standard) json.update({{"stacks", e.stacks}, {"turns_left", e.turns}});
        return json;
    }
    template <class Place>
    Json operator()(const TriggeredAt<Place>& e) const {
        Json json{{"type", "trigger"}, {"source", keyword(e.source.kind)}, {"on", keyword(e.on)}};
        const auto* rule = scenario.content.mechanic_of(e.source);
        if (rule != nullptr) json["rule"] = rule->id;
        if (e.self) json["id"] = scenario.name_of(*e.self);
        if (e.self || rule != nullptr) json["at"] = place_json(e.at);
        if (e.other) json["other"] = scenario.name_of(*e.other);
        return json;
    }
    Json operator()(const CounterChanged& e) const {
        return {{"type", "count"}, {"counter", scenario.counter(e.counter).id}, {"value", e.value}};
    }
    Json operator()(const Said& e) const {
        const Json words{{"type", "say"}, {"text", e.text}};
        return e.speaker ? about("say", *e.speaker, words) : words;
    }
    Json operator()(const TurnBegan& e) const { return {{"type", "turn"}, {"turn", e.turn}}; }
    template <class Outcome>
    Json operator()(const FinishedWith<Outcome>& e) const {
        return {{"type", "outcome"}, {"outcome", keyword(e.outcome)}};
    }
};

}  // namespace sortie
