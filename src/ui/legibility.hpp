#pragma once

#include <span>
#include <string>
#include <vector>

#include "ui/theme.hpp"

namespace sortie::ui {

/// From a frame's marks: each text that is cut short, leaves the window or its box, is partly
/// covered by a box, or overlaps another.
std::vector<std::string> text_faults(std::span<const platform::Mark> marks, Vec2 window);

}  // namespace sortie::ui
