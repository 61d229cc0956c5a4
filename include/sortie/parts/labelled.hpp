#pragma once

#include <string>

#include "sortie/parts/api.h"

namespace sortie {

/// A pack's own name or text, in the player's language. Only the game's window and terminal choose
/// one. In any other program this is the text itself.
SORTIE_API const std::string& translated(const std::string& text);

/// What people call a thing. The rules never branch on any of it.
struct Labelled {
    std::string id;
    std::string name;  ///< Empty when the id serves as the name.
    std::string description;

    /// For all that is stored or compared.
    const std::string& written_title() const { return name.empty() ? id : name; }
    const std::string& title() const { return translated(written_title()); }
};

}  // namespace sortie
