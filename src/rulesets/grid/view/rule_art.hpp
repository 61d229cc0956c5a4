#pragma once

#include <string>

#include "base/translation.hpp"
#include "rulesets/grid/rules/event.hpp"
#include "view/battle/rule_art.hpp"

// The pictures of abilities, traits, statuses and tiles: their own, or else one for what they do.

namespace sortie::grid {

std::string_view icon_of(const Content& content, const Ability& ability);
using sortie::icon_of;
std::string_view icon_of(const Effect& effect);
std::string_view icon_of(const Content& content, StatusId status);
ui::Colour colour_of(const Content& content, StatusId status);

/// `burns` and the like, or for a status of the pack's own, its name, as the `{status}` of any
/// `own`.
std::string status_word(const Content& content, StatusId status,
                        const std::array<Message, standard::statuses.size()>& words,
                        const std::optional<Message>& own = {});

/// What is drawn over the ground. Without `art` it is a plate, which takes the tile's icon.
std::string picture_of(const TileKind& tile);

}  // namespace sortie::grid
