#pragma once

#include "rulesets/gridless/geometry/geometry.hpp"
#include "schema/fields.hpp"

// The kinds of value that measure an arena.

namespace sortie::gridless {

constexpr int max_points = 1'000'000;

Json place_json(Point point);

Codec<Length> metres(Length least, Length most);
Codec<Point> point(Length least = 0);

}  // namespace sortie::gridless
