#pragma once

#include <string>

#include "engine/pack_files.hpp"

// What tells one game from another.

namespace sortie {

/// What an export keeps players' saves under: the pack's `game_id`, or else its `derived_id`.
std::string game_id(const PackSource& source, const Pack& pack);

/// The id of a pack that has no `game_id`, from the name of its folder or file and this `name`.
/// Players have saves under these, so the way it is made must never change.
std::string derived_id(const PackSource& source, const std::string& name);

/// The line of TOML that gives a pack this id.
std::string game_id_line(const std::string& id);

/// One that no other game has.
std::string random_game_id();

/// The name of the pack's folder, or of its one file without the ending.
std::string folder_name(const PackSource& source);

}  // namespace sortie
