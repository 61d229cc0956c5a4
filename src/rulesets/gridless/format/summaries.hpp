#pragma once

#include <string>

#include "mechanics/format/summaries.hpp"
#include "rulesets/gridless/rules/scenario.hpp"

// Content in a few words, made from its numbers so that it is never out of date.

namespace sortie::gridless {

/// `2 damage, blast 1.5 m, push 2 m`
std::string summary_of(const Impact& impact);
std::string summary_of(const Content& content, const Ability& ability);
std::string summary_of(const Content& content, const Unit& unit);
std::string summary_of(const Content& content, const Feature& feature);

// For `mechanics/format/summaries.hpp`.
std::string summary(const Content& content, const TileKind& tile);
std::string effect_text(const Content& content, const Effect& effect, bool is_of_trigger = true);
std::string length_text(const Content& content, Length length);
inline std::string_view length_unit(const Content& /*content*/) { return "m"; }

/// The encounter's own conditions, for blue. Empty if it has none.
std::string goal_text(const Setup& setup);

/// Whole sentences on the optional rules that hold for a whole battle. Empty if none does.
std::string options_summary(const Scenario& scenario);

}  // namespace sortie::gridless
