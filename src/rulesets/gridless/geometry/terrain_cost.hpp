#pragma once

#include <vector>

#include "rulesets/gridless/geometry/route.hpp"

namespace sortie::gridless {

/// What it costs to cross slow ground. Where patches overlap, the costliest counts. An outline is
/// firm ground, unless there is slow ground on both sides of it.
class TerrainCost {
public:
    /// Each metre inside the shape counts as `factor` metres.
    void add(const Shape& shape, int factor);

    /// The patches, in nanometres.
    struct Patch {
        Shape shape;
        Bounds bounds;
        int factor = 1;
    };
    const std::vector<Patch>& patches() const { return patches_; }

    Nano cost(const Stretch& stretch) const;
    Nano cost(const Route& route) const;

    // How far a budget lasts, up to the whole length.
    Nano reach(const Stretch& stretch, Nano budget) const;
    Nano reach(const Route& route, Nano budget) const;

private:
    struct Spending {
        Nano distance = 0;
        Nano cost = 0;
    };

    Spending spend(const Stretch& stretch, Nano budget) const;
    int factor_at(FinePoint point) const;

    std::vector<Patch> patches_;
};

}  // namespace sortie::gridless
