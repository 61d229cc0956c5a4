#pragma once

#include <string>
#include <vector>

#include "engine/battle.hpp"
#include "engine/bots.hpp"
#include "engine/pack.hpp"
#include "engine/pack_files.hpp"
#include "engine/save.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "rulesets/gridless/format/notation.hpp"
#include "rulesets/gridless/ruleset.hpp"

namespace sortie::testing {

using GridMatch = Match<grid::Rules>;
using GridlessMatch = Match<gridless::Rules>;

/// Throws, and so fails the test, if the pack has a fault.
Pack pack_from(const std::string& toml);

/// The faults of a one-file pack called `pack.toml`, as they are printed.
std::vector<std::string> faults_of(const std::string& toml);

GridMatch convoy(const std::string& encounter, std::uint64_t seed = 0);
GridlessMatch quarry_beacon();

/// A battle with the units of `packs/grid-rules`. Each piece is `ID UNIT SIDE CELL`, and then
/// `ABILITY DIR` if it has a written intent. `more` is TOML that follows the encounter's own keys.
GridMatch grid_battle(const std::string& map, const std::vector<std::string>& pieces,
                      const std::string& more = "", std::uint64_t seed = 0);

/// `me` can dodge a shot for 1 HP by moving to a1, or stay and destroy `weak` with a jab east.
GridMatch kill_or_dodge(int turns);

/// Plays actions that must be legal, and returns each event of the last as `TYPE ID`.
std::vector<std::string> play(GridMatch& match, const std::vector<std::string>& actions);
std::vector<std::string> play(GridlessMatch& match, const std::vector<std::string>& actions);

/// The greedy bot's turn, with `End` unless the battle is over before it.
std::vector<grid::Action> sensible_turn(GridMatch match);

/// In action notation.
template <class Scenario, class Action>
std::vector<std::string> texts_of(const Scenario& scenario, const std::vector<Action>& actions) {
    std::vector<std::string> texts;
    texts.reserve(actions.size());
    for (const Action& action : actions) texts.push_back(action_text(scenario, action));
    return texts;
}

/// Calls `use` with the typed match or pack, for tests that cover both rulesets.
template <class Use>
auto with_match(const AnyBattle& battle, Use use) {
    return battle->ruleset() == "grid" ? use(*battle.as<grid::Rules>())
                                       : use(*battle.as<gridless::Rules>());
}
template <class Use>
auto with_pack(const Pack& pack, Use use) {
    return pack->ruleset == "grid" ? use(*pack.as<grid::GridPack>())
                                   : use(*pack.as<gridless::ArenaPack>());
}

inline std::optional<Error> save_battle(const AnyBattle& battle, const std::string& path) {
    const auto text = save_text(battle);
    return text ? write_save(path, *text) : text.error();
}

inline std::string state_hash(const AnyBattle& battle) { return battle->state_hash(); }

}  // namespace sortie::testing
