#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/grid/rules/content.hpp"

namespace sortie::grid {

constexpr std::size_t max_pieces = 48;
constexpr std::size_t max_reinforcements = 64;
constexpr std::size_t max_hazards = 64;
constexpr std::size_t max_summons = 200;

enum class Side : std::uint8_t { squad, enemy, neutral };
constexpr auto keywords_of(Side) { return keyword_list("squad", "enemy", "neutral"); }

/// An attack relative to its attacker, so that it follows an attacker who is pushed.
struct Aim {
    AbilityId ability;
    Dir dir = Dir::north;                  ///< Always north for an ability that aims at its user.
    std::optional<std::int16_t> distance;  ///< Artillery and ranged only.
    std::int16_t aside = 0;                ///< Ranged only: cells to the right.
    /// In place of those three, as an action names a ranged attack's target.
    std::optional<Cell> cell = {};

    friend bool operator==(const Aim&, const Aim&) = default;
};

/// A piece as an encounter writes it.
struct Placement {
    std::string id;
    UnitId unit;
    Side side = Side::enemy;
    Cell at;
    std::optional<int> hp = {};
    std::optional<Aim> intent = {};
    int turn = 1;  ///< The first turn that a reinforcement can be on the board for.
    std::vector<Status> statuses = {};
    bool target = false;  ///< Of a `destroy` mission.
    bool keep = false;    ///< Enemies prey on it, and a `keep` bonus pays if it lives.
};

enum class HazardKind : std::uint8_t { rockfall, flood, collapse };
constexpr auto keywords_of(HazardKind) { return keyword_list("rockfall", "flood", "collapse"); }

/// Announced for one turn, in which it is numbered before the enemies' attacks.
struct Hazard {
    HazardKind kind = HazardKind::rockfall;
    CellSet cells;
    int turn = 1;
    int damage = 0;
};

enum class Mission : std::uint8_t { protect, escort, hold, destroy };
constexpr auto keywords_of(Mission) { return keyword_list("protect", "escort", "hold", "destroy"); }

enum class BonusGoal : std::uint8_t { intact, survive, kills, keep, swift, condition };
constexpr auto keywords_of(BonusGoal) {
    return keyword_list("intact", "survive", "kills", "keep", "swift", "condition");
}

struct Bonus {
    BonusGoal goal = BonusGoal::intact;
    int count = 1;  ///< Of kills, or the turn to win by.
    int scrap = 1;
    Expression condition = {};
    std::string text = {};
};

/// All that a battle starts from, besides the content.
struct Setup : Labelled {
    std::string art;
    Board board;
    int turns = 5;
    bool opening_plan = true;
    Mission mission = Mission::protect;
    CellSet zone;             ///< Where to escort the cargo, or what to hold.
    Dir heading = Dir::east;  ///< Of escorted cargo.
    CellSet deploy;           ///< If it has cells, the battle starts with the squad's deployment.
    std::vector<Placement> pieces;
    std::vector<Placement> reinforcements;
    std::vector<Hazard> hazards;
    std::vector<Bonus> bonuses;
    std::uint64_t seed = 0;
    std::vector<Counter> counters;
    std::vector<Trigger> triggers;
    Expression win;  ///< If there is one, it takes the mission's place.
    Expression lose;
    std::string goal;  ///< Those two in words.

    bool has_conditions() const { return !win.empty() || !lose.empty(); }
};

/// What never changes during a battle. It is passed beside the state.
struct Scenario {
    Content content;
    Setup setup;

    const Unit& unit(UnitId id) const { return content.units[id.index()]; }
    const Ability& ability(AbilityId id) const { return content.abilities[id.index()]; }

    /// The pack's counters, and then the encounter's.
    std::size_t counter_count() const { return content.counters.size() + setup.counters.size(); }
    const Counter& counter(CounterId id) const {
        const std::size_t shared = content.counters.size();
        return id.index() < shared ? content.counters[id.index()]
                                   : setup.counters[id.index() - shared];
    }

    /// Whether any trigger, modifier or condition has to be consulted.
    bool has_rules() const {
        return !content.index.heard.empty() || !content.index.modified.empty() ||
               !setup.triggers.empty() || setup.has_conditions();
    }

    /// Whether it has anything at all from docs/mechanics.md.
    bool has_mechanics() const {
        return content.index.is_used || !setup.triggers.empty() || setup.has_conditions();
    }

    /// The ids of written pieces count through `pieces` and go on through `reinforcements`.
    std::size_t piece_count() const { return setup.pieces.size() + setup.reinforcements.size(); }
    PieceId reinforcement_id(std::size_t index) const {
        return PieceId(setup.pieces.size() + index);
    }
    std::size_t reinforcement_index(PieceId id) const { return id.index() - setup.pieces.size(); }
    /// Not for a summoned piece.
    const Placement& placement(PieceId id) const {
        return id.index() < setup.pieces.size() ? setup.pieces[id.index()]
                                                : setup.reinforcements[reinforcement_index(id)];
    }

    // A summoned piece's id comes after those. It holds the unit as well as a serial number, so
    // that an event about a piece that is gone can still be put into words.
    bool is_summoned(PieceId id) const { return id.index() >= piece_count(); }
    PieceId summoned_id(std::size_t serial, UnitId unit) const {
        return PieceId(piece_count() + serial * content.units.size() + unit.index());
    }
    std::size_t summon_serial(PieceId id) const {
        return (id.index() - piece_count()) / content.units.size();
    }
    /// How many pieces one battle can summon before the ids run out.
    std::size_t summon_limit() const;

    UnitId unit_of(PieceId id) const;
    bool is_target(PieceId id) const { return !is_summoned(id) && placement(id).target; }
    bool is_kept(PieceId id) const { return !is_summoned(id) && placement(id).keep; }

    /// The written id, or `UNIT-s1` for the battle's first summoned piece.
    std::string name_of(PieceId id) const;
    /// The summoned piece that would have this name.
    std::optional<PieceId> find_summoned(std::string_view name) const;
};

/// All that can come to take part in one battle, each once.
struct InPlay {
    std::vector<UnitId> units;
    std::vector<AbilityId> abilities;
    std::vector<TraitId> traits;
    std::vector<Status> statuses;  ///< The pack's own.
    std::vector<TileId> tiles;
    std::vector<const Effect*> effects;
};
/// The scenario must outlive it.
InPlay in_play(const Scenario& scenario);

struct Summons {
    UnitId unit;
    std::size_t serial = 0;
};

/// What a name such as `mite-s2` stands for, if some effect summons that unit.
std::optional<Summons> summoned_named(const Content& content, const Setup& setup,
                                      std::string_view name);

}  // namespace sortie::grid
