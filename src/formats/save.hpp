#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "formats/files.hpp"
#include "match/match.hpp"
#include "rules/grid/rules.hpp"
#include "rules/gridless/rules.hpp"

namespace sortie::formats {

constexpr int save_format = 1;
constexpr std::size_t max_save_bytes = 32 * megabyte;

/// A match of whichever ruleset.
using Battle = std::variant<Match<grid::Rules>, Match<gridless::Rules>>;

enum class Layout : std::uint8_t { indented, one_line };

/// The whole battle as JSON: its content, every action of both sides, and the state that they lead
/// to. It fails only for a battle too long to be read back.
Result<std::string> save_text(const Battle& battle, Layout layout = Layout::indented);

struct LoadedBattle {
    Battle battle;
    /// Empty, unless the save was made under other rules and its log no longer plays. Then this
    /// says where the log stopped, and the battle goes on from the stored state, without its
    /// history.
    std::string divergence;
};

/// Plays a save's log through, and verifies the hash after every step.
Result<LoadedBattle> parse_save(std::string_view text);

[[nodiscard]] std::optional<Error> save_battle(const Battle& battle, const std::string& path);
Result<LoadedBattle> load_battle(const std::string& path);

}  // namespace sortie::formats
