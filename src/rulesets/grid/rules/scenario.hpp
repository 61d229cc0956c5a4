#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mechanics/in_play.hpp"
#include "rulesets/grid/rules/content.hpp"

namespace sortie::grid {

constexpr std::size_t max_pieces = 48;
constexpr std::size_t max_reinforcements = 64;
constexpr std::size_t max_hazards = 64;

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
    std::vector<StatusId> statuses = {};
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
struct Setup : Labelled, EncounterRules<Effect> {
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

    /// The ids of written pieces count through `pieces` and go on through `reinforcements`.
    static constexpr std::size_t most_written = max_pieces + max_reinforcements;
    std::size_t piece_count() const { return pieces.size() + reinforcements.size(); }
    const Placement& placement(PieceId piece) const {
        return piece.index() < pieces.size() ? pieces[piece.index()]
                                             : reinforcements[piece.index() - pieces.size()];
    }
};

struct Scenario : ScenarioOf<Content, Setup> {
    using ScenarioOf::ScenarioOf;

    PieceId reinforcement_id(std::size_t index) const {
        return PieceId(setup.pieces.size() + index);
    }
    std::size_t reinforcement_index(PieceId id) const { return id.index() - setup.pieces.size(); }

    bool is_target(PieceId id) const { return !is_summoned(id) && placement(id).target; }
    bool is_kept(PieceId id) const { return !is_summoned(id) && placement(id).keep; }
};

/// For `InPlay`: the board's tiles, and whatever has replaced a standard rule.
std::vector<RuleSource> rules_from_the_start(const Scenario& scenario);
using InPlay = InPlayOf<Scenario>;

/// Leaves out of the content's index what cannot take part in this battle, so that a battle does
/// not pay for the rest of its pack. Call it once the scenario is final.
void prepare(Scenario& scenario);

}  // namespace sortie::grid
