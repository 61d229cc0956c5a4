#pragma once

#include "lab/report/findings.hpp"
#include "lab/report/statistics.hpp"

// What the files that word the findings share.

namespace sortie::lab {

/// One variant's games, all together.
struct Evidence {
    Evidence(const Results& results, std::size_t which)
        : study(results.study),
          index(which),
          variant(study.variants[which]),
          tallies(results.tallies[which]),
          total(total_of(tallies)) {}

    const Study& study;
    std::size_t index;
    const Variant& variant;
    const std::vector<Tally>& tallies;
    Tally total;

    /// The first game of the group that has its median measure; none if the group is empty.
    std::vector<Example> typical(const std::string& group) const { return typical(group, total); }
    std::vector<Example> typical(const std::string& group, const Tally& among) const;
};

/// `aimed at Lamp more (from 31% to 62% of their attacks) and at Hero less (...)`, or the same of
/// the damage. Empty if there are no shifts.
std::string aims_text(const Variant& variant, const std::vector<Shift>& shifts);
std::string damage_text(const Variant& variant, const std::vector<Shift>& shifts);

/// What moved in the greatest of the steps from one variant to another.
std::vector<Finding> change_findings(const Results& results);
std::vector<Finding> ware_findings(const Evidence& games);

}  // namespace sortie::lab
