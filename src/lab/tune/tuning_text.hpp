#pragma once

#include <string>
#include <vector>

#include "lab/tune/tuning.hpp"

// What a tuning found, in words and in JSON.

namespace sortie::lab {

/// `units.ogre.hp from 4 to 6, and run.scrap from 3 to 1`
std::string changes_text(const Tuning& tuning, const Overrides& changes);
/// `41.2% (39.2% to 43.2%)`, or for a spread `8.0 points (2.5 to 13.5)`
std::string measurement_text(const TuningGoal& goal, const Measurement& seen);
/// `units.ogre.hp from 4 to 6`
std::string influence_text(const Tuning& tuning, const Influence& influence);

/// Whether the targets are met and, if they are not, what to try.
std::string conclusion_of(const Tuning& tuning);

std::string measurement_table(const TuningGoals& goals, const std::vector<Measurement>& all);

/// There is a diff for each suggestion.
std::string tuning_text(const TuneRequest& request, const Tuning& tuning,
                        const std::vector<std::string>& diffs);
Json tuning_json(const TuneRequest& request, const Tuning& tuning,
                 const std::vector<std::string>& diffs);

/// All that the suggestion replaces in the pack's files, the request's fixed values included.
Overrides all_changes(const TuneRequest& request, const Suggestion& suggestion);

}  // namespace sortie::lab
