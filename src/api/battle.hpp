#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/pack.hpp"
#include "formats/save.hpp"

namespace sortie::api {

using formats::Battle;

/// Starts an encounter of the pack against its usual opponent: the first one, unless one is named.
/// A layout may be named too, which is then filled as a new run would fill it.
Result<Battle> open_battle(const formats::Pack& pack, const std::optional<std::string>& encounter,
                           std::uint64_t seed);

/// The same, from the path of a pack or the name of a shipped one.
Result<Battle> open_battle(const std::string& pack, const std::optional<std::string>& encounter,
                           std::uint64_t seed);

std::string state_hash(const Battle& battle);

/// What to tell someone whose save was opened from its last state. Empty if its log played.
std::string divergence_notice(const std::string& divergence);

}  // namespace sortie::api
