#include "rulesets/grid/ai/solver.hpp"

#include <gmock/gmock.h>

#include "engine/match_of.hpp"
#include "engine/pack_files.hpp"
#include "reference/enumeration.hpp"
#include "rulesets/grid/ai/solver/packer.hpp"
#include "support/battles.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

constexpr const char* cast = R"(opening_plan = false
[units.runner]
hp = 3
move = 2
abilities = ["shove"]
[units.piston]
hp = 3
abilities = ["shove"]
[units.smasher]
hp = 3
move = 1
abilities = ["smash"]
[units.turret]
hp = 3
abilities = ["bolt"]
[units.idler]
hp = 3
move = 1
[units.frail]
hp = 1
abilities = ["smash"]
[units.giant]
hp = 3
size = 2
move = 1
abilities = ["shove"]
[units.stump]
hp = 1
pushable = false
[units.sentry]
hp = 1
pushable = false
abilities = ["smash"]
[units.egg]
hp = 1
cargo = true
[units.mule]
hp = 3
move = 2
[units.mouse]
hp = 1
move = 1
[units.fan]
hp = 3
abilities = ["gust"]
[units.kite]
hp = 1
move = 5
flying = true
explode = 1
abilities = ["gust"]
[units.mine]
hp = 1
pushable = false
explode = 1
abilities = ["fuse"]
[units.charger]
hp = 2
move = 1
abilities = ["rush"]
[units.frog]
hp = 1
move = 1
abilities = ["hop"]
[units.crane]
hp = 3
move = 1
abilities = ["hoist"]
[abilities.gust]
kind = "artillery"
range = [2, 2]
push = "outward"
[abilities.fuse]
kind = "self"
damage = 1
[abilities.rush]
kind = "artillery"
range = [2, 2]
effects = [{ do = "dash" }]
[abilities.hop]
kind = "artillery"
range = [2, 2]
effects = [{ do = "leap" }]
[abilities.hoist]
kind = "artillery"
range = [2, 2]
effects = [{ do = "throw" }]
)";

std::vector<std::string> best_plan(const std::string& map, const std::vector<std::string>& pieces,
                                   std::uint64_t ties = 0) {
    const GridMatch match = grid_battle(map, pieces, cast);
    const auto solution =
        solve(match.scenario(), match.state(), {Goal::best, default_node_budget, ties});
    EXPECT_TRUE(solution.proven);
    return texts_of(match.scenario(), solution.plan);
}

TEST(Solver, MovesBeforeAnAllysAttackBarsTheWayAndAttacksAfterIt) {
    EXPECT_THAT(best_plan("#.#\n#.#\nO..\n#.#",
                          {"top piston squad b1", "foe dummy enemy b2", "run runner squad b4"}),
                ElementsAre("move run c3", "attack top shove south", "attack run shove west"));
}

TEST(Solver, ClearsTheCellThatAnAllyNeeds) {
    EXPECT_THAT(
        best_plan("...\n#.#", {"me smasher squad a1", "pal idler squad b1", "foe dummy enemy c1"}),
        ElementsAre("move pal b2", "move me b1", "attack me smash east"));
}

TEST(Solver, PushesAnAllyFartherThanItCanWalk) {
    EXPECT_THAT(best_plan(".O..\n....",
                          {"top piston squad a2", "me smasher squad b2", "foe dummy enemy d1"}),
                ElementsAre("attack top shove east", ::testing::StartsWith("move me"),
                            ::testing::StartsWith("attack me smash")));
}

TEST(Solver, LetsTwoAlliesTradePlacesOnceOneIsPushedAside) {
    // Only a bump can hurt the stump, so the mule has to get between it and the runner.
    EXPECT_THAT(best_plan("....\n####\n#.##", {"foe stump enemy a1", "me runner squad b1",
                                               "pal mule squad c1", "wind fan squad b3"}),
                ElementsAre("attack wind gust north 2", "move me c1", "move pal b1",
                            "attack me shove west"));
}

TEST(Solver, ThrowsAnAllyOnceAnotherHasLeaptOutOfTheWay) {
    // The frog can walk only to where the crane must stand, and rocks fall wherever `pal` can walk.
    const GridMatch match = grid_battle(
        "..#..\n#.###\n.###.",
        {"frog frog squad a1", "me crane squad b2", "pal mouse squad d1", "foe stump enemy e3"},
        std::string(
            "hazards = [{ kind = 'rockfall', at = ['d1', 'e1'], turn = 1, damage = 1 }]\n") +
            cast);
    EXPECT_THAT(texts_of(match.scenario(), solve(match.scenario(), match.state()).plan),
                ::testing::UnorderedElementsAre("attack frog hop south 2", "move me b1",
                                                "attack me hoist east 2"));
}

TEST(Solver, PushesAnAllyToWhereItWouldHaveStoppedInAnotherPlan) {
    // Only the kite's blast can save the cargo. The charger stops in the zone only if the kite
    // stands in its way, and so must be blown back there.
    const GridMatch match = grid_battle(
        "..###.\n.##..#\n....##",
        {"me charger squad d2", "mine mine squad b1", "wind kite squad e2",
         "foe sentry enemy a2 smash south", "far stump enemy f1", "load egg neutral a3"},
        std::string("mission = 'hold'\nzone = 'c3'\n") + cast);
    EXPECT_THAT(
        texts_of(match.scenario(), solve(match.scenario(), match.state()).plan),
        ::testing::UnorderedElementsAre("move me d3", "attack me rush west 2", "move wind a1",
                                        "attack wind gust south 2", "attack mine fuse"));
}

TEST(Solver, LetsABigPieceAttackWhateverGroundIsInTheCorner) {
    EXPECT_THAT(best_plan("~~....\n~~....\n#####.",
                          {"me giant squad c1", "foe dummy enemy e1", "gun turret squad f3"}),
                ElementsAre("attack me shove east", "attack gun bolt north"));
}

TEST(Solver, SeesWhichBigPieceCoversTheZone) {
    const GridMatch match =
        grid_battle("#....\n#....\n#..##\n#..##",
                    {"top piston squad b1", "foe giant enemy b2", "me giant squad d1"},
                    std::string("mission = 'hold'\nzone = 'c2'\n") + cast);
    EXPECT_THAT(texts_of(match.scenario(), solve(match.scenario(), match.state()).plan),
                ElementsAre("attack top shove south", "move me c1", "attack me shove south"));
}

TEST(Solver, TellsApartTwoSummonsThatDifferOnlyInSide) {
    const GridMatch match =
        grid_battle("...\n...", {"me idler squad a1", "foe dummy enemy c1"}, cast);
    const grid::Scenario& scenario = match.scenario();
    const auto roster_with = [&](grid::Side side) {
        grid::State state = match.state();
        const PieceId id = scenario.summoned_id(state.summoned++, state.pieces[1].unit);
        state.add(new_piece(scenario, id, side, {1, 1}));
        const grid::search::SearchRules rules(scenario, grid::InPlay(scenario), state);
        return grid::search::Packer(rules).start().values[grid::search::variables::roster];
    };
    EXPECT_NE(roster_with(grid::Side::squad), roster_with(grid::Side::neutral));
}

TEST(Solver, WoundsAnAllySoThatItsBlastSavesTheCargo) {
    EXPECT_THAT(
        best_plan("...\n#.#\n#.#",
                  {"gun turret squad a1", "pal bomb squad b1", "one turret enemy c1 bolt west",
                   "two frail enemy b2 smash south", "load crate neutral b3"}),
        ElementsAre("attack gun bolt east"));
}

TEST(Solver, KnowsOfALosslessPlanThoughTheBestGivesAPieceForCargo) {
    const GridMatch match = grid_battle("....\n###.",
                                        {"me frail squad a1", "pal bystander squad d2",
                                         "foe tyrant enemy b1", "load vault neutral d1"},
                                        std::string(cast) + R"toml([units.vault]
hp = 5
cargo = true
[units.tyrant]
hp = 1
explode = 1
traits = ["dread"]
[traits.dread]
modifiers = [{ stat = "max-hp", add = -2, to = "all", if = "is(it, vault)" }]
[units.bystander]
hp = 1
)toml");
    const auto best = solve(match.scenario(), match.state());
    EXPECT_THAT(texts_of(match.scenario(), best.plan), ElementsAre("attack me smash east"));
    EXPECT_EQ(best.lossless, Answer::yes);
    EXPECT_TRUE(best.forgoes_lossless);
    EXPECT_THAT(solve(match.scenario(), match.state(), {Goal::lossless}).plan, IsEmpty());
}

TEST(Solver, SeesARuleThatAsksAboutEachPieceAsItsTurnEnds) {
    // The vulture takes any piece of its own side that is left with 1 HP, however far away.
    const GridMatch match = grid_battle(
        "....#.\n....#.", {"me turret squad a1", "foe sturdy enemy c1", "bird vulture enemy f2"},
        std::string(cast) + R"toml([units.sturdy]
hp = 2
pushable = false
[units.vulture]
hp = 3
traits = ["hungry"]
[traits.hungry]
triggers = [{ on = "turn-end", of = "allies", if = "other.hp == 1", effects = [
  { do = "hit", area = "other", damage = 1 }, { do = "hit", area = "all", if = "it.squad", damage = 1 },
] }]
)toml");
    const auto all = oracle::enumerate(match.scenario(), match.state());
    const auto plan = solve(match.scenario(), match.state()).plan;
    EXPECT_THAT(plan, IsEmpty());  // Its shot would cost the squad 1 HP.
    EXPECT_EQ(oracle::marks_of(match.scenario(), match.state(), plan), all.best);
}

TEST(Solver, StepsIntoAShotMeantForTheCargo) {
    EXPECT_THAT(best_plan("...\n#.#", {"load crate neutral a1", "me idler squad b2",
                                       "foe turret enemy c1 bolt west"}),
                ElementsAre("move me b1"));
}

TEST(Solver, LeavesAnAllyItsOnlyRefuge) {
    for (std::uint64_t ties = 0; ties < 30; ++ties) {
        EXPECT_THAT(best_plan("....\n.#.#",
                              {"me idler squad c1", "pal idler squad a1",
                               "one frail enemy c2 smash north", "two frail enemy a2 smash north"},
                              ties),
                    ::testing::UnorderedElementsAre("move me d1", "move pal b1"));
    }
}

TEST(Solver, PrefersTheShorterOfEqualPlans) {
    EXPECT_THAT(best_plan("...\n...", {"me hero squad a1", "foe dummy enemy b1"}),
                ElementsAre("attack me smash east"));
    EXPECT_THAT(best_plan("..#.\n..#.", {"me runner squad a1", "foe dummy enemy d1"}), IsEmpty());
}

TEST(Solver, StepsOffAMarkerAndIntoAZoneToHold) {
    const auto plan_with = [](const std::string& keys) {
        const GridMatch match =
            grid_battle("..#.\n..#.", {"me idler squad a1", "foe dummy enemy d1"}, keys + cast);
        return texts_of(match.scenario(), solve(match.scenario(), match.state()).plan);
    };
    EXPECT_THAT(
        plan_with("reinforcements = [{ id = 'late', unit = 'dummy', at = 'a1', turn = 2 }]\n"),
        ElementsAre(::testing::StartsWith("move me")));
    EXPECT_THAT(plan_with("mission = 'hold'\nzone = 'a2'\n"), ElementsAre("move me a2"));
}

TEST(Solver, ItsResultInWordsCountsABlockedReinforcement) {
    const GridMatch match = grid_battle(
        "..#.\n..#.", {"me frail squad a1", "foe dummy enemy d1"},
        std::string("reinforcements = [{ id = 'late', unit = 'dummy', at = 'a1', turn = 2 }]\n") +
            cast);
    EXPECT_EQ(result_text(match.scenario(), match.state(), match.preview(grid::End{})->state),
              "cargo HP 0 of 0, squad 0 of 1 with 0 of 1 HP, enemies 1 of 1 with 3 of 3 HP, "
              "outcome lost");
}

TEST(Solver, AmongLostTurnsTheMissionStillCountsBeforeKills) {
    grid::Scenario scenario =
        grid_battle("...\n...",
                    {"weak frail enemy a1", "me turret squad b1", "boss dummy enemy c1"},
                    std::string("turns = 1\n") + cast)
            .scenario();
    scenario.setup.mission = grid::Mission::destroy;
    scenario.setup.pieces[2].target = true;
    EXPECT_THAT(texts_of(scenario, solve(scenario, start(scenario)).plan),
                ElementsAre("attack me bolt east"));

    const GridMatch doomed =
        grid_battle("..#..\n..#..",
                    {"me idler squad a1", "load crate neutral d1", "foe frail enemy e1 smash west"},
                    std::string("mission = 'hold'\nzone = 'a2'\n") + cast);
    EXPECT_THAT(texts_of(doomed.scenario(), solve(doomed.scenario(), doomed.state()).plan),
                ElementsAre("move me a2"));
}

TEST(Solver, SaysWhetherALosslessPlanExists) {
    const auto answer = [](const std::string& me, std::uint64_t nodes) {
        const GridMatch match = grid_battle(
            "...\n...", {me, "load crate neutral b1", "foe gunner enemy c1 punch west"}, cast);
        return solve(match.scenario(), match.state(), {Goal::lossless, nodes}).lossless;
    };
    EXPECT_EQ(answer("me smasher squad b2", 1'000), Answer::yes);
    EXPECT_EQ(answer("me smasher squad a2", 1'000), Answer::no);
    EXPECT_EQ(answer("me smasher squad a2", 1), Answer::unknown);
}

TEST(Solver, ItsBestSoFarIsLegalOnlyImprovesAndIsNotCalledProven) {
    const GridMatch match = convoy("powder-keg");
    const auto whole = solve(match.scenario(), match.state());
    ASSERT_TRUE(whole.proven);
    oracle::Marks earlier = oracle::marks_of(match.scenario(), match.state(), {});
    for (std::uint64_t budget = 1; budget < whole.nodes; budget *= 6) {
        const auto part = solve(match.scenario(), match.state(), {Goal::best, budget});
        EXPECT_FALSE(part.proven);
        EXPECT_EQ(part.nodes, budget);
        const auto marks = oracle::marks_of(match.scenario(), match.state(), part.plan);
        EXPECT_GE(marks, earlier);
        earlier = marks;
    }
    EXPECT_LT(solve(match.scenario(), match.state(), {Goal::lossless}).nodes, whole.nodes);
}

TEST(Solver, PausingChangesNothing) {
    const GridMatch match = convoy("broken-span");
    const auto solver = grid::GridSolver::of(match.scenario(), match.state(), {});
    for (std::uint64_t spent = 0; !solver->is_finished(); spent = solver->solution().nodes) {
        solver->advance(7);
        ASSERT_LE(solver->solution().nodes, spent + 7);
    }
    const auto unpaused = solve(match.scenario(), match.state());
    EXPECT_EQ(solver->solution().plan, unpaused.plan);
    EXPECT_EQ(solver->solution().nodes, unpaused.nodes);
    EXPECT_TRUE(solver->solution().proven);
}

TEST(Solver, GivesTheSamePlanAndCountOnAnyNumberOfThreads) {
    const GridMatch match = *(open_battle(shipped_pack("cookbook"), "tempo", 0))->as<grid::Rules>();
    const auto solve_on = [&](unsigned threads, std::uint64_t budget) {
        const auto found =
            solve(match.scenario(), match.state(), {.node_budget = budget, .threads = threads});
        return std::tuple(found.plan, found.nodes, found.proven, found.lossless);
    };
    const std::uint64_t whole = std::get<1>(solve_on(1, default_node_budget));
    ASSERT_GT(whole, 3 * grid::GridSolver::nodes_before_waves / 2);
    // The second budget runs out in the middle of a wave.
    for (const std::uint64_t budget : {default_node_budget, whole * 4 / 5})
        EXPECT_EQ(solve_on(5, budget), solve_on(1, budget));
}

TEST(Solver, StopsWhenItIsToldTo) {
    const GridMatch match = convoy("dry-gulch");
    const std::atomic<bool> stop = true;
    const auto found = solve(match.scenario(), match.state(), {.stop = &stop});
    EXPECT_EQ(found.nodes, 0U);
    EXPECT_FALSE(found.proven);
}

}  // namespace
}  // namespace sortie::testing
