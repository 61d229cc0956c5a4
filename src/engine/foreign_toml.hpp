#pragma once

#include <string_view>

namespace sortie {

/// How the pack that `replay --as-check` prints begins.
constexpr std::string_view recorded_battle_heading =
    "# A recorded battle. Run it with 'sortie check'";

/// Whether a TOML file in a pack's folder is no part of that pack: a recorded battle, which is a
/// pack of its own, or another tool's settings. In any doubt it is the pack's, so that a slip in it
/// is reported.
bool is_foreign_toml(std::string_view text);

}  // namespace sortie
