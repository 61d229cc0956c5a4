#pragma once

#include <vector>

#include "formats/media/inspection.hpp"
#include "formats/node.hpp"

namespace sortie::formats {

/// A value of a pack that names a file, or for `art`, may do so.
struct Mention {
    const Node* node = nullptr;
    Medium medium = Medium::picture;
    const Node* section = nullptr;  ///< The top-level value that it is, or is in.
};

/// Only those that are text.
std::vector<Mention> mentions_in(const Node& root);

}  // namespace sortie::formats
