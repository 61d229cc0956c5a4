#include <filesystem>

#include <gmock/gmock.h>

#include "editor/draft/draft.hpp"
#include "engine/identity.hpp"
#include "run/format/opening.hpp"
#include "run/format/save.hpp"
#include "support/process.hpp"

namespace sortie::testing {
namespace {

namespace fs = std::filesystem;

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string frozen_grid() { return read_file(test_file("frozen/format-1/grid.toml")); }

std::string game_id_at(const std::string& pack) {
    return game_id(*find_pack(pack), *load_pack(pack));
}

TEST(New, ACopyOfEachShippedPackChecksAsTheOriginalDoes) {
    for (const char* name : {"quarry-beacon", "convoy", "frontier", "barrow"}) {
        const ScratchFolder folder;
        const std::string copy = folder.path("jeux d'été/night-raid");
        EXPECT_THAT(run_sortie({"new", copy, "--from", name}).output, HasSubstr("'Night Raid'"));
        const Finished check = run_sortie({"check", copy});
        EXPECT_EQ(check.errors, "");
        EXPECT_THAT(check.output, AllOf(HasSubstr("is valid"), run_sortie({"check", name}).output));
    }
}

TEST(New, GivesAWholeRunInUnder150CommentedLinesByDefault) {
    const ScratchFolder folder;
    ASSERT_EQ(run_sortie({"new", folder.path("game")}).status, 0);
    const std::string text = read_file(folder.path("game/pack.toml"));
    EXPECT_LT(split_lines(text).size(), 150U);
    EXPECT_THAT(text, HasSubstr("# wounds_last: "));
    EXPECT_EQ(run_sortie({"check", folder.path("game")}).errors, "");
    EXPECT_THAT(run_sortie({"sim", folder.path("game"), "--runs", "20"}).output,
                HasSubstr("(perk)"));
}

TEST(New, ExplainsEachKeyOnceEvenInACopyOfACopy) {
    const ScratchFolder folder;
    ASSERT_EQ(run_sortie({"new", folder.path("one"), "--from", "quarry-beacon"}).status, 0);
    ASSERT_EQ(run_sortie({"new", folder.path("two"), "--from", folder.path("one")}).status, 0);
    const std::string text = read_file(folder.path("one/pack.toml"));
    EXPECT_THAT(text, ::testing::ContainsRegex("\n# hp: [^\n]*1 to 10000[^\n]*\nhp = 2\n"));
    EXPECT_EQ(text.find("# hp: "), text.rfind("# hp: "));
    EXPECT_EQ(read_file(folder.path("two/pack.toml")),
              replaced(replaced(text, "\"One\"", "\"Two\""), game_id_at(folder.path("one")),
                       game_id_at(folder.path("two"))));
}

TEST(New, GivesEachGameAnIdOfItsOwnThatTravelsWithItAndIsInNoSave) {
    const ScratchFolder folder;
    const std::string first = folder.path("a/my-game");
    const std::string second = folder.path("b/my-game");
    for (const std::string& game : {first, second})
        ASSERT_EQ(run_sortie({"new", game, "--from", "convoy"}).status, 0);
    ASSERT_EQ(run_sortie({"new", folder.path("c/my-game"), "--from", first}).status, 0);
    const std::string id = game_id_at(first);
    EXPECT_NE(id, game_id_at(second));
    EXPECT_NE(id, game_id_at(folder.path("c/my-game")));

    const auto run_in = [](const std::string& pack) {
        return *save_text(*run::open_run(pack, {}, 0));
    };
    EXPECT_EQ(run_in(first), run_in(second));

    folder.write("a/my-game/pack.toml",
                 replaced(read_file(first + "/pack.toml"), "\"My Game\"", "\"Renamed\""));
    fs::rename(first, folder.path("moved"));
    EXPECT_EQ(game_id_at(folder.path("moved")), id);
}

TEST(Identity, APackWithNoIdKeepsTheOneThatItWasReleasedWith) {
    const ScratchFolder folder;
    folder.write("my-game/pack.toml", "format = 1\nruleset = 'grid'\nname = 'My Game'");
    for (const char* path : {"my-game", "my-game/", "my-game/pack.toml"})
        EXPECT_EQ(game_id_at(folder.path(path)), "3bfce716e56045dd");
}

TEST(Check, AFoldersPackTomlMeansTheFolder) {
    const ScratchFolder folder;
    ASSERT_EQ(run_sortie({"new", folder.path("game"), "--from", "frontier"}).status, 0);
    const std::string main_file = folder.path("game/pack.toml");
    EXPECT_THAT(run_sortie({"check", main_file}).output, HasSubstr("with 8 encounters"));
    ASSERT_EQ(run_sortie({"new", folder.path("copy"), "--from", main_file}).status, 0);
    EXPECT_TRUE(fs::exists(folder.path("copy/units.toml")));
    EXPECT_EQ(Draft::open(main_file)->source().files.size(), find_pack("frontier")->files.size());
}

TEST(Check, OtherToolsFilesAndRecordedBattlesAreLeftOutAndNamed) {
    const ScratchFolder folder;
    folder.write("game/pack.toml", frozen_grid());
    const std::string clean = run_sortie({"check", folder.path("game")}).output;
    ASSERT_EQ(
        run_sortie({"play", folder.path("game"), "--text", "--save", folder.path("save")}, "end\n")
            .status,
        0);
    folder.write("game/bug.toml", run_sortie({"replay", folder.path("save"), "--as-check"}).output);
    folder.write("game/pyproject.toml",
                 "[project]\nname = 'bot'\ndescription = 'b'\nversion = '1'");
    folder.write("game/bot/Cargo.toml", "[package]\nname = 'b'\n[lints.rust]\nunused = 'deny'");
    folder.write("game/ruff.toml", "line-length = 99\n[format]\nquote-style = 'single'");
    folder.write("game/wrangler.toml", "name = 'site'\nmain = 'a.js'\nworkers_dev = true");
    const Finished check = run_sortie({"check", folder.path("game")});
    EXPECT_EQ(check.status, 0) << check.errors;
    EXPECT_THAT(check.output, AllOf(HasSubstr("pyproject.toml' is not part of this pack"),
                                    HasSubstr("bug.toml' is not part"), EndsWith(clean)));
    EXPECT_EQ(run_sortie({"check", folder.path("game/bug.toml")}).status, 0);

    ASSERT_EQ(run_sortie({"new", folder.path("copy"), "--from", folder.path("game")}).status, 0);
    EXPECT_EQ(read_file(folder.path("copy/ruff.toml")), read_file(folder.path("game/ruff.toml")));
}

TEST(Check, APacksOwnFileWithASlipIsNeverTakenForAForeignOne) {
    const ScratchFolder folder;
    folder.write("pack.toml", "format = 1\nruleset = 'grid'");
    for (const char* slip :
         {"[unit.rat]\nhp = 1", "[monsters.rat]\nhp = 1\nspeed = 2", "[rat]\nhp = 1",
          "[[units]]\nx = 1", "[units.rat]\nhealth = 1",
          "[notes]\na = 1\nb = 2\n[units.rat]\nhp = 1", "taglin = 'Go'",
          "name = 'Go'\nauthor = 'me'", "[monsters.rat]\nhp = = 1", "hp = 1", "[monsters]",
          "# A recorded battle. Run it with 'sortie check'\n[checks.cut-down]\nseed = 1"}) {
        folder.write("more.toml", slip);
        EXPECT_THAT(run_sortie({"check", folder.path()}).errors, HasSubstr("more.toml:")) << slip;
    }
}

TEST(New, CopiesOtherFilesByteForByteButNoLitterAndNothingFromOutside) {
    const ScratchFolder folder;
    const std::string bytes("\x89PNG\r\n\0\xff", 8);
    folder.write("old/pack.toml", frozen_grid());
    folder.write("old/art/my ram.png", bytes);
    folder.write("old/pack.toml~", "");
    fs::create_symlink(folder.write("outside.txt", "private"), folder.path("old/link.txt"));
    const Finished run = run_sortie({"new", folder.path("copy"), "--from", folder.path("old")});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.errors, HasSubstr("link.txt' is left out"));
    EXPECT_EQ(read_file(folder.path("copy/art/my ram.png")), bytes);
    EXPECT_FALSE(fs::exists(folder.path("copy/pack.toml~")));
    EXPECT_FALSE(fs::exists(folder.path("copy/link.txt")));
}

TEST(New, TakesAFolderThatHoldsOnlyHiddenFilesAndKeepsThem) {
    const ScratchFolder folder;
    for (const char* hidden : {"game/.git/HEAD", "game/.DS_Store"}) folder.write(hidden, "kept");
    EXPECT_EQ(run_sortie({"new", folder.path("game")}).status, 0);
    EXPECT_EQ(run_sortie({"check", folder.path("game")}).status, 0);
    EXPECT_EQ(read_file(folder.path("game/.git/HEAD")), "kept");
}

TEST(New, NeverOverwrites) {
    const ScratchFolder folder;
    const std::string mine = folder.write("game/pack.toml", "mine");
    for (const std::string& target : {folder.path("game"), mine, folder.path("other/../game")}) {
        const Finished run = run_sortie({"new", target});
        EXPECT_EQ(run.status, 1);
        EXPECT_THAT(run.errors, HasSubstr("exists"));
    }
    EXPECT_EQ(read_file(mine), "mine");
    EXPECT_THAT(folder.names(), ElementsAre("game"));
}

TEST(New, MakesNothingFromWhatIsNoSoundPackOrInsideTheOriginal) {
    const ScratchFolder folder;
    const std::string pack = folder.write("pack.toml", frozen_grid());
    const auto errors_from = [&](const std::string& original) {
        return run_sortie({"new", folder.path("copy"), "--from", original}).errors;
    };
    EXPECT_THAT(errors_from("convyo"), HasSubstr("did you mean 'convoy'?"));
    EXPECT_THAT(errors_from(folder.path()), HasSubstr("as part of itself"));
    folder.write("pack.toml", "format = 1\nruleset = 3");
    EXPECT_THAT(errors_from(pack), StartsWith(pack + ":2:11: error: "));
    EXPECT_THAT(folder.names(), ElementsAre("pack.toml"));
}

TEST(Faults, EveryCommandShowsTheLineAndACaret) {
    const ScratchFolder folder;
    const std::string pack = folder.write("a: b.toml",
                                          "\xef\xbb\xbf"
                                          "format = 1\r\nruleset = 3\r\n");
    for (const Arguments& command : {Arguments{"check", pack}, Arguments{"play", pack, "--text"},
                                     Arguments{"sim", pack, "--battles", "1"}}) {
        EXPECT_THAT(run_sortie(command).errors,
                    EndsWith("\n    2 | ruleset = 3\n      |           ^\n"))
            << command[0];
    }
}

TEST(Faults, AWarningDoesNotFailTheCheck) {
    const ScratchFolder folder;
    const std::string pack =
        folder.write("a.toml", "format = 1\nruleset = 'grid'\n[units.a]\nhp = 1");
    const Finished run = run_sortie({"check", pack});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.errors, AllOf(StartsWith(pack + ":3:8: warning: the unit 'a' is never used"),
                                  EndsWith("| [units.a]\n      |        ^\n")));
}

TEST(TypedActions, PlayTheSameFromAFileAsAnyEditorSavesIt) {
    const auto played = [](const std::string& input) {
        const Finished game = run_sortie({"play", "quarry-beacon", "--text"}, input);
        return game.errors + game.output;
    };
    const std::string expected = played("move scout 6 6\nend\n");
    ASSERT_THAT(expected, HasSubstr("guard moves to (12, 6)"));
    for (const char* input : {"move\u00a0scout 6 6\r\nend\r\n", "\ufeffmove scout 6 6\rend"})
        EXPECT_EQ(played(input), expected);
    EXPECT_THAT(played(std::string("\xff\xfe"
                                   "e\0n\0d\0",
                                   8)),
                HasSubstr("pick the encoding UTF-8"));
}

TEST(TypedActions, APathToSaveToMayBeInQuotes) {
    const ScratchFolder folder;
    run_sortie({"play", "quarry-beacon", "--text"}, "SAVE \"" + folder.path("mon été.json") + "\"");
    EXPECT_THAT(folder.names(), ElementsAre("mon été.json"));
}

TEST(AsCheck, ABattleWithRulesOfItsOwnKeepsAllThatTheyName) {
    for (const auto& [pack, board] :
         {std::pair{"barrow", "audience"}, {"convoy", "bore-hole"}, {"convoy", "dredge-pool"}}) {
        const ScratchFolder folder;
        const std::string save = folder.path("save.json");
        ASSERT_EQ(run_sortie({"play", pack, board, "--text", "--save", save}, "end\nend\n").status,
                  0);
        const std::string text = run_sortie({"replay", save, "--as-check"}).output;
        EXPECT_THAT(run_sortie({"check", folder.write("bug.toml", text)}).output,
                    HasSubstr("1 of 1 checks passed"))
            << board;
    }
}

TEST(AsCheck, ASaveOfEitherRulesetBecomesAPackThatPasses) {
    for (const char* name : {"convoy", "quarry-beacon"}) {
        const ScratchFolder folder;
        const std::string save = folder.path("save.json");
        ASSERT_EQ(run_sortie({"play", name, "--text", "--save", save}, "end\n").status, 0);
        const Finished replay = run_sortie({"replay", save, "--as-check"});
        EXPECT_THAT(replay.output, HasSubstr("\nend\nreply "));
        const Finished check = run_sortie({"check", folder.write("bug.toml", replay.output)});
        EXPECT_EQ(check.errors, "");
        EXPECT_THAT(check.output, HasSubstr("1 of 1 checks passed"));
    }
}

}  // namespace
}  // namespace sortie::testing
