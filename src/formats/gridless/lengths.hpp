#pragma once

#include "formats/fields.hpp"
#include "rules/gridless/geometry.hpp"

// The kinds of value that measure an arena.

namespace sortie::formats {

constexpr int max_ap = 100;
constexpr int max_points = 1'000'000;

/// In metres: a whole number where it is one.
Json length_json(gridless::Length length);
Json point_json(gridless::Point point);

Codec<gridless::Length> metres(gridless::Length least, gridless::Length most);
Codec<gridless::Point> point(gridless::Length least = 0);

}  // namespace sortie::formats
