#pragma once

#include <nlohmann/json.hpp>

#include "base/translation.hpp"
#include "engine/battle.hpp"
#include "engine/naming.hpp"

namespace sortie {

template <class Scenario, class Actions>
std::vector<std::string> action_texts(const Scenario& scenario, const Actions& actions) {
    std::vector<std::string> texts;
    texts.reserve(actions.size());
    for (const auto& action : actions) texts.push_back(action_text(scenario, action));
    return texts;
}

/// The scenario must outlive it.
template <Ruleset R>
Report report_of(const typename R::Scenario& scenario, typename Match<R>::Preview result) {
    const auto shown = std::make_shared<const typename Match<R>::Preview>(std::move(result));
    const auto json = [&scenario, shown] {
        Json reply{{"ok", true},
                   {"state", state_json(scenario, shown->state)},
                   {"hash", hash_text(hash(scenario, shown->state))},
                   {"events", Json::array()}};
        for (const auto& event : shown->events)
            reply["events"].push_back(event_json(scenario, event));
        for (const auto& event : shown->foregone)
            reply["then"].push_back(event_json(scenario, event));
        return reply;
    };
    const auto text = [&scenario, shown] {
        const auto told = [&](const auto& events) {
            std::string lines;
            for (const auto& event : events) {
                const std::string sentence = narrate(scenario, event, Naming{});
                if (!sentence.empty()) lines += "  * " + sentence + '\n';
            }
            return lines;
        };
        return told(shown->events) + '\n' + picture(scenario, shown->state) + '\n' +
               (shown->foregone.empty() ? "" : tr("And then:") + "\n") + told(shown->foregone);
    };
    return {json, text};
}

}  // namespace sortie
