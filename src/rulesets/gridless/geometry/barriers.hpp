#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "rulesets/gridless/geometry/fixed_point.hpp"

namespace sortie::gridless {

/// Tells, without a search, that there is no way between two points. That is so if a ring of
/// overlapping obstacles crosses the straight line between them an odd number of times.
class Barriers {
public:
    /// Everything that is nearer to the spine than `reach` is blocked.
    struct Capsule {
        Segment spine;
        Nano reach = 0;
    };

    Barriers(const Bounds& area, const std::vector<Capsule>& capsules);

    /// Both points must be free. An overlap of only a few nanometres does not count.
    bool separate(FinePoint from, FinePoint to) const;

private:
    struct Link {
        std::size_t first = 0;
        std::size_t second = 0;
        /// From the start of the first's spine to that of the second's, all on blocked ground.
        std::array<FinePoint, 4> line;
    };

    std::size_t capsule_count_;
    std::vector<Link> links_;
};

}  // namespace sortie::gridless
