#pragma once

#include <cstdint>
#include <variant>

#include "platform/geometry.hpp"

namespace sortie::platform {

/// Where the pointer is said to be while it is outside the window.
constexpr Vec2 nowhere{-10'000, -10'000};

struct PointerMoved {
    Vec2 at;
};

struct Clicked {
    Vec2 at;
};

/// The right mouse button, or Escape.
struct Cancelled {};

/// A key that stands for an ASCII character, in lower case.
struct KeyPressed {
    char key = 0;
};

struct CloseRequested {};

using Input = std::variant<PointerMoved, Clicked, Cancelled, KeyPressed, CloseRequested>;

}  // namespace sortie::platform
