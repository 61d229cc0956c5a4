#pragma once

#include <string>

#include "view/host.hpp"

namespace sortie {

/// What all of a pack's progress is kept under. A pack on disk has a file to itself, and so keeps
/// its progress when it is given another name.
inline std::string progress_game(const Host& host, const Labelled& pack) {
    return host.own_pack() != nullptr && !host.is_guest() ? "" : pack.written_title();
}

/// What a lesson, a puzzle, an encounter or an achievement is remembered by.
inline std::string progress_key(const Host& host, const Labelled& pack, std::string_view kind,
                                const std::string& id) {
    return progress_game(host, pack) + "/" + std::string(kind) + "/" + id;
}

/// For an encounter of the host's own pack.
inline std::string encounter_key(const Host& host, const Labelled& encounter) {
    return progress_key(host, **host.own_pack(), "encounter", encounter.id);
}
inline bool has_won(const Host& host, const Labelled& encounter) {
    return host.has_completed(encounter_key(host, encounter));
}

}  // namespace sortie
