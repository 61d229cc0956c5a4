#pragma once

#include <string>

#include "rulesets/grid/rules/event.hpp"
#include "ui/theme.hpp"

// The pictures of abilities, traits, statuses and tiles: their own, or else one for what they do.

namespace sortie::grid {

std::string_view icon_of(const Content& content, const Ability& ability);
std::string_view icon_of(const Mechanic& mechanic);
std::string_view icon_of(const Content& content, Status status);
ui::Colour colour_of(const Content& content, Status status);

/// What is drawn over the ground. Without `art` it is a plate, which takes the tile's icon.
std::string picture_of(const TileKind& tile);

}  // namespace sortie::grid
