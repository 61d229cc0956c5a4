#pragma once

#include <string>

namespace sortie {

/// What people call a thing. The rules never branch on any of it.
struct Labelled {
    std::string id;
    std::string name;  ///< Empty when the id serves as the name.
    std::string description;

    const std::string& title() const { return name.empty() ? id : name; }
};

}  // namespace sortie
