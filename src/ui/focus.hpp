#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "ui/theme.hpp"

namespace sortie::ui {

/// Which of the areas a step from one of them leads to. `way` is a unit along one axis.
std::optional<std::size_t> neighbour(std::span<const Rect> areas, std::size_t from, Vec2 way);

}  // namespace sortie::ui
