#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "lab/sim/members.hpp"

// The counts that say why games went as they did. A *source* of damage is named by its kind and its
// id: `unit/ogre`, `trait/thorns`, `status/fire`, `tile/spikes`, `hazard/flood`, `encounter/ford`,
// or for what none of those did, `cause/stranded`.

namespace sortie::lab {

using Count = std::uint64_t;
using CountByNumber = std::map<Count, Count>;
using CountById = std::map<std::string, Count>;

/// By cell of the encounter's `EncounterMap`, row by row.
struct Heat {
    CountByNumber stood;   ///< The player's pieces, as each turn ends.
    CountByNumber hurt;    ///< HP that the player's side lost.
    CountByNumber killed;  ///< Enemies removed.
};
inline auto members_of(const Heat& /*heat*/) {
    return std::tuple{Member{"stood", &Heat::stood}, Member{"hurt", &Heat::hurt},
                      Member{"killed", &Heat::killed}};
}

/// What a trait, a status, a tile, a hazard or an encounter's own triggers did, for either side.
struct RuleTotals {
    Count fired = 0;
    Count applied = 0;
    Count enemy_hp_lost = 0;
    Count player_hp_lost = 0;
    Count kills = 0;
    Count losses = 0;
    Count healing = 0;
    Count blocks = 0;  ///< Hits that it stopped entirely.
};
inline auto members_of(const RuleTotals& /*totals*/) {
    return std::tuple{Member{"fired", &RuleTotals::fired},
                      Member{"applied", &RuleTotals::applied},
                      Member{"enemy_hp_lost", &RuleTotals::enemy_hp_lost},
                      Member{"player_hp_lost", &RuleTotals::player_hp_lost},
                      Member{"kills", &RuleTotals::kills},
                      Member{"losses", &RuleTotals::losses},
                      Member{"healing", &RuleTotals::healing},
                      Member{"blocks", &RuleTotals::blocks}};
}

/// One unit's part of some `Shares`. The other two sums, over games, give its standard error.
struct Part {
    Count sum = 0;
    Count squares = 0;
    Count products = 0;  ///< With the game's whole.
};
inline auto members_of(const Part& /*part*/) {
    return std::tuple{Member{"sum", &Part::sum}, Member{"squares", &Part::squares},
                      Member{"products", &Part::products}};
}

/// How something was spread over the units.
struct Shares {
    Count games = 0;  ///< That had any of it.
    Part whole;
    std::map<std::string, Part> units;
};
inline auto members_of(const Shares& /*shares*/) {
    return std::tuple{Member{"games", &Shares::games}, Member{"whole", &Shares::whole},
                      Member{"units", &Shares::units}};
}

struct Pressure {
    Shares aims;    ///< The enemies' attacks, by the unit that each was aimed at.
    Shares damage;  ///< The HP that the player's side lost.
};
inline auto members_of(const Pressure& /*pressure*/) {
    return std::tuple{Member{"aims", &Pressure::aims}, Member{"damage", &Pressure::damage}};
}

/// What came after chance decided on a ware, a relic, a perk or a choice.
struct Aftermath {
    Count sold = 0;  ///< Trials in which it was bought from a shop.
    Count spent = 0;
    Pressure taken;
    Pressure passed;
};
inline auto members_of(const Aftermath& /*after*/) {
    return std::tuple{Member{"sold", &Aftermath::sold}, Member{"spent", &Aftermath::spent},
                      Member{"taken", &Aftermath::taken}, Member{"passed", &Aftermath::passed}};
}

/// A row of a region's map, as one number that grows along the run.
struct StopNumber {
    static constexpr Count boss = 99;

    Count region = 0;  ///< From 0.
    Count row = 1;     ///< From 1, or `boss`.

    static StopNumber of(Count key) { return {key / 100, key % 100}; }
    Count key() const { return 100 * region + row; }
    std::string row_text() const { return row == boss ? "boss" : std::to_string(row); }
};

struct StopTally {
    Count reached = 0;
    Count lost = 0;  ///< Runs that ended there.
    Count battles = 0;
    Count hp_lost = 0;
    Count hp = 0;  ///< Of the squad and the cargo, as they arrived.
    Count full_hp = 0;
};
inline auto members_of(const StopTally& /*stop*/) {
    return std::tuple{
        Member{"reached", &StopTally::reached}, Member{"lost", &StopTally::lost},
        Member{"battles", &StopTally::battles}, Member{"hp_lost", &StopTally::hp_lost},
        Member{"hp", &StopTally::hp},           Member{"full_hp", &StopTally::full_hp}};
}

/// Games that are alike in some way. Of two sums, the lower `first` stays.
struct Alike {
    Count games = 0;
    Count first = 0;  ///< Its number, from 1.
};
inline auto members_of(const Alike& /*alike*/) {
    return std::tuple{Member{"games", &Alike::games}, Member{"first", &Alike::first}};
}

/// The games of a group by a measure, mostly their length, so that a middling one can be named.
using GamesByMeasure = std::map<Count, Alike>;

struct Insights {
    std::map<std::string, RuleTotals> rules;  ///< By source.
    CountById harm;                           ///< The HP that the player's side lost, by source.
    Pressure pressure;
    /// By cause, and then by the source of the final blow, which may be empty.
    std::map<std::string, CountById> defeats;
    /// By group, such as `lost` or `layout/ford`. `GameRecord::join` fills them.
    std::map<std::string, GamesByMeasure> samples;
    // Where a game is a whole run.
    std::map<Count, StopTally> stops;
    /// By relic, and then by stop. Only `battles` and `lost` are counted.
    std::map<std::string, std::map<Count, StopTally>> relics;
    std::map<std::string, Aftermath> wares;
    std::map<std::string, Heat> layout_heat;  ///< On each layout as it is written.
};
inline auto members_of(const Insights& /*insights*/) {
    return std::tuple{Member{"rules", &Insights::rules},
                      Member{"harm", &Insights::harm},
                      Member{"pressure", &Insights::pressure},
                      Member{"defeats", &Insights::defeats},
                      Member{"samples", &Insights::samples},
                      Member{"stops", &Insights::stops},
                      Member{"relics", &Insights::relics},
                      Member{"wares", &Insights::wares},
                      Member{"layout_heat", &Insights::layout_heat}};
}

}  // namespace sortie::lab
