#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "media/presentation.hpp"
#include "platform/canvas.hpp"

// The frames of units whose picture is a sprite sheet.

namespace sortie::looks {

enum class Pose : std::uint8_t { idle, move, attack, die };

/// In place of those that were set before. There is one window, and so one set of them.
void set_sheets(std::vector<SpriteSheet> sheets);

// A unit whose `art` has frames for dying is given time to play them. Any other flashes and fades.
float death_seconds(const std::string& art);
void pose_death(const std::string& art, float progress, platform::ImageStyle& style);

/// What to draw for the unit's `picture`, which is that picture itself if it has no frames. A pose
/// that has none takes the idle ones. Idling and moving loop by the `clock`. The others play once,
/// as `progress` goes from 0 to 1.
std::string frame_of(const std::string& picture, Pose pose, float clock, float progress);

}  // namespace sortie::looks
