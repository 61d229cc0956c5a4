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

/// What tells a piece from the battle's others of its unit. Empty if there are none.
template <class Scenario>
std::string letter_of(const Scenario& scenario, PieceId id) {
    const UnitId unit = scenario.unit_of(id);
    // Summoned pieces take the letters after those of the written ones.
    std::size_t earlier = scenario.is_summoned(id) ? scenario.summon_serial(id) : 0;
    std::size_t others = earlier;
    for (std::size_t i = 0; i < scenario.piece_count(); ++i) {
        if (i == id.index() || scenario.placement(PieceId(i)).unit != unit) continue;
        ++others;
        if (i < id.index()) ++earlier;
    }
    if (others == 0) return "";
    // Letters, as numbers are taken by the attack order.
    constexpr std::size_t letters = 26;
    const std::string letter(1, static_cast<char>('A' + earlier % letters));
    return earlier < letters ? letter : letter + std::to_string(earlier / letters + 1);
}

enum class NameLength : bool { abridged, whole };

/// What the window calls a piece: its unit's name, and its letter.
template <class Scenario>
std::string display_name(const Scenario& scenario, PieceId id,
                         NameLength length = NameLength::abridged) {
    std::string name = capitalised(scenario.unit(scenario.unit_of(id)).title());
    if (length == NameLength::abridged) name = abridged(name);
    const std::string letter = letter_of(scenario, id);
    return letter.empty() ? name : name + " " + letter;
}

}  // namespace sortie
