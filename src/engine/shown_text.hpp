#pragma once

#include <vector>

#include "schema/node.hpp"

namespace sortie {

/// Some words of a pack's that a player may see.
struct ShownText {
    std::string text;
    Place place;
    std::string path;  ///< Such as `units.ogre.name`.
};

/// In written order. The id of a thing that has no name is among them.
std::vector<ShownText> shown_texts(const Node& root);

}  // namespace sortie
