#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/grid/rules/scenario.hpp"

// What a pack says about its runs.

namespace sortie::run {

using SquadId = Id<struct SquadTag>;
using DifficultyId = Id<struct DifficultyTag>;
using LayoutId = Id<struct LayoutTag>;
using WareId = Id<struct WareTag>;
using EventId = Id<struct EventTag>;

constexpr std::size_t max_vehicles = 4;
constexpr std::size_t max_cargo = 6;
constexpr std::size_t max_regions = 8;
constexpr std::size_t max_rows = 8;
constexpr std::size_t max_lanes = 3;
constexpr std::size_t max_stock = 6;
constexpr std::size_t max_choices = 3;

template <class T>
bool holds(const std::vector<T>& items, T item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

struct Squad : Labelled {
    std::vector<UnitId> units;
};

enum class UndoRule : std::uint8_t { all, moves };
constexpr auto keywords_of(UndoRule) { return keyword_list("all", "moves"); }

struct Difficulty : Labelled {
    bool fair_turns = false;
    UndoRule undo = UndoRule::all;
    int resets = 0;    ///< How often in a battle the player may take back a whole turn.
    int enemies = 0;   ///< More or fewer at the start of each battle.
    int arrivals = 0;  ///< More or fewer reinforcements in each.
    int scrap = 0;     ///< More or less pay for each.
};

/// An encounter that a run fills with its squad and cargo, and with enemies drawn by its seed.
struct Layout : grid::Setup {
    std::vector<grid::Cell> berths;  ///< Where the cargo stands, in its order.
    grid::CellSet lairs;             ///< Where enemies start and arrive.
    int enemies = 0;
    std::vector<int> waves;  ///< How many arrive for turn 2, for turn 3, and so on.
};

/// What a shop sells: an ability, an upgrade of one, or a fitting for a vehicle.
struct Ware : Labelled {
    int price = 0;
    std::optional<AbilityId> ability;
    std::optional<AbilityId> upgrades;  ///< The one that `ability` takes the place of.
    int hp = 0;
    int move = 0;
    int armour = 0;
};

struct Choice {
    std::string text;
    int scrap = 0;
    int cargo = 0;         ///< HP, mended or lost.
    bool salvage = false;  ///< Gives the stop's prize.
};

struct Event : Labelled {
    std::vector<Choice> choices;
};

enum class StopKind : std::uint8_t { battle, elite, shop, repair, event, boss };
constexpr auto keywords_of(StopKind) {
    return keyword_list("battle", "elite", "shop", "repair", "event", "boss");
}

struct Region : Labelled {
    std::string art;
    /// Each row of the map draws up to three stops from its list. The boss comes after the last.
    std::vector<std::vector<StopKind>> rows;
    std::vector<LayoutId> layouts;
    LayoutId boss;
    std::vector<UnitId> enemies;  ///< Drawn evenly, so a repeat makes a unit more common.
    std::vector<UnitId> elites;
    std::vector<grid::Terrain> scatter;
    std::vector<EventId> events;
    int pay = 0;
};

struct RunOptions {
    std::vector<UnitId> cargo;
    std::optional<DifficultyId> difficulty;  ///< The usual one, if not the first.
    int scrap = 0;
    int slots = 2;
    int stock = 5;
    int repair_price = 2;
    int mend = 3;   ///< The cargo HP that a repair stop gives back.
    int strip = 2;  ///< The scrap that it gives instead.
    int wreck_cost = 2;
    int elite_pay = 2;
    int boss_pay = 3;
};

struct Campaign {
    RunOptions terms;
    std::vector<Squad> squads;
    std::vector<Difficulty> difficulties;
    std::vector<Layout> layouts;
    std::vector<Ware> wares;
    std::vector<Event> events;
    std::vector<Region> regions;  ///< None, in a pack that has no run.
};

/// All that a run is played with. Like a battle's scenario, it never changes.
struct World : Labelled {
    grid::Content content;
    Campaign campaign;

    const RunOptions& terms() const { return campaign.terms; }
    const Squad& operator[](SquadId which) const { return campaign.squads[which.index()]; }
    const Difficulty& operator[](DifficultyId which) const {
        return campaign.difficulties[which.index()];
    }
    const Layout& operator[](LayoutId which) const { return campaign.layouts[which.index()]; }
    const Ware& operator[](WareId which) const { return campaign.wares[which.index()]; }
    const Event& operator[](EventId which) const { return campaign.events[which.index()]; }
    const grid::Unit& operator[](UnitId which) const { return content.units[which.index()]; }
    const grid::Ability& operator[](AbilityId which) const {
        return content.abilities[which.index()];
    }

    /// A ware without a name of its own goes by its ability's.
    const std::string& title_of(WareId which) const {
        const Ware& ware = (*this)[which];
        return ware.name.empty() && ware.ability ? (*this)[*ware.ability].title() : ware.title();
    }
};

}  // namespace sortie::run
