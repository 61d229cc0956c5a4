#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "lab/sim/distinct.hpp"
#include "lab/sim/insights.hpp"

// What is counted of games. Everything here is a sum, whose size the pack bounds and the number of
// games does not.

namespace sortie::lab {

/// By the keyword of a side, and then by id.
template <class T>
using BySide = std::map<std::string, std::map<std::string, T>>;

inline bool is_players_side(std::string_view side) { return side == "squad" || side == "blue"; }

/// What a unit or an ability did and suffered. An attack gets the credit for all that it sets off,
/// and a piece that falls loses all the HP that it had.
struct CombatTotals {
    Count attacks = 0;
    Count damage = 0;  ///< HP that the other side lost. Cargo is on the squad's side.
    Count kills = 0;
    Count friendly_damage = 0;
    Count friendly_kills = 0;
    Count damage_taken = 0;
    Count deaths = 0;
    Count healing = 0;  ///< HP that it gave its own side.
    Count battles = 0;  ///< That a unit was in, or an ability was used in.
};
inline auto members_of(const CombatTotals& /*totals*/) {
    return std::tuple{Member{"attacks", &CombatTotals::attacks},
                      Member{"damage", &CombatTotals::damage},
                      Member{"kills", &CombatTotals::kills},
                      Member{"friendly_damage", &CombatTotals::friendly_damage},
                      Member{"friendly_kills", &CombatTotals::friendly_kills},
                      Member{"damage_taken", &CombatTotals::damage_taken},
                      Member{"deaths", &CombatTotals::deaths},
                      optional_member("healing", &CombatTotals::healing),
                      optional_member("battles", &CombatTotals::battles)};
}

/// All 0 unless the pack has fair turns.
struct Fairness {
    Count turns = 0;
    Count mended = 0;  ///< Turns for which the enemies planned again.
    Count replans = 0;
    Count doubted = 0;   ///< Mended turns on which the solver had run out of nodes.
    Count unmended = 0;  ///< Written openings with no known lossless plan, which nobody may change.
};
inline auto members_of(const Fairness& /*fairness*/) {
    return std::tuple{Member{"turns", &Fairness::turns}, Member{"mended", &Fairness::mended},
                      Member{"replans", &Fairness::replans}, Member{"doubted", &Fairness::doubted},
                      Member{"unmended", &Fairness::unmended}};
}

/// How games came out beside those of the variant before, seed for seed.
struct Changes {
    Count better = 0;
    Count worse = 0;
    Distinct pairs;  ///< Of those that were better or worse.
};
inline auto members_of(const Changes& /*changes*/) {
    return std::tuple{Member{"better", &Changes::better}, Member{"worse", &Changes::worse},
                      Member{"pairs", &Changes::pairs}};
}

/// The games that this variant and the one before both won, and the HP that each lost in them. Only
/// those compare, as a quick defeat costs little HP.
struct SharedWins {
    Count games = 0;
    Count hp_before = 0;
    Count hp_after = 0;
};
inline auto members_of(const SharedWins& /*wins*/) {
    return std::tuple{Member{"games", &SharedWins::games},
                      Member{"hp_before", &SharedWins::hp_before},
                      Member{"hp_after", &SharedWins::hp_after}};
}

/// Runs in which chance decided whether to take a ware, a relic, a perk or an event's choice. Only
/// its first offer in a run counts.
struct PurchaseTally {
    Count bought = 0;
    Count bought_wins = 0;
    Count passed = 0;
    Count passed_wins = 0;
};
inline auto members_of(const PurchaseTally& /*trials*/) {
    return std::tuple{Member{"bought", &PurchaseTally::bought},
                      Member{"bought_wins", &PurchaseTally::bought_wins},
                      Member{"passed", &PurchaseTally::passed},
                      Member{"passed_wins", &PurchaseTally::passed_wins}};
}

/// The battles on one layout.
struct LayoutTally {
    Count battles = 0;
    Count lost = 0;
    Count cargo_lost = 0;
    Count bonuses = 0;
};
inline auto members_of(const LayoutTally& /*fights*/) {
    return std::tuple{Member{"battles", &LayoutTally::battles}, Member{"lost", &LayoutTally::lost},
                      Member{"cargo_lost", &LayoutTally::cargo_lost},
                      Member{"bonuses", &LayoutTally::bonuses}};
}

/// A sum of hashes, which wraps round.
struct Digest {
    std::uint64_t sum = 0;
};

struct Tally {
    Count games = 0;
    Count wins = 0;
    Count draws = 0;
    Count invariant_failures = 0;
    Count hp_lost = 0;  ///< By the player's side. It still moves when a win rate is stuck at 100%.
    Digest digest;
    Distinct distinct;
    CountByNumber won_on_turn;
    CountByNumber not_won_on_turn;
    BySide<CombatTotals> units;
    BySide<CombatTotals> abilities;
    BySide<Count> deaths;  ///< By cause.
    Fairness fairness;
    Heat heat;
    Changes win_changes;
    SharedWins shared_wins;
    Changes hp_changes;  ///< Among those. A game is better if it cost less HP.
    // Where a game is a whole run. By id.
    std::map<std::string, PurchaseTally> wares;
    std::map<std::string, LayoutTally> layouts;

    Insights insights;
};
inline auto members_of(const Tally& /*tally*/) {
    return std::tuple{Member{"games", &Tally::games},
                      Member{"wins", &Tally::wins},
                      Member{"draws", &Tally::draws},
                      Member{"invariant_failures", &Tally::invariant_failures},
                      Member{"hp_lost", &Tally::hp_lost},
                      Member{"digest", &Tally::digest},
                      Member{"distinct", &Tally::distinct},
                      Member{"won_on_turn", &Tally::won_on_turn},
                      Member{"not_won_on_turn", &Tally::not_won_on_turn},
                      Member{"units", &Tally::units},
                      Member{"abilities", &Tally::abilities},
                      Member{"deaths", &Tally::deaths},
                      Member{"fairness", &Tally::fairness},
                      Member{"heat", &Tally::heat},
                      Member{"win_changes", &Tally::win_changes},
                      optional_member("shared_wins", &Tally::shared_wins),
                      Member{"hp_changes", &Tally::hp_changes},
                      optional_member("wares", &Tally::wares),
                      optional_member("layouts", &Tally::layouts),
                      optional_member("insights", &Tally::insights)};
}

void add_to(Tally& sum, const Tally& more);
void add_to(CountById& sum, const CountById& more);

/// Whether games could have come to these sums: no part is greater than its whole.
bool is_possible(const Tally& tally);

}  // namespace sortie::lab
