#include "support/runs.hpp"

#include <gmock/gmock.h>

#include "support/sim.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

Finished sim_runs(const std::string& pack, int runs, const Arguments& more = {}) {
    Arguments arguments{"sim", pack, "--runs", std::to_string(runs)};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run_sortie(arguments);
}

TEST(TextRun, IsKeptInTheDataFolderAndContinuesInMidBattle) {
    const ScratchFolder home;
    const auto sit = [&](Arguments arguments, const std::string& input) {
        arguments.insert(arguments.begin(),
                         {"env", "XDG_DATA_HOME=" + home.path(), program(), "play", "--text"});
        Process game(arguments, input);
        const int status = game.wait();
        return Finished{status, game.output(), game.errors()};
    };
    EXPECT_THAT(sit({"--continue"}, "").errors, HasSubstr("there is no saved run"));
    const Finished first =
        sit({short_run_pack(), "--run", "--seed", "0"}, "go 1a\nend\nattack mate blast\nrestart\n");
    EXPECT_EQ(first.status, 0);
    EXPECT_THAT(first.output, AllOf(HasSubstr("protect; 3 scrap, +2 to lose no cargo HP"),
                                    HasSubstr("Deployment")));
    EXPECT_THAT(first.errors, HasSubstr("Refused (no-restart)"));

    const Finished second =
        sit({"--continue"},
            "undo\nend\nend\ngo 2a\nchoose 3\ngo 3a\nchoose 2\ngo 4a\nend\nend\nend\nleave\ngo "
            "5a\nbuy plate ace\nleave\ngo 6a\nend\nend\nend\nsave " +
                home.path("won.json"));
    EXPECT_EQ(second.errors, "");
    EXPECT_THAT(second.output, AllOf(HasSubstr("You earn 5 scrap: 3 pay, +2 in bonuses."),
                                     HasSubstr("The run is won. Play it again with --seed 0.")));
    EXPECT_THAT(run_sortie({"replay", home.path("won.json")}).output, HasSubstr("stage won"));
    EXPECT_THAT(sit({"--continue"}, "").errors, HasSubstr("there is no saved run"));
}

TEST(TextRun, ContinuesByItsPackButNotByAnother) {
    const ScratchFolder home;
    const auto sit = [&](Arguments arguments, const std::string& input) {
        arguments.insert(arguments.begin(),
                         {"env", "XDG_DATA_HOME=" + home.path(), program(), "play", "--text"});
        Process game(arguments, input);
        game.wait();
        return game.output() + game.errors();
    };
    sit({short_run_pack(), "--run"}, "go 1a\n");
    EXPECT_THAT(sit({short_run_pack(), "--continue"}, ""), HasSubstr("Deployment"));
    const std::string other =
        home.write("other.toml", replaced(read_file(short_run_pack()), "Short Run", "Other"));
    EXPECT_THAT(sit({other, "--continue"}, ""), HasSubstr("there is no saved run"));
}

TEST(TextRun, DoesNotStartInAFileThatCannotBeWritten) {
    const Finished game = run_sortie(
        {"play", short_run_pack(), "--run", "--text", "--save", "/no/such/folder/run.json"},
        "go 1a\nend\n");
    EXPECT_THAT(game.errors, HasSubstr("cannot write '/no/such/folder/run.json'"));
    EXPECT_EQ(game.output, "");
    EXPECT_EQ(game.status, 1);
}

TEST(SimRuns, CountsWhatCanBeWorkedOutByHand) {
    // The rats never attack, and `mate` can blast nothing but its own side.
    const auto json = nlohmann::json::parse(sim_runs(short_run_pack(), 8, {"--json"}).output);
    EXPECT_EQ(json["games"], 8);
    EXPECT_EQ(json["wins"], 8);
    EXPECT_EQ(json["invariant_failures"], 0);
    EXPECT_EQ(json["difficulty"], "soft");
    EXPECT_EQ(json["squads"][0]["id"], "pair");
    EXPECT_EQ(json["layouts"]["lane"]["battles"], 3 * 8);
    const auto& plate = json["wares"]["plate"];
    EXPECT_EQ(plate["bought"].get<int>() + plate["passed"].get<int>(), 8);
}

TEST(SimRuns, GivesTheSameBytesOnAnyThreadsAndFromShards) {
    const ScratchFolder folder;
    const std::string whole = sim_runs("convoy", 3, {"--json", "--threads", "1"}).output;
    EXPECT_EQ(nlohmann::json::parse(whole)["invariant_failures"], 0);
    const auto shard = [&](const std::string& part) {
        return folder.write(
            part.substr(0, 1),
            sim_runs("convoy", 3, {"--json", "--threads", "2", "--shard", part}).output);
    };
    EXPECT_EQ(
        run_sortie({"merge", shard("2/2"), shard("1/2"), "--json", "--report", folder.path("page")})
            .output,
        whole);
    EXPECT_THAT(read_file(folder.path("page")),
                AllOf(HasSubstr("Win rate by squad"), HasSubstr("3 runs on normal")));
}

TEST(SimRuns, EveryBotKeepsTheInvariants) {
    EXPECT_EQ(sim_runs("convoy", 12, {"--bot", "random", "--difficulty", "hard"}).status, 0);
    EXPECT_EQ(sim_runs(short_run_pack(), 30, {"--bot", "random"}).status, 0);
    EXPECT_EQ(nlohmann::json::parse(
                  sim_runs(short_run_pack(), 2, {"--bot", "solver", "--json"}).output)["wins"],
              2);
}

TEST(SimRuns, WrongRequestsNameTheirCause) {
    EXPECT_EQ(run_sortie({"sim", "convoy"}).status, 2);
    EXPECT_EQ(sim_runs("convoy", 1, {"--battles", "1"}).status, 2);
    EXPECT_EQ(run_sim("convoy", 1, {"--squad", "firewatch"}).status, 2);
    EXPECT_THAT(sim_runs("quarry-beacon", 1).errors, HasSubstr("the pack has no run"));
    EXPECT_THAT(sim_runs("convoy", 1, {"--squad", "firewach"}).errors,
                HasSubstr("did you mean 'firewatch'"));
}

}  // namespace
}  // namespace sortie::testing
