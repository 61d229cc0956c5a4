#pragma once

#include <functional>
#include <vector>

#include "lab/tune/search/parameter.hpp"
#include "lab/tune/search/samples.hpp"

namespace sortie::lab {

struct Suggestion {
    Overrides changes;
    double size = 0;
    std::vector<Measurement> measurements;  ///< On the fresh seeds, for each goal.
};

struct SearchLimits {
    Count budget = 40'000;  ///< No new setting is tried once the samples hold this many games.
    std::size_t suggestions = 3;
};

struct SearchResult {
    /// Those that meet the goals, smallest first. If none does, the one that comes nearest.
    std::vector<Suggestion> suggestions;
    Count settings_tried = 0;
    bool has_tried_all = false;
    bool is_out_of_budget = false;
};

/// Looks for the smallest changes that meet the samples' goals. Each suggestion leaves alone at
/// least one of the parameters that each earlier one changes. It calls `on_progress` after each
/// round of games.
SearchResult find_changes(const std::vector<Parameter>& parameters, Samples& samples,
                          const SearchLimits& limits,
                          const std::function<void(const SearchResult&)>& on_progress = {});

}  // namespace sortie::lab
