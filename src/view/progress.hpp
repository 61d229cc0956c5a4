#pragma once

#include <string>

#include "view/host.hpp"

namespace sortie {

/// What a lesson, a puzzle or an encounter is remembered by. A pack that is a whole game has a file
/// to itself, and so keeps its progress when it is given another name.
inline std::string progress_key(const Host& host, const Labelled& pack, std::string_view kind,
                                const std::string& id) {
    return (host.own_pack() != nullptr ? "" : pack.title()) + "/" + std::string(kind) + "/" + id;
}

/// For an encounter of the host's own pack.
inline std::string encounter_key(const Host& host, const Labelled& encounter) {
    return progress_key(host, {}, "encounter", encounter.id);
}
inline bool has_won(const Host& host, const Labelled& encounter) {
    return host.has_completed(encounter_key(host, encounter));
}

}  // namespace sortie
