#include "storage/saves/output.hpp"

#include <gmock/gmock.h>

#include "engine/protocol/server.hpp"
#include "run/format/save.hpp"
#include "support/battles.hpp"
#include "support/files.hpp"
#include "support/runs.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

using Actions = std::vector<std::string>;

std::string beacon_after(const Actions& actions) {
    GridlessMatch match = quarry_beacon();
    play(match, actions);
    return *save_text(match);
}

std::string run_after(const Actions& actions, const std::string& difficulty = "soft") {
    run::Run run = short_run(difficulty);
    play(run, actions);
    return *save_text(run);
}

/// `replaced`, or the refusal. Either way the file must be what that says.
std::string writing_over(const std::string& old, Output kind, const std::string& bytes,
                         const std::string& held = "") {
    const ScratchFolder folder;
    const std::string path = folder.write("file", old);
    const auto error = write_output(path, kind, bytes, held);
    EXPECT_EQ(read_file(path), error ? old : bytes);
    return error ? error->message : "replaced";
}

TEST(Outputs, NoKindReplacesAFileOfTheUsersButAnyReplacesAnEmptyOne) {
    for (const Output kind :
         {Output::battle_save, Output::run_save, Output::checkpoint, Output::puzzle, Output::replay,
          Output::csv, Output::report, Output::screenshot}) {
        for (const char* theirs : {"format = 1\nruleset = 'grid'\n", R"({"name": "my-app"})", "\n",
                                   "<!doctype html><html></html>\n", "game,score\n1,2\n"})
            EXPECT_THAT(writing_over(theirs, kind, "new"), HasSubstr("it is not a")) << theirs;
        EXPECT_EQ(writing_over("", kind, "new"), "replaced");
    }
}

TEST(Outputs, ABattleThatIsNotOverGivesWayOnlyToItselfFurtherOn) {
    const std::string old = beacon_after({"move scout 6 6"});
    const auto kind = Output::battle_save;
    EXPECT_EQ(writing_over(old, kind, old), "replaced");
    EXPECT_EQ(writing_over(old, kind, beacon_after({"move scout 6 6", "end"})), "replaced");
    for (const std::string& other : {beacon_after({}), beacon_after({"move scout 5 6", "end"}),
                                     *save_text(convoy("dry-gulch"))})
        EXPECT_THAT(writing_over(old, kind, other), HasSubstr("a battle that is not over"));
    EXPECT_THAT(
        writing_over(*save_text(convoy("dry-gulch", 1)), kind, *save_text(convoy("dry-gulch", 2))),
        HasSubstr("not over"));
    EXPECT_EQ(writing_over(old, kind, beacon_after({}), old), "replaced") << "its own, undone";
}

TEST(Outputs, ABattleThatIsOverGivesWayToABattleButNotToARun) {
    const std::string won = beacon_after({"move scout 6 6", "move scout 10 6", "end",
                                          "shoot scout guard", "shoot scout guard", "end"});
    EXPECT_EQ(writing_over(won, Output::battle_save, beacon_after({})), "replaced");
    EXPECT_THAT(writing_over(won, Output::run_save, run_after({})), HasSubstr("a saved battle"));
    EXPECT_THAT(writing_over(replaced(won, "scout", "scoot"), Output::battle_save, won),
                HasSubstr("cannot be opened"));
}

TEST(Outputs, ARunThatIsNotOverGivesWayOnlyToItselfFurtherOn) {
    const auto kind = Output::run_save;
    EXPECT_EQ(writing_over(run_after({}), kind, run_after({"go 1a"})), "replaced");
    const std::string old = run_after({"go 1a", "end"});
    EXPECT_EQ(writing_over(run_after({"go 1a"}), kind, old), "replaced");
    for (const std::string& other :
         {run_after({}), run_after({"go 1a"}), run_after({"go 1a", "end"}, "stern")})
        EXPECT_THAT(writing_over(old, kind, other), HasSubstr("a run that is not over"));
}

TEST(Outputs, APuzzleGivesWayToAnotherUntilItIsPlayedOn) {
    const ScratchFolder folder;
    const std::string path = folder.path("today.json");
    EXPECT_FALSE(write_marked_save(path, Output::puzzle, convoy("dry-gulch")));
    EXPECT_TRUE(check_output(path, Output::replay));
    EXPECT_FALSE(write_marked_save(path, Output::puzzle, quarry_beacon()));
    EXPECT_FALSE(write_output(path, Output::battle_save, beacon_after({"move scout 6 6"})));
    EXPECT_TRUE(check_output(path, Output::puzzle));
}

TEST(Outputs, AProgramSavesOverAnySaveThatThisVersionReadsAndNothingElse) {
    const ScratchFolder folder;
    Server server;
    server.reply_to(R"({"op":"new","pack":"quarry-beacon"})");
    const auto save_over = [&](const std::string& old) {
        const std::string path = folder.write("file", old);
        std::string reply = server.reply_to(R"({"op":"save","path":")" + path + "\"}");
        EXPECT_EQ(read_file(path), reply == R"({"ok":true})" ? beacon_after({}) : old);
        return reply;
    };
    for (const std::string& save : {beacon_after({"move scout 6 6"}), run_after({})})
        EXPECT_EQ(save_over(save), R"({"ok":true})");
    EXPECT_THAT(save_over("format = 1\nruleset = 'grid'\n"), HasSubstr(R"("code":"file")"));
    EXPECT_THAT(save_over(R"({"sortie":"battle","format":2})"), HasSubstr("newer version"));
}

}  // namespace
}  // namespace sortie::testing
