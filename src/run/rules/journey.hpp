#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "run/rules/campaign.hpp"

namespace sortie::run {

/// One place on a region's map, as it was drawn. `as_offered` gives what it holds for the squad
/// now.
struct Stop {
    StopKind kind = StopKind::battle;
    int row = 0;
    int lane = 0;
    std::vector<int> exits = {};  ///< Lanes of the next row.
    std::optional<LayoutId> layout = {};
    std::optional<EventId> event = {};
    std::optional<WareId> prize = {};
    int pay = 0;
    bool visited = false;

    bool is_battle() const { return layout.has_value(); }
    friend bool operator==(const Stop&, const Stop&) = default;
};

/// Row by row.
using Map = std::vector<Stop>;

struct Member {
    UnitId unit;
    std::vector<AbilityId> abilities;
    std::vector<WareId> fittings = {};  ///< With its perks, and the relics that it alone bears.
    int wounds = 0;                     ///< The HP that it lacks.
    int xp = 0;
    int level = 1;

    friend bool operator==(const Member&, const Member&) = default;
};

enum class Stage : std::uint8_t { map, battle, shop, salvage, repair, event, level, won, lost };
constexpr auto keywords_of(Stage) {
    return keyword_list("map", "battle", "shop", "salvage", "repair", "event", "level", "won",
                        "lost");
}

/// The money from one battle.
struct Payout {
    int pay = 0;
    int bonuses = 0;
    int wrecks = 0;  ///< What rebuilding the squad took from those.

    int total() const { return pay + bonuses - wrecks; }
    friend bool operator==(const Payout&, const Payout&) = default;
};

struct Statistics {
    int battles = 0;  ///< That were won.
    int turns = 0;
    int kills = 0;
    int cargo_lost = 0;
    int wrecks = 0;
    int bonuses = 0;
    int scrap = 0;  ///< Earned in all.

    friend bool operator==(const Statistics&, const Statistics&) = default;
};

/// Where a run stands, apart from the battle that is being fought.
struct Journey {
    std::uint64_t seed = 0;
    SquadId squad;
    DifficultyId difficulty;
    Stage stage = Stage::map;
    std::vector<Map> maps;  ///< One for each region.
    std::size_t region = 0;
    int scrap = 0;
    std::vector<int> resources;   ///< As the pack lists them. The money is in `scrap` instead.
    std::vector<int> cargo;       ///< The HP of each piece; 0 for a wreck.
    std::vector<Member> members;  ///< No two have the same unit.
    std::vector<WareId> relics;
    std::vector<WareId> locked;  ///< What this run never offers.
    std::vector<AchievementId> achievements;
    std::vector<EventId> met;   ///< Those that effects have led to.
    std::vector<WareId> stock;  ///< Of the shop or the salvage, or the perks of a new level.
    int resets = 0;             ///< Left in this battle.
    Payout payout;              ///< Of the last battle.
    Statistics statistics;
    std::string news;              ///< What came of the last action, in the pack's words.
    bool is_lost_by_rule = false;  ///< By the run's `lose`, rather than in a battle.

    // What effects have set going.
    std::optional<LayoutId> ambush;  ///< The battle that waits or is being fought.
    std::optional<UnitId> promoted;  ///< Who is choosing a perk.
    std::vector<WareId> gifts;       ///< Still to be offered.
    std::optional<EventId> next_event;
    std::optional<EventId> event;  ///< The open one, if it is not the stop's.
    int follow_ups = 0;            ///< How many of those there have been since the last `go`.

    bool is_over() const { return stage == Stage::won || stage == Stage::lost; }
    bool is_trading() const { return stage == Stage::shop || stage == Stage::salvage; }
    const Map& map() const { return maps[region]; }
    /// The last stop visited in this region, or null before its first.
    const Stop* here() const;
    /// The same, where there is known to be one.
    const Stop& stop() const;
    bool can_reach(const Stop& next) const;
    int cargo_hp() const;
    /// Null if the squad has none of that unit.
    const Member* member(UnitId unit) const;
    Member* member(UnitId unit) {
        return const_cast<Member*>(static_cast<const Journey&>(*this).member(unit));
    }

    friend bool operator==(const Journey&, const Journey&) = default;
};

int amount_of(const World& world, const Journey& journey, ResourceId resource);
/// It keeps within the resource's limits. False if there was less than `amount` takes.
bool add_to_resource(const World& world, Journey& journey, ResourceId resource, int amount);
/// The resource that has this id, if there is one. A battle's counter stands for it.
std::optional<ResourceId> resource_named(const World& world, std::string_view id);

int full_cargo_hp(const World& world, const Journey& journey);
/// What the cargo and the squad lack together.
int missing_hp(const World& world, const Journey& journey);

/// The member's unit with its abilities, its fittings and the squad's relics.
grid::Unit fitted_unit(const World& world, const Journey& journey, const Member& member);
/// The unit with the relics that go to such pieces.
grid::Unit fitted_unit(const World& world, const Journey& journey, UnitId unit, Bearer bearer);

/// What is wrong with a journey that the rules could never have reached.
std::optional<std::string_view> broken_invariant(const World& world, const Journey& journey);

}  // namespace sortie::run
