#pragma once

#include <string>

#include "core/id.hpp"
#include "core/text.hpp"

namespace sortie::game {

/// What the window calls a piece: its unit's name, with a letter if the battle has others of it.
template <class Scenario>
std::string display_name(const Scenario& scenario, PieceId id) {
    UnitId unit;
    std::size_t earlier = 0;
    std::size_t others = 0;
    if constexpr (requires { scenario.is_summoned(id); }) {
        unit = scenario.unit_of(id);
        // Summoned pieces take the letters after those of the written ones.
        if (scenario.is_summoned(id)) earlier = scenario.summon_serial(id);
        others = earlier;
    } else {
        unit = scenario.placement(id).unit;
    }
    for (std::size_t i = 0; i < scenario.piece_count(); ++i) {
        if (i == id.index() || scenario.placement(PieceId(i)).unit != unit) continue;
        ++others;
        if (i < id.index()) ++earlier;
    }
    std::string name = capitalised(scenario.unit(unit).title());
    if (others == 0) return name;
    // Letters, as numbers are taken by the attack order.
    constexpr std::size_t letters = 26;
    name += {' ', static_cast<char>('A' + earlier % letters)};
    return earlier < letters ? name : name + std::to_string(earlier / letters + 1);
}

}  // namespace sortie::game
