#pragma once

#include <optional>
#include <string_view>

#include "lab/sim/ground.hpp"
#include "rules/grid/rules.hpp"
#include "rules/gridless/rules.hpp"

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
    Scorer(const Ground& ground, Tally& tally, Casualties& casualties)
        : ground_(ground), tally_(tally), casualties_(casualties) {}

    /// `scene` is the state just before the event.
    void observe(const grid::Scenario& scenario, const grid::State& scene,
                 const grid::Event& event);
    void observe(const gridless::Scenario& scenario, const gridless::State& scene,
                 const gridless::Event& event);

    /// Notes where the player's pieces stand.
    void observe(const grid::State& state);
    void observe(const gridless::State& state);

private:
    enum class Camp : std::uint8_t { player, enemy, bystander };

    struct Actor {
        std::string side;
        const std::string& unit;
        Camp camp;
    };

    /// Who is to thank for what is happening.
    struct Credit {
        Camp camp;
        CombatTotals& unit;
        CombatTotals& ability;
    };

    static Actor actor(const grid::Scenario& scenario, const grid::Piece& piece);
    static Actor actor(const gridless::Scenario& scenario, PieceId id);

    void attacked(const Actor& attacker, const std::string& ability);
    void hurt(const Actor& victim, Count cell, Count amount);
    void fell(const Actor& victim, Count cell, int hp);
    void removed(const Actor& victim, Count cell, std::string_view cause);
    void credit(const Actor& victim, Count CombatTotals::*hostile, Count CombatTotals::*friendly,
                Count amount);

    const Ground& ground_;
    Tally& tally_;
    Casualties& casualties_;
    std::optional<Credit> credit_;
};

}  // namespace sortie::lab
