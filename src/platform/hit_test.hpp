#pragma once

#include <string>

#include "platform/geometry.hpp"

namespace sortie::platform {

/// Whether a picture that is drawn in `area` has a solid part at the point.
bool is_solid_at(const std::string& picture, const Rect& area, bool is_mirrored, Vec2 point);

}  // namespace sortie::platform
