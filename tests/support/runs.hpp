#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "base/pick.hpp"
#include "run/format/notation.hpp"
#include "run/format/opening.hpp"
#include "storage/files.hpp"
#include "support/files.hpp"

namespace sortie::testing {

inline std::string short_run_pack() { return test_file("packs/short-run.toml"); }

/// The text of the short run, with a `blast` that destroys all the cargo from where `mate` starts.
inline std::string doomed_run_pack() {
    const std::string text =
        replaced(read_file(short_run_pack()), R"(["wagon", "wagon"])", R"(["wagon"])");
    return replaced(replaced(text, R"(["ace", "mate"])", R"(["mate"])"), R"(deploy = "a1:b1")",
                    R"(deploy = ["a1"])");
}

inline run::Run short_run(const std::string& difficulty = "soft") {
    return std::move(*run::open_run(short_run_pack(), {std::nullopt, difficulty}, 0));
}

inline std::string growing_run_pack() { return read_file(test_file("packs/growing-run.toml")); }

/// Plays actions that must be legal.
inline void play(run::Run& run, const std::vector<std::string>& actions) {
    for (const std::string& action : actions) {
        const auto events = act(run, action);
        if (!events) throw std::runtime_error(action + ": " + events.error().message);
    }
}

/// The code that the action is refused with, or `legal`. It is played if it is legal.
inline std::string refusal_of(run::Run& run, const std::string& action) {
    const auto events = act(run, action);
    return events ? "legal" : events.error().code;
}

/// The way that the seed has turned the short run's lane: from `ace` toward the rats.
inline std::string down_the_lane(const run::Run& run) {
    const auto& pieces = run.battle().scenario().setup.pieces;
    const auto ace = std::find_if(pieces.begin(), pieces.end(),
                                  [](const grid::Placement& piece) { return piece.id == "ace"; });
    return std::string(
        keyword(*std::find_if(grid::all_dirs.begin(), grid::all_dirs.end(),
                              [&](grid::Dir dir) { return step(ace->at, dir) == (ace + 1)->at; })));
}

/// Wins a battle of the short run on turn 1. The beam passes through `mate` too.
inline void shoot_down_the_lane(run::Run& run) {
    play(run, {"end", "attack ace shot " + down_the_lane(run)});
}

inline void play_at_random(run::Run& run, Random& random) {
    play(run, {pick(run::legal_texts(run), random)});
}

}  // namespace sortie::testing
