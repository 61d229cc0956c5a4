#pragma once

#include <memory>

#include "base/translation.hpp"
#include "run/rules/run.hpp"
#include "view/host.hpp"

namespace sortie::run {

/// Where the player chooses a squad, a difficulty and a seed.
std::unique_ptr<Screen> squad_screen(Host& host, std::shared_ptr<const World> world,
                                     std::uint64_t seed);

/// Achievements and past runs. It is pushed over another.
std::unique_ptr<Screen> records_screen(Host& host, std::shared_ptr<const World> world);

/// A run has its own copy of the rules, so its screens stay open when the pack is reloaded.
inline Reopening run_stays(Host& host) {
    return [&host] {
        host.notify(tr("the pack is reloaded; this run keeps the rules that it set out with"));
    };
}

// The run must outlive these.
std::unique_ptr<Screen> map_screen(Host& host, Run& run);
/// For a shop or salvage.
std::unique_ptr<Screen> shop_screen(Host& host, Run& run);
/// For an event, a repair stop or a new level.
std::unique_ptr<Screen> choice_screen(Host& host, Run& run);
std::unique_ptr<Screen> ending_screen(Host& host, Run& run);

/// Whichever of those, or of the battle, is for the stage that the run is at.
std::unique_ptr<Screen> stage_screen(Host& host, Run& run);

/// Opens the run's seed or the puzzle that a web address's query carries, if any.
void open_link(Host& host, std::string_view query);

}  // namespace sortie::run
