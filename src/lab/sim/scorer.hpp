#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "base/id.hpp"
#include "lab/sim/encounter_map.hpp"

namespace sortie::lab {

/// The totals of one game, for the player's side.
struct Casualties {
    Count damage_dealt = 0;
    Count damage_taken = 0;
    Count kills = 0;
    Count losses = 0;
};

/// Turns one game's events into counts.
class Scorer {
public:
    Scorer(const EncounterMap& map, Tally& tally, Casualties& casualties)
        : map_(map), tally_(tally), casualties_(casualties) {}

    enum class Team : std::uint8_t { player, enemy, bystander };
    struct Actor {
        std::string side;
        const std::string& unit;
        Team team;
        PieceId id;
        int hp;
    };

    /// All that follows is to the attack's credit, up to the next or to `end_credit`.
    void attacked(const Actor& attacker, const std::string& ability);
    /// The same for a trait's trigger, which is not counted among its unit's attacks.
    void reacted(const Actor& holder, const std::string& trait);
    void end_credit() { credit_.reset(); }
    void hurt(const Actor& victim, Count cell, int hp);
    void removed(const Actor& victim, Count cell, std::string_view cause);
    void fell(const Actor& victim, Count cell, int hp);
    /// One of the player's pieces is there as a turn ends.
    void stood(Count cell) { ++tally_.heat.stood[cell]; }

    template <class Place>
    Count cell_of(Place at) const {
        return map_.cell_of(at);
    }

private:
    /// The attack that gets the credit for what is happening.
    struct Credit {
        Team team;
        CombatTotals* unit;
        CombatTotals* ability;
    };

    static void credit(const std::optional<Credit>& to, const Actor& victim,
                       Count CombatTotals::*hostile, Count CombatTotals::*friendly, Count amount);

    const EncounterMap& map_;
    Tally& tally_;
    Casualties& casualties_;
    std::optional<Credit> credit_;
    /// By piece. Rules may fire between the damage and the death that it causes.
    std::map<std::size_t, std::optional<Credit>> killers_;
};

}  // namespace sortie::lab
