#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <nlohmann/json.hpp>

#include "engine/battle.hpp"
#include "schema/node.hpp"
#include "sortie/match.hpp"
#include "storage/files.hpp"

namespace sortie {

constexpr int save_format = 1;
constexpr int run_save_format = 1;
constexpr std::size_t max_save_bytes = 32 * megabyte;

enum class Spacing : std::uint8_t { indented, one_line };

/// The whole battle as JSON: its content, every action of both sides, and the state that they lead
/// to. It fails only for a battle too long to be read back.
Result<std::string> save_text(const AnyBattle& battle, Spacing spacing = Spacing::indented);

/// The steps of a battle as they were last written, so that saving it again costs only its new
/// ones.
struct LogCache {
    std::optional<AnyBattle> battle;
    std::vector<std::string> texts;
    std::vector<std::uint64_t> checksums;
};
/// The same text as without the cache.
Result<std::string> save_text(const AnyBattle& battle, LogCache& cache);

/// Plays a save's log through, and verifies the hash after every step.
Result<LoadedBattle> parse_save(std::string_view text);

// The parts that a run's save shares.
Json battle_json(const AnyBattle& battle);
Result<LoadedBattle> read_battle(const Node& save);
/// Adds the checksum. `what` is `battle` or `run`.
Result<std::string> checksummed_text(Json save, std::string_view what, Spacing spacing);
/// `battle_json` with an empty log. The steps go to the cache.
Json battle_json(const AnyBattle& battle, LogCache& cache);
/// Puts those steps into the save's empty log, and seals it.
Result<std::string> checksummed_text(Json save, std::string_view what, const LogCache& cache);
/// Parses the JSON, and words a failure for someone who expected a save.
Result<Node> save_tree(std::string_view text);
/// Refuses a save that is of another kind or a newer format, or whose checksum is wrong.
std::optional<Error> check_save(const Node& save, std::string_view what, int format);
/// `parse_save`, from the tree.
Result<LoadedBattle> read_battle_save(const Node& save);
Error damaged(std::string_view cause);
/// Whether the text is a save of either kind, in a format that a later version brought.
bool is_newer_save(std::string_view text);
/// Writes atomically, but not over a newer version's save.
[[nodiscard]] std::optional<Error> write_save(const std::string& path, std::string_view text);

Result<LoadedBattle> load_battle(const std::string& path);

/// What to tell someone whose save was opened from its last state. Empty if its log played.
std::string divergence_notice(const std::string& divergence);

}  // namespace sortie
