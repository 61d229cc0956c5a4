#include <set>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/pack_files.hpp"
#include "rulesets/grid/ai/solver.hpp"
#include "run/rules/battlefield.hpp"
#include "run/rules/map.hpp"
#include "support/battles.hpp"
#include "support/runs.hpp"

namespace sortie::testing {
namespace {

using namespace run;
using ::testing::ElementsAre;

const World& convoy_world() {
    static const auto world = run::world_of(shipped_pack("convoy"));
    return *world;
}

TEST(Run, PayBonusesAndWrecksAddUpAndCargoDamageCarriesOver) {
    run::Run run = short_run();
    play(run, {"go 1a"});
    shoot_down_the_lane(run);
    // 3 pay, 2 for intact cargo and 1 for turn 1, less 1 for `mate`, on top of the first 1.
    EXPECT_EQ(run.journey().scrap, 6);
    EXPECT_EQ(refusal_of(run, "go 3a"), "no-road");

    play(run, {"go 2a"});
    EXPECT_EQ(refusal_of(run, "choose 2"), "no-cargo");
    EXPECT_EQ(refusal_of(run, "choose 0"), "no-choice");
    EXPECT_EQ(refusal_of(run, "leave"), "not-here");
    play(run, {"choose 1"});
    EXPECT_THAT(run.journey().cargo, ElementsAre(1, 2));

    play(run, {"go 3a", "choose 2", "go 4a"});
    EXPECT_EQ(run.journey().scrap, 6 + 1 + 4);
    const grid::State& state = run.battle().state();
    EXPECT_EQ(state.get(PieceId(0)).hp, 1);
    EXPECT_EQ(state.get(PieceId(1)).hp, 2);
    EXPECT_EQ(state.pieces.size(), 6U) << "two wagons, the squad rebuilt, a rat and an elite";
}

TEST(Run, ADestroyedPieceOfCargoStaysBehindUntilItIsMended) {
    run::Run run = short_run();
    play(run, {"go 1a", "end", "attack mate blast", "end", "end"});  // Takes `ace` and one wagon.
    EXPECT_THAT(run.journey().cargo, ElementsAre(3, 0));
    EXPECT_EQ(run.journey().scrap, 1 + 3 - 1);
    play(run, {"go 2a", "choose 3", "go 3a"});

    run::Run unmended = run;
    play(unmended, {"choose 2", "go 4a"});
    EXPECT_EQ(unmended.battle().state().pieces.size(), 5U);
    play(run, {"choose 1"});
    EXPECT_THAT(run.journey().cargo, ElementsAre(3, 2));
}

TEST(Run, ScrapBuysUpgradesAbilitiesAndRepairs) {
    run::Run run = short_run();
    play(run, {"go 1a"});
    shoot_down_the_lane(run);
    play(run, {"go 2a", "choose 1", "go 3a", "choose 1", "go 4a"});
    shoot_down_the_lane(run);
    EXPECT_EQ(run.journey().stage, Stage::salvage);
    play(run, {"leave", "go 5a"});
    ASSERT_EQ(run.journey().scrap, 7 + 7);

    EXPECT_EQ(refusal_of(run, "buy big-shot mate"), "unsuited");
    EXPECT_EQ(refusal_of(run, "buy shot mate"), "slots-full");
    play(run, {"buy shot mate blast", "buy big-shot ace", "buy plate mate", "repair"});
    EXPECT_EQ(refusal_of(run, "buy plate ace"), "not-in-stock");
    EXPECT_EQ(refusal_of(run, "repair"), "no-damage");
    EXPECT_EQ(run.journey().scrap, 14 - 1 - 5 - 1 - 2);

    play(run, {"leave", "go 6a", "end"});
    EXPECT_EQ(refusal_of(run, "attack mate blast"), "no-ability");
    EXPECT_EQ(refusal_of(run, "attack ace shot " + down_the_lane(run)), "no-ability");
    play(run, {"attack ace big-shot " + down_the_lane(run)});
    EXPECT_EQ(run.journey().stage, Stage::won);
    EXPECT_EQ(run.journey().payout.total(), 13 + 2 + 1) << "the plate kept `mate` whole";
    EXPECT_EQ(run.journey().statistics, (Statistics{3, 3, 4, 3, 2, 6, 5 + 1 + 7 + 16}));
}

TEST(Run, DefeatIsFinal) {
    run::Run run = short_run();
    play(run, {"go 1a", "end", "attack mate blast", "end", "end", "go 2a", "choose 3", "go 3a",
               "choose 2", "go 4a", "end"});
    run::Journey last_wagon = run.journey();
    grid::State end = run.battle().state();
    end.remove(end.get(PieceId(0)));
    end.outcome = grid::Outcome::lost;
    settle(run.world(), last_wagon, run.battle().scenario(), end);
    run::Run lost(run.shared_world(), last_wagon);
    EXPECT_EQ(lost.journey().stage, Stage::lost);
    EXPECT_EQ(lost.journey().cargo_hp(), 0);
    EXPECT_EQ(undo(lost).value_or(Error{}).code, "run-over");
    EXPECT_EQ(refusal_of(lost, "go 5a"), "run-over");
    EXPECT_TRUE(run::legal_texts(lost).empty());
}

TEST(Run, TheSternestDifficultyUndoesMovesOnlyAndResetsOneTurnInEachBattle) {
    run::Run run = short_run("stern");
    play(run, {"go 1a", "end"});
    const grid::State at_first = run.battle().state();
    EXPECT_EQ(refusal_of(run, "reset"), "no-reset");
    const std::string nudge = "attack mate nudge " + down_the_lane(run);
    play(run, {nudge});
    EXPECT_EQ(undo(run).value_or(Error{}).code, "no-undo");
    play(run, {"reset"});
    EXPECT_TRUE(run.battle().state() == at_first);

    const std::vector<std::string> actions = run::legal_texts(run);
    play(run, {*std::find_if(actions.begin(), actions.end(), [](const std::string& action) {
             return action.starts_with("move");
         })});
    EXPECT_TRUE(run.undo());
    play(run, {nudge});
    EXPECT_EQ(refusal_of(run, "reset"), "no-reset");
    play(run, {"end", "end", "go 2a", "choose 3", "go 3a", "choose 2", "go 4a"});
    EXPECT_EQ(run.journey().resets, 1);

    run::Run soft = short_run();
    play(soft, {"go 1a", "end", nudge});
    EXPECT_EQ(refusal_of(soft, "reset"), "no-reset");
    EXPECT_TRUE(soft.undo());
}

int count_routes(const Map& map, const Stop& from, std::set<const Stop*>& seen) {
    seen.insert(&from);
    int routes = from.kind == StopKind::boss ? 1 : 0;
    for (const int lane : from.exits)
        routes += count_routes(map, *find_stop(map, from.row + 1, lane), seen);
    EXPECT_GT(routes, 0);
    return routes;
}

TEST(RunMap, EveryStopIsOnARouteToTheBossAndNoRoadsCross) {
    std::set<StopKind> kinds;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Journey journey = set_out(convoy_world(), SquadId(seed % 3), DifficultyId(), seed);
        ASSERT_EQ(journey, set_out(convoy_world(), SquadId(seed % 3), DifficultyId(), seed));
        for (const Map& map : journey.maps) {
            std::set<const Stop*> seen;
            int routes = 0;
            for (const Stop& stop : map) {
                kinds.insert(stop.kind);
                if (stop.row == 0) routes += count_routes(map, stop, seen);
                const Stop* beside = find_stop(map, stop.row, stop.lane + 1);
                EXPECT_TRUE(beside == nullptr || stop.exits.back() <= beside->exits.front());
            }
            EXPECT_EQ(seen.size(), map.size());
            EXPECT_GE(routes, 3);
        }
    }
    EXPECT_EQ(kinds.size(), keywords<StopKind>.size());
}

/// Walks from the squad, round rock, chasms and whatever cannot be shifted.
void expect_nothing_walled_in(const grid::Scenario& scenario) {
    const grid::State state = start(scenario);
    std::vector<grid::Cell> frontier{
        state.pieces.find([](const grid::Piece& piece) { return piece.side == grid::Side::squad; })
            ->at};
    grid::CellSet reached(frontier.front());
    for (std::size_t i = 0; i < frontier.size(); ++i) {
        for (const grid::Dir dir : grid::all_dirs) {
            const grid::Cell cell = step(frontier[i], dir);
            if (!state.board.contains(cell) || reached.contains(cell) ||
                (state.board.rock | state.board.chasm).contains(cell))
                continue;
            reached.insert(cell);
            const grid::Piece* piece = state.piece_at(cell);
            if (piece == nullptr || piece->side != grid::Side::neutral ||
                scenario.unit(piece->unit).pushable)
                frontier.push_back(cell);
        }
    }
    for (std::size_t i = 0; i < scenario.piece_count(); ++i)
        EXPECT_TRUE(reached.contains(scenario.placement(PieceId(i)).at))
            << scenario.name_of(PieceId(i));
}

TEST(Battlefield, EveryLayoutVariesByItsSeedAndIsAlwaysPlayable) {
    const World& world = convoy_world();
    constexpr std::uint64_t seeds = 12;
    std::set<grid::Mission> missions;
    for (std::size_t layout = 0; layout < world.campaign.layouts.size(); ++layout) {
        std::set<std::uint64_t> boards;
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            SCOPED_TRACE(world.campaign.layouts[layout].id + ", seed " + std::to_string(seed));
            // The hardest case: an elite battle on the last difficulty, often with one HP of cargo
            // left.
            Journey journey = set_out(world, SquadId(seed % 3), DifficultyId(2), seed);
            journey.region = layout * 3 / world.campaign.layouts.size();
            if (seed % 2 == 0) journey.cargo = {0, 1, 0};
            Stop stop;
            stop.kind = StopKind::elite;
            stop.layout = LayoutId(layout);
            const grid::Scenario scenario = battle_at(world, journey, stop);
            missions.insert(scenario.setup.mission);
            boards.insert(hash(scenario, start(scenario)));
            expect_nothing_walled_in(scenario);

            GridMatch match(scenario, opponent_for(scenario));
            play(match, {"end"});
            ASSERT_EQ(match.state().turn, 1);
            const bool is_safe = match.preview(grid::End{})->state.outcome != grid::Outcome::lost;
            EXPECT_TRUE(is_safe ||
                        solve(scenario, match.state(), {Goal::lossless}).lossless == Answer::yes);
            if (seed > 1) continue;
            Reader reader;
            read_pack(*parse_json(json_text(pack_json(scenario))), reader);
            EXPECT_EQ(fault_list(reader.faults()), "");
        }
        EXPECT_EQ(boards.size(), seeds);
    }
    EXPECT_GE(world.campaign.layouts.size(), 18U);
    EXPECT_EQ(missions.size(), keywords<grid::Mission>.size());
}

TEST(CampaignFaults, EachNamesItsKeyAndItsCause) {
    const std::string pack = read_file(short_run_pack());
    const std::vector<std::array<std::string, 3>> cases{
        {R"(cargo = ["wagon", "wagon"])", R"(cargo = ["rat"])",
         "'cargo' must list units that have 'cargo = true'"},
        {R"(cargo = ["wagon", "wagon"])", R"(cargo = ["wagon", "wagon", "wagon"])",
         "'berths' needs a cell for each piece"},
        {R"(["ace", "mate"])", R"(["ace", "ace"])", "'units' lists 'ace' twice"},
        {"stock = 3", "slots = 1", "more abilities than the run's 'slots'"},
        {R"({ text = "Wait" })", R"({ text = "Wait", scrap = -1 })",
         "'choices' needs one that costs nothing"},
        {R"(lairs = "d1:e1")", R"(lairs = "e1")", "'lairs' needs 2 free cells"},
        {".....\n..###", "..#..\n..###", "'lairs' needs 2 free cells"},
        {R"(deploy = "a1:b1")", R"(deploy = "a1")", "'deploy' has too few free cells"},
        {R"(["a2", "b2"])", R"(["a2", "c2"])", "'berths' has c2, which is taken"},
        {R"(elites = ["rat"])", "", "so the region needs 'elites'"},
        {R"(boss = "lane")", R"(boss = "lame")", "unknown layout 'lame'; did you mean 'lane'?"},
        {"price = 1, hp = 2", "price = 1", "it would do nothing"},
        {R"(pair = { units = ["ace", "mate"] })", "", "a pack with a run needs 'squads' too"},
        {"turns = 2", "mission = 'hold'", "this 'mission' needs a 'zone'"},
        {"turns = 2", "mission = 'destroy'", "one with 'target = true'"},
        {"turns = 2", "hazards = [{ kind = 'flood', at = 'h8', turn = 1 }]",
         "'at' has h8, which is off the board"},
        {R"(do = "hit", damage = 9)", R"(do = "hit")",
         "'damage' is missing from this 'hit' effect"},
        {R"(do = "hit", damage = 9)", R"(do = "freeze", damage = 9)", "'damage' is for a hit only"},
        {R"(do = "hit", damage = 9)", R"(do = "summon", unit = "wagon")",
         "is cargo, which cannot be summoned"},
        {R"(kind = "self",)", R"(kind = "self", damage = 1,)", "cannot stand beside 'effects'"},
    };
    for (const auto& [old, with, cause] : cases)
        EXPECT_THAT(faults_of(replaced(pack, old, with)), ElementsAre(::testing::HasSubstr(cause)));
}

}  // namespace
}  // namespace sortie::testing
