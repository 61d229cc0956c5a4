#include "apps/cli/sim.hpp"

#include <csignal>

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "engine/save.hpp"
#include "support/battles.hpp"
#include "support/sim.hpp"

namespace sortie::testing {
namespace {

using Json = nlohmann::json;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

class Sim : public ::testing::Test {
protected:
    ScratchFolder folder;
    std::string chain = folder.write("chain.toml", chain_pack);
};

TEST_F(Sim, CountsWhatTheRulesSayHappens) {
    Json json = sim_json(chain, 10);
    EXPECT_EQ(json["games"], 10);
    EXPECT_EQ(json["wins"], 10);
    EXPECT_EQ(json["invariant_failures"], 0);
    EXPECT_EQ(json["distinct"], 1);
    EXPECT_NEAR(json["interval"][0].get<double>(), 10 / (10 + 1.96 * 1.96), 1e-4);
    EXPECT_EQ(json["won_on_turn"], Json({{"1", 10}}));
    for (Json deeds : {json["units"]["squad"]["hero"], json["abilities"]["squad"]["punch"]}) {
        EXPECT_EQ(deeds["attacks"], 10);
        EXPECT_EQ(deeds["damage"], 50);
        EXPECT_EQ(deeds["kills"], 20);
    }
    EXPECT_EQ(json["deaths"],
              Json::parse(R"({"enemy": {"explosion": 20}, "neutral": {"bump": 10}})"));
    EXPECT_THAT(run_sim(chain, 10).output, HasSubstr("Only 1 of the 10 games was distinct"));
}

TEST_F(Sim, AKillIsTheAttackersThoughATraitAnswersBeforeTheDeath) {
    const std::string pack =
        replaced(chain_pack, "brute = { hp = 4,", R"(brute = { traits = ["roar"], hp = 4,)") +
        R"([traits.roar]
triggers = [{ on = "damaged", instant = true, effects = [{ do = "say", text = "Ow" }] }]
)";
    Json json = sim_json(folder.write("roar.toml", replaced(replaced(pack, "hp = 4", "hp = 1"),
                                                            R"(, push = "forward")", "")),
                         1);
    EXPECT_EQ(json["abilities"]["squad"]["punch"]["kills"], 1);
    EXPECT_EQ(json["abilities"]["enemy"]["roar"]["friendly_kills"], 0);
}

TEST_F(Sim, AFallCostsAllThatIsLeft) {
    Json json = sim_json(
        chain, 1,
        {"--set", "encounters.row.map=..O..\n#####", "--set", "encounters.row.pieces.keg.at=e1"});
    EXPECT_EQ(json["deaths"]["enemy"], Json({{"fall", 1}}));
    EXPECT_EQ(json["units"]["squad"]["hero"]["damage"], 4);
}

TEST_F(Sim, ThreadsChangeNoByteAndTheSeedDoes) {
    for (const char* pack : {"convoy", "quarry-beacon"}) {
        const auto run = [&](const char* threads, const char* seed) {
            const Finished done = run_sim(
                pack, 25,
                {"--json", "--threads", threads, "--seed", seed, "--csv", folder.path("games")});
            EXPECT_EQ(done.status, 0);
            EXPECT_EQ(split_lines(trimmed(read_file(folder.path("games")))).size(), 26U);
            return std::pair(done.output, read_file(folder.path("games")));
        };
        const auto alone = run("1", "0");
        EXPECT_EQ(run("5", "0"), alone);
        EXPECT_NE(Json::parse(run("1", "1").first)["digest"], Json::parse(alone.first)["digest"]);
    }
}

TEST_F(Sim, GreedyBeatsRandomAndVariesItsGames) {
    Json greedy = sim_json("convoy", 30);
    EXPECT_GT(greedy["interval"][0], sim_json("convoy", 30, {"--bot", "random"})["interval"][1]);
    EXPECT_GT(greedy["distinct"], 15);
    EXPECT_EQ(sim_json("convoy", 2, {"--encounter", "Powder-Keg"})["encounters"].size(), 1U);
}

TEST_F(Sim, ASweepTriesEachValue) {
    Json json = sim_json(chain, 4, {"--sweep", "units.barrel.explode=1..3"});
    std::vector<int> wins;
    for (const Json& value : json["values"]) wins.push_back(value["wins"]);
    EXPECT_THAT(wins, ::testing::ElementsAre(0, 4, 4));
    EXPECT_EQ(json["values"][1]["comparison"]["better"], 4);
    EXPECT_NEAR(json["values"][1]["comparison"]["p_value"].get<double>(), 2.0 / 16, 1e-12);
}

TEST_F(Sim, FromNoWinsToAllIsMoreThanNoiseThoughEveryGameIsTheSame) {
    Json json = sim_json(chain, 200, {"--sweep", "units.barrel.explode=1,2"});
    EXPECT_EQ(json["values"][0]["distinct"], 1);
    EXPECT_NEAR(json["values"][0]["interval"][1].get<double>(), 3.841459 / 203.841459, 1e-6);
    EXPECT_EQ(json["values"][1]["comparison"]["significant"], true);
}

TEST_F(Sim, HpIsComparedOnlyWhereBothPacksAreWon) {
    // `me` cannot act. With 9 HP it outlasts three bites; with 1 it is lost on turn 1.
    const std::string tough = folder.write(
        "tough.toml",
        replaced(replaced(replaced(chain_pack, R"(hp = 2, abilities = ["punch"])", "hp = 9"),
                          "damage = 9", "damage = 1"),
                 "opening_plan", "turns = 3\nopening_plan"));
    const auto against_tough = [&](const char* change) {
        return Arguments{"--set", change, "--against", tough};
    };
    EXPECT_THAT(run_sim(tough, 20, against_tough("units.hero.hp=1")).output,
                AllOf(HasSubstr("This pack is harder"), Not(HasSubstr("less HP"))));
    Json lost = sim_json(tough, 20, against_tough("units.hero.hp=1"))["comparison"]["hp_lost"];
    EXPECT_EQ(lost["games"], 0);
    EXPECT_EQ(lost["significant"], false);
    EXPECT_THAT(
        run_sim(tough, 20, against_tough("abilities.bite.damage=2")).output,
        AllOf(HasSubstr("3.00 to 6.00"), HasSubstr("more HP: less in 0 games, and more in 20")));
}

TEST_F(Sim, NoOutputReplacesThePackOrAnOutputOfAnotherKind) {
    const Arguments outputs{"--csv", folder.path("rows"), "--report", folder.path("page")};
    for (int i = 0; i < 2; ++i) ASSERT_EQ(run_sim(chain, 2, outputs).status, 0);
    const std::string shard =
        folder.write("shard", run_sim(chain, 1, {"--shard", "1/1", "--json"}).output);
    const std::string notes = folder.write("notes", read_file(folder.path("rows")) + "total,2\n");
    for (const Arguments& command : std::initializer_list<Arguments>{
             {"sim", chain, "--battles", "1", "--csv", chain},
             {"sim", chain, "--battles", "1", "--report", chain},
             {"sim", chain, "--battles", "1", "--bot-command", "true", "--replay", chain},
             {"sim", chain, "--battles", "1", "--csv", folder.path("page")},
             {"sim", chain, "--battles", "1", "--csv", notes},
             {"sim", chain, "--battles", "1", "--report", folder.path("rows")},
             {"merge", shard, "--report", shard},
             {"puzzle", "--grade", "easy", "--save", chain}}) {
        const std::string before = read_file(command.back());
        const Finished refused = run_sortie(command);
        EXPECT_EQ(refused.status, 1) << command.back();
        EXPECT_THAT(refused.errors, HasSubstr("cannot write over"));
        EXPECT_EQ(read_file(command.back()), before);
    }
    EXPECT_THAT(
        run_sim(chain, 1, {"--csv", folder.path("new"), "--report", folder.path("./new")}).errors,
        HasSubstr("cannot both go"));
}

TEST_F(Sim, OneThatFailsKeepsTheLastOutputs) {
    Arguments outputs{"--csv", folder.path("rows"), "--report", folder.path("page")};
    ASSERT_EQ(run_sim(chain, 2, outputs).status, 0);
    const std::string before = read_file(folder.path("rows")) + read_file(folder.path("page"));
    outputs.insert(outputs.end(),
                   {"--replay", folder.path("replay"), "--threads", "1", "--bot-command", "true"});
    EXPECT_EQ(run_sim(chain, 2, outputs).status, 1);
    EXPECT_THAT(folder.names(), UnorderedElementsAre("chain.toml", "rows", "page", "replay"));

    outputs.back() = R"(read line; echo '{"action":"attack me punch east"}')";
    EXPECT_THAT(run_sim(chain, 2, outputs).output, HasSubstr("1 of 2 battles"));
    EXPECT_EQ(read_file(folder.path("rows")) + read_file(folder.path("page")), before);
    EXPECT_EQ(split_lines(trimmed(read_file(folder.path("rows.partial")))).size(), 2U);
    EXPECT_THAT(read_file(folder.path("page.partial")), HasSubstr("Stopped early"));
}

TEST_F(Sim, NoGamesGiveNoVerdict) {
    EXPECT_THAT(
        run_sim(chain, 1, {"--against", chain, "--shard", "1/2"}).output,
        AllOf(HasSubstr("0 of 1 battle"), Not(HasSubstr("noise: no")), Not(HasSubstr("(p = "))));
}

TEST_F(Sim, TheShardsTablesJoinEndToEnd) {
    for (const int battles : {7, 2}) {
        ASSERT_EQ(run_sim(chain, battles, {"--csv", folder.path("whole")}).status, 0);
        std::string joined;
        for (const std::string part : {"1", "2", "3", "4"}) {
            ASSERT_EQ(run_sim(chain, battles, {"--shard", part + "/4", "--csv", folder.path(part)})
                          .status,
                      0);
            joined += read_file(folder.path(part));
        }
        EXPECT_EQ(joined, read_file(folder.path("whole")));
    }
}

TEST_F(Sim, APackIsNoDifferentFromItselfAndAMuchHarderOneIs) {
    Json same = sim_json("convoy", 30, {"--bot", "random", "--against", "convoy"});
    EXPECT_EQ(same["comparison"]["significant"], false);
    EXPECT_EQ(same["comparison"]["hp_lost"]["distinct"], 0);
    EXPECT_THAT(run_sim("convoy", 3, {"--against", "convoy"}).output,
                HasSubstr("More than noise: no"));
    EXPECT_THAT(
        run_sim("quarry-beacon", 40, {"--set", "units.guard.hp=9", "--against", "quarry-beacon"})
            .output,
        HasSubstr("More than noise: yes. This pack is harder"));
    EXPECT_THAT(run_sim("convoy", 3, {"--against", "quarry-beacon"}).errors, HasSubstr("ruleset"));
    EXPECT_THAT(run_sim("convoy", 3, {"--against", chain}).errors, HasSubstr("dry-gulch"));
}

TEST_F(Sim, FairTurnsAreCountedAndAWrittenOpeningCannotBeMended) {
    Arguments unfair{"--set", "fair_turns=true",       "--set", "units.barrel.explode=1",
                     "--set", "encounters.row.turns=1"};
    EXPECT_EQ(sim_json(chain, 3, unfair)["fair_turns"]["unmended"], 3);
    EXPECT_THAT(run_sim(chain, 3, unfair).output, HasSubstr("Turn 1 of Row could not be mended"));

    const std::string planned = folder.write(
        "planned.toml", replaced(replaced(chain_pack, "opening_plan = false", ""),
                                 R"(, intent = { ability = "bite", dir = "west" })", ""));
    Json json = sim_json(planned, 3, unfair);
    EXPECT_EQ(json["fair_turns"],
              Json({{"turns", 3}, {"mended", 3}, {"replans", 3}, {"doubted", 0}, {"unmended", 0}}));
    EXPECT_EQ(json["wins"], 3);
}

TEST_F(Sim, NamesStayTextInThePageAndTheSpreadsheet) {
    const std::string name = R"('=1+1;@A1,"<script>&')";
    std::string pack = chain_pack;
    for (const char* old : {"\"Chain\"", "\"Hero\"", "\"Row\""}) pack = replaced(pack, old, name);
    const std::string path =
        folder.write("names.toml", replaced(pack, "encounters.row", "encounters.-row"));
    ASSERT_EQ(
        run_sim(path, 1, {"--report", folder.path("page"), "--csv", folder.path("rows")}).status,
        0);
    EXPECT_THAT(read_file(folder.path("page")),
                AllOf(HasSubstr("&#34;&#60;script&#62;&#38;"), HasSubstr("<svg"),
                      Not(HasSubstr("<script")), Not(HasSubstr("://")), Not(HasSubstr("src="))));
    const std::string field = R"("'=1+1;'@A1,""<script>&")";
    EXPECT_THAT(read_file(folder.path("rows")),
                HasSubstr("\n1," + field + ",'-row," + field + ","));
}

TEST_F(Sim, CtrlCPrintsTheGamesThatFinished) {
    const std::string rows = folder.path("rows");
    Process sim({program(), "sim", chain, "--battles", "1000000000", "--json", "--csv", rows});
    wait_until("some games", [&] { return sim.errors().find(" left") != std::string::npos; });
    sim.send_signal(SIGINT);
    EXPECT_EQ(sim.wait(), 130);
    Json json = Json::parse(sim.output());
    EXPECT_EQ(json["complete"], false);
    EXPECT_EQ(json["games"], split_lines(trimmed(read_file(rows))).size() - 1);
}

TEST_F(Sim, ABrokenInvariantSavesAReplayAndIsAFault) {
    lab::ExperimentRequest request;
    request.pack = chain;
    request.battles = 2;
    grid::GridPack pack = *load_pack(chain)->as<grid::GridPack>();
    // No pack can say this: the last reinforcement is no enemy, so the battle goes on without one.
    pack.encounters[0].reinforcements = {
        {"late", UnitId(1), grid::Side::neutral, {3, 0}, {}, {}, 2}};
    const auto experiment = lab::prepare(request, nullptr, pack);

    cli::SimOptions options;
    options.replay = folder.path("replay.json");
    ::testing::internal::CaptureStderr();
    EXPECT_EQ(cli::sim(*experiment, options), cli::Exit::fault);
    EXPECT_THAT(::testing::internal::GetCapturedStderr(),
                AllOf(HasSubstr("in game 1 (row"),
                      HasSubstr("on 'muster', the battle goes on without enemies")));
    const auto replay = load_battle(*options.replay);
    ASSERT_TRUE(replay) << replay.error().message;
    EXPECT_EQ(replay->battle->step_count(), 1U);
}

TEST_F(Sim, RefusesBeforePlaying) {
    for (const Arguments& wrong :
         std::initializer_list<Arguments>{{"--bot", "clever"},
                                          {"--threads", "0"},
                                          {"--shard", "0/2"},
                                          {"--shard", "3/2"},
                                          {"--shard", "2"},
                                          {"--set", "units.hero.hp"},
                                          {"--set", "units.hero.hp=0"},
                                          {"--sweep", "units.hero.hp=0..2"},
                                          {"--bot", "greedy", "--bot-command", "cat"},
                                          {"--sweep", "ai.kill=1..2", "--against", "convoy"}}) {
        const Finished refused = run_sim(chain, 1, wrong);
        EXPECT_EQ(refused.status, 2) << wrong[1];
        EXPECT_EQ(refused.output, "");
    }
    EXPECT_EQ(run_sim(chain, 0).status, 2);
    for (const Arguments& faulty :
         std::initializer_list<Arguments>{{"--encounter", "nowhere"},
                                          {"--report", folder.path("no/page")},
                                          {"--csv", folder.path()}})
        EXPECT_EQ(run_sim(chain, 1'000'000'000, faulty).status, 1) << faulty[0];
}

}  // namespace
}  // namespace sortie::testing
