#pragma once

#include <functional>
#include <string>

#include "base/id.hpp"

namespace sortie {

/// What a sentence calls things. By default it uses ids, as those are what a player types.
struct Naming {
    std::function<std::string(PieceId)> piece;  ///< If set, abilities go by their names too.

    template <class Scenario>
    std::string of(const Scenario& scenario, PieceId id) const {
        return piece ? piece(id) : scenario.name_of(id);
    }
    const std::string& of(const Labelled& thing) const { return piece ? thing.title() : thing.id; }
};

}  // namespace sortie
