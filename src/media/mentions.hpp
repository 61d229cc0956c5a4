#pragma once

#include <vector>

#include "media/inspection.hpp"
#include "schema/node.hpp"

namespace sortie {

/// A value of a pack that names a file, or for `art`, may do so.
struct Mention {
    const Node* node = nullptr;
    Medium medium = Medium::picture;
    const Node* section = nullptr;  ///< The top-level value that it is, or is in.
};

/// Only those that are text.
std::vector<Mention> mentions_in(const Node& root);

/// The paths among them, as written and each once.
std::vector<std::string> media_named_in(const Node& root);
/// It differs once any of these files has changed, come or gone.
std::string look_at_media(const std::string& folder, const std::vector<std::string>& media);

}  // namespace sortie
