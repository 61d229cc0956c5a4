#pragma once

#include <nlohmann/json.hpp>

#include "ai/solution.hpp"
#include "formats/grid/output.hpp"
#include "formats/gridless/output.hpp"
#include "formats/pack.hpp"
#include "formats/play.hpp"
#include "sortie/parts/hash.hpp"

// The protocol's objects, which the server, `solve --json` and bot programs all get alike.

namespace sortie::api {

using formats::Json;

inline Json failure(const Error& error) {
    return {{"ok", false}, {"code", error.code}, {"error", error.message}};
}

template <class Scenario, class Actions>
Json action_list(const Scenario& scenario, const Actions& actions) {
    Json list = Json::array();
    for (const auto& action : actions) list.push_back(formats::action_text(scenario, action));
    return list;
}

template <class Scenario, class State>
Json state_reply(const Scenario& scenario, const State& state) {
    return {{"ok", true},
            {"state", formats::state_json(scenario, state)},
            {"hash", hash_text(hash(scenario, state))}};
}

template <class Scenario, class State, class Events>
Json action_reply(const Scenario& scenario, const State& state, const Events& events) {
    Json reply = state_reply(scenario, state);
    Json& list = reply["events"] = Json::array();
    for (const auto& event : events) list.push_back(formats::event_json(scenario, event));
    return reply;
}

template <Ruleset R>
Json preview_reply(const Match<R>& match, std::string_view action) {
    const auto preview = formats::preview(match, action);
    if (!preview) return failure(preview.error());
    Json reply = action_reply(match.scenario(), preview->state, preview->events);
    for (const auto& event : preview->foregone)
        reply["then"].push_back(formats::event_json(match.scenario(), event));
    return reply;
}

template <Ruleset R>
Json description(const typename R::Scenario& scenario) {
    const auto& setup = scenario.setup;
    const Json pack = formats::pack_json(scenario);
    Json reply{
        {"ok", true}, {"ruleset", R::name}, {"seed", setup.seed}, {"abilities", Json::object()}};
    reply.update(pack);
    reply.erase("format");
    reply.erase("encounters");
    reply["encounter"] = {{"id", setup.id}};
    reply["encounter"].update(pack["encounters"][setup.id]);
    return reply;
}

template <class Scenario, class Action>
Json solution_reply(const Scenario& scenario, const ai::Solution<Action>& solution) {
    return {{"ok", true},
            {"plan", action_list(scenario, solution.plan)},
            {"proven", solution.proven},
            {"nodes", solution.nodes},
            {"lossless", keyword(solution.lossless)}};
}

}  // namespace sortie::api
