#pragma once

#include "formats/pack.hpp"

// What a pack has whatever its ruleset.

namespace sortie::formats {

inline const Presentation& presentation_of(const Pack& pack) {
    return std::visit([](const auto& each) -> const Presentation& { return each.presentation; },
                      pack);
}

inline const Labelled& labels_of(const Pack& pack) {
    return std::visit([](const Labelled& each) -> const Labelled& { return each; }, pack);
}

inline std::size_t count_encounters(const Pack& pack) {
    return std::visit([](const auto& each) { return each.encounters.size(); }, pack);
}

}  // namespace sortie::formats
