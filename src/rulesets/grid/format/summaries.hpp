#pragma once

#include <string>

#include "mechanics/format/summaries.hpp"
#include "rulesets/grid/rules/scenario.hpp"

// What a thing does, in one line made from its numbers.

namespace sortie::grid {

/// `2 to 5 cells`
std::string range_text(Range range);

std::string summary(const Content& content, const Ability& ability);
std::string summary(const Content& content, const Unit& unit);
std::string summary(const Content& content, const TileKind& tile);
std::string summary(const Hazard& hazard);
std::string summary(const Content& content, const Setup& setup, const Bonus& bonus);

// For `mechanics/format/summaries.hpp`.
std::string effect_text(const Content& content, const Effect& effect, AimKind kind = AimKind::self);
inline std::string length_text(const Content& /*content*/, std::int64_t steps) {
    return std::to_string(steps);
}
inline std::string_view length_unit(const Content& /*content*/) { return ""; }

/// How the battle is won.
std::string mission_text(const Content& content, const Setup& setup, bool has_cargo);

}  // namespace sortie::grid
