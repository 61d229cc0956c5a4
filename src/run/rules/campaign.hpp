#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/grid/rules/scenario.hpp"
#include "run/rules/run_rules.hpp"

// What a pack says about its runs.

namespace sortie::run {

using SquadId = Id<struct SquadTag>;
using DifficultyId = Id<struct DifficultyTag>;
using SpeakerId = Id<struct SpeakerTag>;
using AchievementId = Id<struct AchievementTag>;

constexpr std::size_t max_members = 4;
constexpr std::size_t max_cargo = 6;
constexpr std::size_t max_regions = 8;
constexpr std::size_t max_rows = 8;
constexpr std::size_t max_lanes = 3;
constexpr std::size_t max_stock = 6;
constexpr std::size_t max_choices = 4;
constexpr int max_extra = 16;

template <class T>
bool holds(const std::vector<T>& items, const T& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

struct Pictured : Labelled {
    std::string art;
};

struct Achievement : Pictured {
    Expression condition;
};

/// Without a name, it is a flag that players never see.
struct Resource : Pictured {
    int start = 0;
    int most = max_value;
    int worth = 0;  ///< In money, for bots.
};

/// What a new run is chosen from.
struct Option : Labelled {
    std::vector<WareId> relics;
    std::optional<AchievementId> unlock;
};

struct Squad : Option {
    std::vector<UnitId> units;
};

enum class UndoRule : std::uint8_t { all, moves };
constexpr auto keywords_of(UndoRule) { return keyword_list("all", "moves"); }

struct Difficulty : Option {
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

enum class WareKind : std::uint8_t { ware, relic, perk, none };
constexpr auto keywords_of(WareKind) { return keyword_list("ware", "relic", "perk", "none"); }

enum class Bearer : std::uint8_t { squad, one, cargo, enemies };
constexpr auto keywords_of(Bearer) { return keyword_list("squad", "one", "cargo", "enemies"); }

/// Anything that the player can come to own. The kinds differ in how they are come by.
struct Ware : Pictured, RunRules {
    WareKind kind = WareKind::ware;
    std::optional<int> price;
    std::optional<int> worth;  ///< For bots.
    std::optional<AchievementId> unlock;
    Expression condition;
    std::optional<AbilityId> ability;
    std::optional<AbilityId> upgrades;  ///< The one that `ability` takes the place of.
    Bearer to = Bearer::squad;          ///< Of a relic.
    int hp = 0;
    int move = 0;
    int armour = 0;
    std::vector<TraitId> traits;

    bool is_relic() const { return kind == WareKind::relic; }
    bool needs_member() const { return !is_relic() || to == Bearer::one; }
    bool is_forced() const { return is_relic() && !price; }
    bool changes_units() const { return hp != 0 || move != 0 || armour != 0 || !traits.empty(); }
    /// Whether nothing of it stays but the ability, which can be dropped and bought again.
    bool is_plain_ability() const {
        return kind == WareKind::ware && ability && !changes_units() && !has_rules();
    }
};

/// What comes of a choice, for certain or by chance.
struct Consequence {
    int chance = 100;
    std::string result = {};
    RunEffects effects = {};
};

struct Choice : Consequence {
    std::string text = {};
    Expression condition = {};
    std::string needs = {};  ///< The condition in words. Without them, an unmet choice is hidden.
    std::vector<Consequence> odds = {};
    // Short forms of effects, which come first.
    int scrap = 0;
    int cargo = 0;
    bool salvage = false;

    RunEffects sure_effects() const;
};

struct Line {
    std::optional<SpeakerId> speaker;
    std::string text;
};

struct Event : Pictured {
    Expression condition;
    WareKind prize = WareKind::ware;
    std::vector<Line> lines;
    std::vector<Choice> choices;

    /// All that its choices can do, besides their short forms.
    std::vector<const RunEffect*> effects() const;
    bool offers_prize() const;
};

enum class StopKind : std::uint8_t { battle, elite, shop, repair, event, boss };
constexpr auto keywords_of(StopKind) {
    return keyword_list("battle", "elite", "shop", "repair", "event", "boss");
}

struct StopPlace {
    int row = 0;
    int lane = 0;
    friend bool operator==(StopPlace, StopPlace) = default;
};

/// A stop that always holds this event, or this layout.
struct Pin {
    StopPlace stop;
    std::optional<EventId> event;
    std::optional<LayoutId> layout;
};

struct Region : Pictured {
    /// Each row of the map draws up to three stops from its list. The boss comes after the last.
    std::vector<std::vector<StopKind>> rows;
    std::vector<Pin> pins;
    std::vector<LayoutId> layouts;
    LayoutId boss;
    std::vector<UnitId> enemies;  ///< Drawn evenly, so a repeat makes a unit more common.
    std::vector<UnitId> elites;
    std::vector<grid::Terrain> scatter;
    std::vector<EventId> events;
    int pay = 0;
};

struct RunOptions : RunRules {
    std::vector<UnitId> cargo;
    std::optional<DifficultyId> difficulty;  ///< The usual one, if not the first.
    bool wounds_last = false;
    bool deaths_last = false;
    bool defeat_ends = true;
    Expression win;
    Expression lose;
    std::string lose_text;
    ResourceId money;
    int scrap = 0;
    int slots = 2;
    int stock = 5;
    int relic_stock = 2;
    int repair_price = 2;
    int mend = 3;   ///< The HP that a repair stop gives back.
    int strip = 2;  ///< The money that it gives instead.
    std::optional<EventId> rest;
    int wreck_cost = 2;
    int elite_pay = 2;
    int boss_pay = 3;
    WareKind elite_prize = WareKind::ware;
    WareKind boss_prize = WareKind::ware;
    std::vector<int> levels;  ///< The experience that level 2 needs, then level 3, and so on.
    Amount xp = 1;
    int perk_choices = 2;
};

struct Campaign {
    RunOptions terms;
    std::vector<Resource> resources;
    std::vector<Squad> squads;
    std::vector<Difficulty> difficulties;
    std::vector<Layout> layouts;
    std::vector<Ware> wares;  ///< By kind, and then as written.
    std::vector<Pictured> speakers;
    std::vector<Event> events;
    std::vector<Achievement> achievements;
    std::vector<Region> regions;  ///< None, in a pack that has no run.

    /// All that its triggers and its events can do.
    std::vector<const RunEffect*> effects() const;
};

/// All that a run is played with. Like a battle's scenario, it never changes.
struct World : Labelled {
    grid::Content content;
    Campaign campaign;

    const RunOptions& terms() const { return campaign.terms; }
    bool has_cargo() const { return !terms().cargo.empty(); }
    bool is_money(ResourceId which) const {
        return which == ResourceId() || which == terms().money;
    }

    const Squad& operator[](SquadId which) const { return campaign.squads[which.index()]; }
    const Difficulty& operator[](DifficultyId which) const {
        return campaign.difficulties[which.index()];
    }
    const Layout& operator[](LayoutId which) const { return campaign.layouts[which.index()]; }
    const Ware& operator[](WareId which) const { return campaign.wares[which.index()]; }
    const Event& operator[](EventId which) const { return campaign.events[which.index()]; }
    const Pictured& operator[](SpeakerId which) const { return campaign.speakers[which.index()]; }
    const Achievement& operator[](AchievementId which) const {
        return campaign.achievements[which.index()];
    }
    const Resource& operator[](ResourceId which) const;
    const grid::Unit& operator[](UnitId which) const { return content.units[which.index()]; }
    const grid::Ability& operator[](AbilityId which) const {
        return content.abilities[which.index()];
    }

    /// A ware without a name of its own goes by its ability's.
    const std::string& title_of(WareId which) const {
        const Ware& ware = (*this)[which];
        return ware.name.empty() && ware.ability ? (*this)[*ware.ability].title() : ware.title();
    }
    const std::string& money_name() const { return (*this)[ResourceId()].title(); }
};

}  // namespace sortie::run
