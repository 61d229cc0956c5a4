#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/save.hpp"

// What a command may write over, at a path that the user named: nothing, an empty file, or a
// finished output of the same kind.

namespace sortie {

enum class Output : std::uint8_t {
    battle_save,  ///< Replaces a battle that is over, or the same battle at an earlier point.
    run_save,     ///< Likewise a run.
    checkpoint,   ///< A program's save, which replaces any save, as programs reuse their paths.
    puzzle,       ///< As `battle_save`, and it replaces a puzzle that nobody has played on in.
    replay,       ///< Likewise, of a simulated game that went wrong.
    csv,
    report,
    screenshot,
};

constexpr std::string_view csv_header =
    "game,variant,encounter,name,seed,outcome,won,turns,damage_dealt,damage_taken,kills,losses,"
    "mended_turns,fingerprint,cause,final_blow,region,stop,layout\n";
/// Every report has this.
constexpr std::string_view report_mark = R"(<p class="eyebrow">Balance report</p>)";

/// Why an output of this kind may not be written there. A game that is not over is in its way.
std::optional<Error> check_output(const std::string& path, Output kind);

/// Writes atomically, if `check_output` allows it or the bytes are the same game further on.
/// `held` is the text that this game last read from the path or wrote to it. A file that still has
/// that text is the game's own, and is replaced even after an undo or a restart.
[[nodiscard]] std::optional<Error> write_output(const std::string& path, Output kind,
                                                std::string_view bytes, std::string_view held = {});

/// Saves a `puzzle` or a `replay`, marked as that. Playing on in the file drops the mark.
[[nodiscard]] std::optional<Error> write_marked_save(const std::string& path, Output kind,
                                                     const AnyBattle& battle);

/// Writes a PNG, marked so that it can be told from the user's own pictures.
[[nodiscard]] std::optional<Error> write_screenshot(const std::string& path, std::string png);

}  // namespace sortie
