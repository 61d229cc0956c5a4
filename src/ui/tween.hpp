#pragma once

#include <algorithm>
#include <cmath>

#include "platform/geometry.hpp"
#include "sortie/parts/random.hpp"

// Curves over a progress `t` that runs from 0 to 1.

namespace sortie::ui {

constexpr float ease_in(float t) { return t * t; }
constexpr float ease_out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }
constexpr float ease_in_out(float t) { return t * t * (3 - 2 * t); }

/// Up to 1 and back to 0.
inline float there_and_back(float t) { return std::sin(t * platform::pi); }

/// The progress through one stretch of a longer tween.
constexpr float stretch(float t, float from, float to) {
    return std::clamp((t - from) / (to - from), 0.0F, 1.0F);
}

/// From 0 up to 1, for scattering decoration.
inline float random_share(Random& random) { return static_cast<float>(random.below(1000)) / 1000; }

/// Swings between 0 and 1 for ever.
inline float pulse(float seconds, float period) {
    return 0.5F + 0.5F * std::sin(seconds * 2 * platform::pi / period);
}

}  // namespace sortie::ui
