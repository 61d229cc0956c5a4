#pragma once

#include <nlohmann/json.hpp>

#include "engine/naming.hpp"
#include "view/battle/names.hpp"
#include "view/host.hpp"

namespace sortie {

struct ToldEvent {
    std::string type;  ///< As the protocol has it.
    std::string sentence;
};

/// All that has happened in a battle, in words, over its screen.
std::unique_ptr<Screen> log_screen(Host& host, const std::vector<ToldEvent>& events);

template <Ruleset R>
std::vector<ToldEvent> told_events(const Match<R>& match) {
    const Naming naming{[&](PieceId id) { return display_name(match.scenario(), id); }};
    std::vector<ToldEvent> told;
    for (const auto& event : events_so_far(match))
        told.push_back({event_json(match.scenario(), event).value("type", ""),
                        narrate(match.scenario(), event, naming)});
    return told;
}

}  // namespace sortie
