#pragma once

#include "rulesets/grid/rules/state.hpp"
#include "run/rules/journey.hpp"

namespace sortie::run {

/// The battle at a stop of the present region, for the squad as it is now. The seed turns the
/// layout, draws its enemies and scatters its terrain, and never walls anything in.
grid::Scenario battle_at(const World& world, const Journey& journey, const Stop& stop);

/// Nothing for one that is unhurt.
std::optional<int> starting_hp(const World& world, const Journey& journey, const Member& member);

/// Where `battle_at` puts a cell of the stop's layout.
grid::Cell turned_cell(const World& world, const Journey& journey, const Stop& stop,
                       grid::Cell written);

/// The first region that has the layout, or else the first of all.
std::size_t home_region(const World& world, LayoutId layout);

/// The layout as its first region would fill it, for a fresh first squad on the usual difficulty.
grid::Scenario trial_battle(const World& world, LayoutId layout, std::uint64_t seed);

/// The cells that a walker can reach from the deployment zone, round rock, chasms, cargo and
/// neutral pieces that cannot be pushed.
grid::CellSet open_ground(const grid::Content& content, const Layout& layout);

/// The cells of `open_ground` that no written piece has taken.
grid::CellSet free_ground(const grid::Content& content, const Layout& layout);

}  // namespace sortie::run
