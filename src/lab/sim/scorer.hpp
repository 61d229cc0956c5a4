#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include "base/id.hpp"
#include "lab/sim/encounter_map.hpp"

namespace sortie::lab {

/// The totals of one game, for the player's side.
struct Casualties {
    Count damage_dealt = 0;
    Count damage_taken = 0;
    Count kills = 0;
    Count losses = 0;
    // By unit. The enemies may aim at bystanders too.
    CountById aimed_at;
    CountById hurt;
};

/// Turns one game's events into counts. What happens is credited to the rule that does it, if any,
/// and also to the unit and the ability behind it: those that attacked, hold the trait, applied
/// the status, laid the tile or pushed a piece onto it.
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

    // Each of these has the credit for all that follows, up to the next or to `end_credit`.
    void attacked(const Actor& attacker, const std::string& ability);
    /// A trait's trigger, which is not counted among its unit's attacks.
    void reacted(const Actor& holder, const std::string& trait);
    void status_fired(const std::string& status, MaybePiece holder);
    /// `is_set_off` unless it waited for a moment of the turn.
    void tile_fired(const std::string& tile, Count cell, bool is_set_off);
    /// Any other rule. Whoever set it off keeps their credit.
    void rule_fired(const std::string& source);
    /// A piece that has died blows up, through a rule of its own or else its unit's key.
    void exploded();
    void end_credit();
    bool is_in_attack() const { return attack_.has_value(); }

    void hurt(const Actor& victim, Count cell, int hp, std::string_view cause);
    void healed(const Actor& patient, int hp);
    void blocked(const std::string& source) { ++tally_.insights.rules[source].blocks; }
    void afflicted(PieceId victim, Count cell, const std::string& status);
    void laid(Count cell) { layers_[cell] = doer_.credit; }
    void removed(const Actor& victim, Count cell, std::string_view cause);
    void fell(const Actor& victim, Count cell, int hp);
    /// One of the enemies' attacks is meant for this piece.
    void aimed_at(const Actor& target);
    void present(const Actor& piece) { totals_of(piece); }
    /// One of the player's pieces is there as a turn ends.
    void stood(Count cell) { ++tally_.heat.stood[cell]; }

    /// The source that last removed one of the player's pieces, or else a bystander, since the
    /// last call. It may be empty.
    std::string take_final_blow() { return std::exchange(final_blow_, {}); }

    template <class Place>
    Count cell_of(Place at) const {
        return map_.cell_of(at);
    }

private:
    struct Credit {
        Team team;
        const std::string* unit_id;
        CombatTotals* unit;
        CombatTotals* ability;
    };
    /// Who and what is doing what happens.
    struct Doer {
        std::optional<Credit> credit;
        std::pair<const std::string, RuleTotals>* rule = nullptr;

        std::string source(std::string_view cause) const;
        void count(const Actor& victim, Count CombatTotals::*hostile, Count CombatTotals::*friendly,
                   Count amount) const;
        void count(const Actor& victim, Count RuleTotals::*enemy, Count RuleTotals::*player,
                   Count amount) const;
    };

    CombatTotals& totals_of(const Actor& piece);
    Credit credit_for(const Actor& piece, const std::string& ability);

    const EncounterMap& map_;
    Tally& tally_;
    Casualties& casualties_;
    Doer doer_;
    std::optional<Credit> attack_;  ///< That is being resolved.
    /// By piece. Rules may fire between the damage and the death that it causes.
    std::map<std::size_t, Doer> killers_;
    std::map<std::pair<std::size_t, std::string>, std::optional<Credit>> appliers_;
    std::map<Count, std::optional<Credit>> layers_;  ///< By cell.
    std::string final_blow_;
};

}  // namespace sortie::lab
