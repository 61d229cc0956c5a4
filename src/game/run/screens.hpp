#pragma once

#include <memory>

#include "game/host.hpp"

namespace sortie::game {

/// Where the player chooses a squad, a difficulty and a seed.
std::unique_ptr<Screen> muster_screen(Host& host, std::shared_ptr<const run::World> world,
                                      std::uint64_t seed);

/// A run has its own copy of the rules, so its screens stay open when the pack is reloaded.
inline Reopening run_stays(Host& host) {
    return [&host] {
        host.notify("the pack is reloaded; this run keeps the rules that it set out with");
    };
}

// The run must outlive these.
std::unique_ptr<Screen> map_screen(Host& host, run::Run& run);
/// For a shop or salvage.
std::unique_ptr<Screen> shop_screen(Host& host, run::Run& run);
/// For an event or a repair stop.
std::unique_ptr<Screen> choice_screen(Host& host, run::Run& run);
std::unique_ptr<Screen> ending_screen(Host& host, run::Run& run);

}  // namespace sortie::game
