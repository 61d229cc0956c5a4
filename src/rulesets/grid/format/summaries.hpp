#pragma once

#include <string>

#include "rulesets/grid/rules/scenario.hpp"

// What a thing does, in one line made from its numbers.

namespace sortie::grid {

/// `2 to 5 cells`
std::string range_text(Range range);

std::string summary(const Content& content, const Ability& ability);
/// An expression is for designers, so players get the description in place of a summary with one.
inline bool is_told_by_description(const Ability& ability) {
    const auto has_expression = [](const Effect& effect) { return effect.has_expression(); };
    return !ability.description.empty() &&
           (!ability.condition.empty() || !ability.target.empty() ||
            std::any_of(ability.effects.begin(), ability.effects.end(), has_expression));
}
std::string summary(const Content& content, const Unit& unit);
/// What a trait, a status or a tile does: a sentence for each of its rules.
std::string summary(const Content& content, const Mechanic& mechanic);
std::string summary(const Content& content, const StatusKind& status);
std::string summary(const Content& content, const TileKind& tile);
/// Its own description, or else its summary.
template <class T>
std::string described(const Content& content, const T& mechanic) {
    return mechanic.description.empty() ? summary(content, mechanic) : mechanic.description;
}
std::string status_title(const Content& content, Status status);
std::string summary(const Hazard& hazard);
std::string summary(const Content& content, const Setup& setup, const Bonus& bonus);

/// Those that something in the battle can change, which are the ones worth showing.
std::vector<CounterId> counters_in_play(const Scenario& scenario);

/// How the battle is won.
std::string mission_text(const Content& content, const Setup& setup, bool has_cargo);

}  // namespace sortie::grid
