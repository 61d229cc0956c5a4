#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "run/rules/campaign.hpp"

namespace sortie::run {

/// One place on a region's map. All that it holds is drawn with the map, so it can be shown.
struct Stop {
    StopKind kind = StopKind::battle;
    int row = 0;
    int lane = 0;
    std::vector<int> exits;  ///< Lanes of the next row.
    std::optional<LayoutId> layout;
    std::optional<EventId> event;
    std::optional<WareId> prize;
    int pay = 0;
    bool visited = false;

    bool is_battle() const { return layout.has_value(); }
    friend bool operator==(const Stop&, const Stop&) = default;
};

/// Row by row.
using Map = std::vector<Stop>;

struct Vehicle {
    UnitId unit;
    std::vector<AbilityId> abilities;
    std::vector<WareId> fittings;

    friend bool operator==(const Vehicle&, const Vehicle&) = default;
};

enum class Stage : std::uint8_t { map, battle, shop, salvage, repair, event, won, lost };
constexpr auto keywords_of(Stage) {
    return keyword_list("map", "battle", "shop", "salvage", "repair", "event", "won", "lost");
}

/// The scrap from one battle.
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
    std::vector<int> cargo;  ///< The HP of each piece; 0 for a wreck.
    std::vector<Vehicle> vehicles;
    std::vector<WareId> stock;  ///< Of the shop or the salvage.
    int resets = 0;             ///< Left in this battle.
    Payout payout;              ///< Of the last battle.
    Statistics statistics;

    bool is_over() const { return stage == Stage::won || stage == Stage::lost; }
    bool is_trading() const { return stage == Stage::shop || stage == Stage::salvage; }
    const Map& map() const { return maps[region]; }
    /// The last stop visited in this region, or null before its first.
    const Stop* here() const;
    /// The same, where there is known to be one.
    const Stop& stop() const;
    bool can_reach(const Stop& next) const;
    int cargo_hp() const;

    friend bool operator==(const Journey&, const Journey&) = default;
};

Journey set_out(const World& world, SquadId squad, DifficultyId difficulty, std::uint64_t seed);

int full_cargo_hp(const World& world);

/// The vehicle's unit with its abilities and fittings.
grid::Unit fitted_unit(const World& world, const Vehicle& vehicle);

/// What is wrong with a journey that the rules could never have reached.
std::optional<std::string_view> broken_invariant(const World& world, const Journey& journey);

}  // namespace sortie::run
