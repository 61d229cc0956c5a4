#include "apps/game/hidden_game.hpp"
#include "rulesets/grid/puzzles.hpp"
#include "support/runs.hpp"
#include "support/saves.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// A page that notes what it is asked.
struct NotingPage final : Browser {
    void download(const std::string& /*file_name*/, const std::string& text) override {
        downloaded = text;
    }
    void choose_file() override {}
    void share(const std::string& /*query*/) override {}
    void set_link(const std::string& query) override { link = query; }
    void set_full_screen(bool /*is_on*/) override {}

    std::string downloaded;
    std::string link;
};

class InTheStore : public HiddenGame {
protected:
    InTheStore() { start_again(); }

    void start_again(const std::string& data = "sortie") {
        launch({.profile = {folder.path(data), {platform::is_key_name, platform::is_button_name}},
                .saves = SavedGames(folder.path(data)),
                .browser = &page});
    }
    void set_out_and_drive() const {
        click({"New Convoy run", "Set out", "Stop 1a", "Menu", "Title screen"});
    }

    ScratchFolder folder;
    NotingPage page;
    SavedGames saves{folder.path("sortie")};
};

TEST_F(InTheStore, NewGamesLeaveTheOldOnesListed) {
    set_out_and_drive();
    set_out_and_drive();
    click({"Dry Gulch", "d4", "e4", "Menu", "Title screen", "Powder Keg"});
    start_again();
    ASSERT_TRUE(player().sees("Saved games (3)"));
    click({"Saved games"});
    EXPECT_THAT(words(), AllOf(HasSubstr("Dry Gulch Turn 1 of 4."), HasSubstr("Convoy run:")));

    click({"Delete", "Go back"});
    EXPECT_EQ(saves.list().size(), 3U);
    click({"Delete", "Delete it", "Continue"});
    EXPECT_EQ(saves.list().size(), 2U);
    EXPECT_TRUE(player().sees("Start Battle"));
}

TEST_F(InTheStore, ADeletedGameIsNotOfferedAgain) {
    click({"Dry Gulch", "d4", "e4", "Menu", "Title screen", "Saved games", "Delete", "Delete it",
           "Back"});
    EXPECT_FALSE(player().sees("Back to"));
    EXPECT_THAT(saves.list(), IsEmpty());
}

TEST_F(InTheStore, TheCardOfABattleUnderWayGoesOnWithIt) {
    click({"Dry Gulch", "d4", "e4"});
    start_again();
    click({"Dry Gulch"});
    EXPECT_EQ(kept().steps().size(), 1U);
    EXPECT_EQ(saves.list().size(), 1U);
}

TEST_F(InTheStore, APuzzleComesBackAsAPuzzleWithItsLink) {
    const grid::Puzzle puzzle = *grid::find_puzzle(app().packs().front(), {grid::Grade::easy, 3});
    GridMatch match = grid::match_of(puzzle);
    ASSERT_TRUE(match.act(puzzle.solution.front()));
    open(match);
    start_again();
    EXPECT_EQ(page.link, "");
    app().follow_link("?puzzle=easy-3");
    player().settle();
    EXPECT_EQ(kept().state(), match.state());
    EXPECT_EQ(page.link, "puzzle=easy-3");
    start_again();
    click({"Back to Easy puzzle 3"});
    EXPECT_THAT(words(), HasSubstr("One turn"));
}

TEST_F(InTheStore, ADefeatKeepsItsCauseAndSummaryUntilTheyAreSeen) {
    run::Run run = std::move(*run::open_run(folder.write("doomed.toml", doomed_run_pack()), {}, 0));
    play(run, {"go 1a", "end", "attack mate blast"});
    app().start_run(run);
    start_again();
    click({"See how the run ended"});
    EXPECT_THAT(words(), AllOf(HasSubstr("The last cargo was lost on turn 1"), HasSubstr("SEED")));
    click({"Title screen"});
    EXPECT_THAT(saves.list(), IsEmpty());
}

TEST_F(InTheStore, OpeningASaveLeavesTheBattleUnderWay) {
    click({"Dry Gulch", "d4", "e4"});
    GridlessMatch other = quarry_beacon();
    play(other, {"move scout 6 6"});
    app().open_file(folder.write("other.json", *save_text(other)));
    EXPECT_EQ(state_hash(*app().battle()), state_hash(other));
    EXPECT_EQ(saves.list().size(), 2U);

    app().open_file(folder.write("notes.txt", "milk, eggs"));
    EXPECT_THAT(app().notices().waiting(),
                ElementsAre(::testing::EndsWith("this is not a saved Sortie game.")));
}

TEST_F(InTheStore, ProgressIsDownloadedAndAddedElsewhere) {
    app().complete("here");
    click({"Saves", "Download progress"});
    start_again("elsewhere");
    app().complete("there");
    app().open_file(folder.write("progress.json", page.downloaded));
    start_again("elsewhere");
    EXPECT_TRUE(app().has_completed("here") && app().has_completed("there"));
}

}  // namespace
}  // namespace sortie::testing
