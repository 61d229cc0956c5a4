#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "rulesets/gridless/geometry/shortest_paths.hpp"
#include "rulesets/gridless/geometry/terrain_cost.hpp"

namespace sortie::gridless {

/// The straight ways on from one source of `ShortestPaths`. Each ends at an obstacle, where the
/// budget runs out, or where another way becomes the shorter.
class Rays {
public:
    struct Ray {
        Angle turn = 0;  ///< How far round the post it leaves.
        Segment line;
        FinePoint tip;
        bool is_border = true;  ///< False if another way goes on from its tip.
    };

    /// `budget` is what is left on arriving at the source.
    Rays(const ShortestPaths& paths, std::size_t source, const TerrainCost& terrain_cost,
         Nano budget, Nano tolerance);

    const ShortestPaths::Source& source() const { return source_; }
    /// How far round the post the budget lasts.
    Angle sweep() const;
    /// In order. A ray should be aimed at each, so that nothing slips between two.
    std::vector<Angle> turns_to_landmarks() const;

    Ray cast(Angle turn);
    /// A ray of the same length.
    Ray turned(const Ray& ray, Angle turn) const;

private:
    Segment line_at(Angle turn, Nano length) const;
    bool cut_where_beaten(Segment& line, Nano behind);
    std::optional<Nano> guess_from_last_rival(const Segment& line, Nano behind) const;

    const ShortestPaths& paths_;
    std::size_t index_;
    const ShortestPaths::Source& source_;
    const TerrainCost& terrain_cost_;
    Nano budget_;
    Nano tolerance_;
    std::optional<ShortestPaths::LastLeg> last_rival_;
};

}  // namespace sortie::gridless
