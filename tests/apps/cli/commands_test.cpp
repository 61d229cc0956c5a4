#include <gmock/gmock.h>

#include "support/process.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr const char* winning_game =
    "move scout 6 6\nmove scout 10 6\nend\nshoot scout guard\nshoot scout guard\nend\n";

TEST(Commands, EachHasHelpWithExamples) {
    for (const Arguments& arguments : std::initializer_list<Arguments>{{"--help"},
                                                                       {"play", "--help"},
                                                                       {"new", "--help"},
                                                                       {"check", "--help"},
                                                                       {"serve", "--help"},
                                                                       {"solve", "--help"},
                                                                       {"sim", "--help"},
                                                                       {"merge", "--help"},
                                                                       {"replay", "--help"}}) {
        const Finished help = run_sortie(arguments);
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.output, HasSubstr("Example"));
    }
    EXPECT_THAT(run_sortie({"--version"}).output,
                ::testing::MatchesRegex("sortie [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    EXPECT_THAT(run_sortie({"--licences"}).output, HasSubstr("MIT License"));
}

TEST(Commands, ASolvedTurnCanBePlayedAndTheNextSolvedFromItsSave) {
    const ScratchFolder folder;
    const std::string save = folder.path("battle.json");
    const Finished first = run_sortie({"solve", "quarry-beacon", "quarry-beacon"});
    EXPECT_THAT(first.output, HasSubstr("not proven"));
    EXPECT_EQ(run_sortie({"play", "quarry-beacon", "--text", "--save", save}, first.output).errors,
              "");
    EXPECT_THAT(run_sortie({"solve", "--load", save}).output,
                AllOf(StartsWith("shoot scout guard\nshoot scout guard\nend\n"),
                      HasSubstr("outcome blue")));
    EXPECT_THAT(run_sortie({"solve", "convoy", "powder-keg", "--seed", "7"}).output,
                HasSubstr("Proven best"));
}

TEST(Commands, AWrongCommandLineExitsWithTwo) {
    for (const Arguments& arguments :
         std::initializer_list<Arguments>{{"chekc"},
                                          {"--fast"},
                                          {"new"},
                                          {"check"},
                                          {"play"},
                                          {"replay"},
                                          {"serve", "now"},
                                          {"solve"},
                                          {"solve", "convoy", "--nodes", "0"},
                                          {"merge"},
                                          {"play", "convoy", "--seed", "-1"},
                                          {"play", "convoy", "--seed", "x"},
                                          {"play", "convoy", "--load", "save.json"}}) {
        const Finished run = run_sortie(arguments);
        EXPECT_EQ(run.status, 2) << arguments.back();
        EXPECT_EQ(run.output, "");
        EXPECT_THAT(run.errors, StartsWith("sortie: error: "));
    }
    EXPECT_THAT(run_sortie({"chekc", "convoy"}).errors, HasSubstr("did you mean 'check'?"));
}

TEST(Commands, CheckExitsWithOneForAFaultOrAFailedCheck) {
    const ScratchFolder folder;
    const std::string pack = read_file(test_file("frozen/format-1/grid.toml"));
    EXPECT_EQ(run_sortie({"check", folder.write("good.toml", pack)}).status, 0);

    const Finished fault =
        run_sortie({"check", folder.write("bad.toml", "format = 1\nruleset = 3")});
    EXPECT_EQ(fault.status, 1);
    EXPECT_EQ(fault.output, "");
    EXPECT_THAT(fault.errors, StartsWith(folder.path("bad.toml") + ":2:11: error: "));

    const Finished failed =
        run_sortie({"check", folder.write("wrong.toml", replaced(pack, "load hp 3", "load hp 4"))});
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.output, HasSubstr("FAIL pushed-aside"));
    EXPECT_THAT(failed.errors, HasSubstr("'expect load hp 4': expected 4, actual 3"));
}

TEST(Commands, ABattleInTheTerminalIsSavedAndReplayed) {
    const ScratchFolder folder;
    const std::string save = folder.path("save.json");
    const Finished game =
        run_sortie({"play", "quarry-beacon", "--text", "--save", save}, winning_game);
    EXPECT_EQ(game.status, 0);
    EXPECT_THAT(game.output, AllOf(HasSubstr("guard moves to (12, 6)"), HasSubstr("blue wins")));
    EXPECT_THAT(run_sortie({"replay", save}).output,
                AllOf(HasSubstr("Every hash matches"), HasSubstr("outcome blue")));
    EXPECT_THAT(run_sortie({"play", "--load", save, "--text"}).output, HasSubstr("blue 1, red 0"));

    const Finished damaged = run_sortie(
        {"replay", folder.write("damaged.json", replaced(read_file(save), "10 6", "10 7"))});
    EXPECT_EQ(damaged.status, 1);
    EXPECT_THAT(damaged.errors, HasSubstr("damaged"));
}

TEST(Commands, TheTerminalDrawsIntentsAndTakesEveryCommand) {
    const Finished game = run_sortie(
        {"play", test_file("frozen/format-1/grid.toml"), "--text"},
        "help\nmove ram h8\npreview end\nmove ram c4\nundo\nrestart\nquit\nmove ram b5\n");
    EXPECT_EQ(game.status, 0);
    EXPECT_THAT(game.output,
                AllOf(HasSubstr("attack 1: lob south 3, lands on d7 (load)"), HasSubstr("load!1"),
                      HasSubstr("attack ID ABILITY DIR"), HasSubstr("load loses 1 HP"),
                      HasSubstr("ram moves to c4"), ::testing::Not(HasSubstr("moves to b5"))));
    EXPECT_THAT(game.errors, ::testing::MatchesRegex("Refused \\(too-far\\): [^\n]*\n"));
}

TEST(Commands, WithNoDisplayTheGameSaysSoAndPlaysInTheTerminal) {
    const Finished game = run_sortie({}, "quarry-beacon\n" + std::string(winning_game));
    EXPECT_EQ(game.status, 0);
    EXPECT_THAT(game.errors, HasSubstr("plays in the terminal"));
    EXPECT_THAT(game.output, HasSubstr("blue wins"));
}

TEST(Commands, ServeExitsWithZeroAfterBadLines) {
    const Finished server = run_sortie({"serve"}, "nonsense\n");
    EXPECT_EQ(server.status, 0);
    EXPECT_THAT(server.output, StartsWith(R"({"ok":false,"code":"bad-json")"));
}

}  // namespace
}  // namespace sortie::testing
