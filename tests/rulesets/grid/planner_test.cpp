#include "rulesets/grid/ai/planner.hpp"

#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/turn.hpp"
#include "support/battles.hpp"
#include "support/random_scenarios.hpp"

namespace sortie::testing {
namespace {

using ::testing::AnyOf;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* raiders = R"(
[units.biter]
hp = 3
move = 2
abilities = ["punch"]
[units.sniper]
hp = 3
move = 1
abilities = ["bolt"]
[units.post-biter]
hp = 3
abilities = ["punch"]
[units.frail]
hp = 1
)";

/// The enemies' opening plan, in action notation.
std::string plan(const std::string& map, const std::vector<std::string>& pieces,
                 const std::string& weights = "", std::uint64_t seed = 0) {
    const GridMatch match = grid_battle(map, pieces, raiders + ("[ai]\n" + weights), seed);
    std::vector<std::string> actions = texts_of(match.scenario(), match.opening());
    actions.pop_back();  // `ready`
    return fmt::format("{}", fmt::join(actions, "; "));
}

TEST(Planner, TriesOnlySomeOfVeryManyWideAttacksAndStillAttacks) {
    const std::string row = std::string(16, '.') + "\n";
    std::string map;
    for (int y = 0; y < 16; ++y) map += row;
    grid::Scenario scenario =
        grid_battle(map, {"me dummy squad h8", "foe biter enemy a1"}, raiders).scenario();
    grid::Ability barrage;
    barrage.kind = grid::AimKind::artillery;
    barrage.effects.assign(16, grid::hit_effect(1));
    for (grid::Effect& effect : barrage.effects) {
        effect.area = grid::Area::pattern;
        for (int i = 0; i < 64; ++i) effect.pattern.push_back({i / 8 - 4, i % 8 - 4});
    }
    grid::Unit& biter = scenario.content.units[scenario.setup.pieces[1].unit.index()];
    biter.move = 30;
    for (biter.abilities.clear(); biter.abilities.size() < 32;) {
        biter.abilities.emplace_back(scenario.content.abilities.size());
        scenario.content.abilities.push_back(barrage);
    }
    // Each attack acts on 1,024 cells, and the budget is 2,000,000 of those.
    const grid::State state = start(scenario);
    EXPECT_LE(appraise(scenario, state, PieceId(1)).size(), 2'000U);
    EXPECT_TRUE(grid::plan_enemies(scenario, state).result.get(PieceId(1)).has_intent());
}

TEST(Planner, MovesToWhereItCanAttack) {
    EXPECT_EQ(plan("....\n####", {"me hero squad d1", "foe biter enemy a1"}),
              "move foe c1; announce foe punch east");
}

TEST(Planner, WithNothingToHitItClosesInRoundObstacles) {
    EXPECT_EQ(plan(".#.\n.#.\n.#.\n...", {"me hero squad c1", "foe biter enemy a1"}),
              "move foe a3");
}

TEST(Planner, CutOffByAChasmItStillComesAsNearAsItCan) {
    EXPECT_EQ(plan("...O.\n###O#", {"me hero squad e1", "foe biter enemy a1"}), "move foe c1");
}

TEST(Planner, TheWeightsDecideBetweenSquadAndCargo) {
    const std::vector<std::string> pieces{"me hero squad b1", "foe post-biter enemy c1",
                                          "load crate neutral d1"};
    EXPECT_EQ(plan(".....\n.....", pieces, "cargo_damage = 11\nsquad_damage = 10"),
              "announce foe punch east");
    EXPECT_EQ(plan(".....\n.....", pieces, "cargo_damage = 9\nsquad_damage = 10"),
              "announce foe punch west");
}

TEST(Planner, PrefersAKill) {
    EXPECT_EQ(plan(".....\n.....",
                   {"me hero squad b1", "foe post-biter enemy c1", "weak frail squad d1"}),
              "announce foe punch east");
}

TEST(Planner, APushIntoAChasmOutweighsAnotherKill) {
    const std::vector<std::string> pieces{"left frail squad b1", "foe post-biter enemy c1",
                                          "right frail squad d1"};
    for (std::uint64_t seed = 0; seed < 10; ++seed)
        EXPECT_EQ(plan("O....\n.....", pieces, "", seed), "announce foe punch west");
}

TEST(Planner, SeesChainReactions) {
    EXPECT_THAT(
        plan("....\n###.", {"me hero squad d2", "keg barrel neutral d1", "foe gunner enemy a1"}),
        AnyOf("announce foe bolt east", "announce foe lob east 3"));
}

TEST(Planner, HoldsFireWhenAlliesWouldLoseMore) {
    const std::vector<std::string> pieces{"me hero squad b1", "foe post-biter enemy a1",
                                          "ally frail enemy c1"};
    EXPECT_EQ(plan("...\n...", pieces), "");
    EXPECT_EQ(plan("...\n...", pieces, "ally_damage = 0\nally_kill = 0"),
              "announce foe punch east");
}

TEST(Planner, StaysOutOfAnAllysLineOfFire) {
    // The only cell from which the biter can attack is on the sniper's line.
    const std::vector<std::string> pieces{"me hero squad d1", "first sniper enemy a1",
                                          "second biter enemy c2"};
    EXPECT_THAT(plan("....\n##.#", pieces), Not(HasSubstr("move second c1")));
    EXPECT_THAT(plan("....\n##.#", pieces, "line_of_fire = 0"),
                HasSubstr("move second c1; announce second punch east"));
}

/// By the definition, with none of the planner's short cuts.
bool is_exposed(const grid::Scenario& scenario, grid::State state, PieceId enemy, grid::Cell cell) {
    state.relocate(state.get(enemy), cell);
    for (const grid::Piece& ally : state.pieces) {
        if (intent_target(scenario, state, ally) == cell) return true;
    }
    for (const grid::Hazard& hazard : scenario.setup.hazards) {
        if (hazard.turn == state.turn && hazard.cells.contains(cell)) return true;
    }
    const int hp = state.get(enemy).hp;
    fire_intents(scenario, state, {});
    return state.find(enemy) == nullptr || state.get(enemy).hp < hp;
}

TEST(Planner, KnowsEveryCellThatAnAnnouncedAttackEndangers) {
    int exposed = 0;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        Random random(seed);
        // With a pack's own mechanics, the planner takes no short cuts.
        grid::Scenario scenario = seed % 3 == 0 ? plain_scenario(random) : rich_scenario(random);
        scenario.setup.opening_plan = true;
        scenario.setup.deploy = {};
        // An enemy that carries the only cargo decides the battle by its presence.
        if (seed % 2 == 0) scenario.setup.pieces[1].unit = UnitId(5);
        grid::State state = grid::plan_enemies(scenario, start(scenario)).result;
        const PieceId enemy(1);
        state.get(enemy).clear_turn(scenario.content);
        for (const grid::Candidate& candidate :
             grid::appraise(scenario, state, enemy, grid::Restraint::holds_fire)) {
            EXPECT_EQ(candidate.in_line_of_fire, is_exposed(scenario, state, enemy, candidate.cell))
                << "seed " << seed;
            exposed += candidate.in_line_of_fire ? 1 : 0;
        }
    }
    EXPECT_GT(exposed, 100);
}

TEST(Planner, TheSeedBreaksTiesAndTheSameSeedBreaksThemAlike) {
    const std::vector<std::string> pieces{"left hero squad b1", "foe post-biter enemy c1",
                                          "right hero squad d1"};
    std::set<std::string> plans;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        plans.insert(plan(".....\n.....", pieces, "", seed));
        EXPECT_EQ(plan(".....\n.....", pieces, "", seed), plan(".....\n.....", pieces, "", seed));
    }
    EXPECT_THAT(plans,
                ::testing::ElementsAre("announce foe punch east", "announce foe punch west"));
}

/// Where an enemy that can bite `me` from b1 or from a2 chooses to stand, with these encounter
/// keys.
std::set<std::string> cells_chosen(const std::string& keys) {
    std::set<std::string> cells;
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        const GridMatch match = grid_battle("...\n...", {"me dummy squad a1", "foe biter enemy b2"},
                                            keys + raiders, seed);
        cells.insert(place_text(match.state().get(PieceId(1)).at));
    }
    return cells;
}

TEST(Planner, MindsMarkersFireHazardsAndTheMission) {
    using Cells = std::set<std::string>;
    EXPECT_EQ(cells_chosen(""), (Cells{"a2", "b1"}));
    EXPECT_EQ(
        cells_chosen("reinforcements = [{ id = 'late', unit = 'dummy', at = 'b1', turn = 2 }]"),
        Cells{"a2"});
    EXPECT_EQ(cells_chosen("fire = 'a2'"), Cells{"b1"});
    EXPECT_EQ(cells_chosen("smoke = 'a2'"), Cells{"b1"});
    EXPECT_EQ(cells_chosen("hazards = [{ kind = 'collapse', at = 'a2', turn = 1 }]"), Cells{"b1"});
    EXPECT_EQ(cells_chosen("mission = 'hold'\nzone = 'a2'"), Cells{"a2"});
}

}  // namespace
}  // namespace sortie::testing
