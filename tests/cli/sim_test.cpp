#include "cli/sim.hpp"

#include <csignal>
#include <filesystem>

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "formats/save.hpp"
#include "support/sim.hpp"

namespace sortie::testing {
namespace {

using Json = nlohmann::json;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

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
    EXPECT_NEAR(json["interval"][0].get<double>(), 1 / (1 + 1.96 * 1.96), 1e-4);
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
    EXPECT_EQ(json["values"][1]["comparison"]["significant"], false) << "one game, four times";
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
    wait_until("some games", [&] {
        return std::filesystem::exists(rows) && std::filesystem::file_size(rows) > 1'000;
    });
    sim.send_signal(SIGINT);
    EXPECT_EQ(sim.wait(), 130);
    Json json = Json::parse(sim.output());
    EXPECT_EQ(json["complete"], false);
    EXPECT_EQ(json["games"], split_lines(trimmed(read_file(rows))).size() - 1);
}

TEST_F(Sim, ABrokenInvariantSavesAReplayAndIsAFault) {
    lab::Brief brief;
    brief.pack = chain;
    brief.battles = 2;
    auto experiment = lab::prepare(brief);
    // No pack can say this: the last reinforcement is no enemy, so the battle goes on without one.
    std::get<0>(experiment->scenarios).all[0][0].setup.reinforcements = {
        {"late", UnitId(1), grid::Side::neutral, {3, 0}, {}, {}, 2}};

    cli::SimOptions options;
    options.replay = folder.path("replay.json");
    ::testing::internal::CaptureStderr();
    EXPECT_EQ(cli::sim(*experiment, options), cli::Exit::fault);
    EXPECT_THAT(::testing::internal::GetCapturedStderr(),
                AllOf(HasSubstr("in game 1 (row"),
                      HasSubstr("on 'muster', the battle goes on without enemies")));
    const auto replay = formats::load_battle(*options.replay);
    ASSERT_TRUE(replay) << replay.error().message;
    EXPECT_EQ(std::get<0>(replay->battle).steps().size(), 1U);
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
