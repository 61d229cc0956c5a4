#pragma once

#include <string>

#include "base/id.hpp"
#include "base/text.hpp"

namespace sortie {

/// Cut short, so that a long name leaves room for what a sentence says about it.
inline std::string abridged(const std::string& name) {
    constexpr std::size_t most_characters = 16;
    if (count_characters(name) <= most_characters) return name;
    std::size_t size = 0;
    for (std::size_t i = 0; i + 2 < most_characters; ++i)
        size += first_character(std::string_view(name).substr(size)).size();
    return std::string(trimmed(name.substr(0, size))) + "…";
}

enum class NameLength : bool { abridged, whole };

/// What the window calls a piece: its unit's name, with a letter if the battle has others of it.
template <class Scenario>
std::string display_name(const Scenario& scenario, PieceId id,
                         NameLength length = NameLength::abridged) {
    const UnitId unit = scenario.unit_of(id);
    // Summoned pieces take the letters after those of the written ones.
    std::size_t earlier = scenario.is_summoned(id) ? scenario.summon_serial(id) : 0;
    std::size_t others = earlier;
    for (std::size_t i = 0; i < scenario.piece_count(); ++i) {
        if (i == id.index() || scenario.placement(PieceId(i)).unit != unit) continue;
        ++others;
        if (i < id.index()) ++earlier;
    }
    std::string name = capitalised(scenario.unit(unit).title());
    if (length == NameLength::abridged) name = abridged(name);
    if (others == 0) return name;
    // Letters, as numbers are taken by the attack order.
    constexpr std::size_t letters = 26;
    name += {' ', static_cast<char>('A' + earlier % letters)};
    return earlier < letters ? name : name + std::to_string(earlier / letters + 1);
}

}  // namespace sortie
