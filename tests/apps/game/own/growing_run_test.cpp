#include "apps/game/own/own_game.hpp"
#include "engine/pack_files.hpp"
#include "run/view/records.hpp"
#include "support/runs.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class GrowingRunInWindow : public OwnPack {
protected:
    GrowingRunInWindow() { start(growing_run_pack()); }

    /// Opens a run in which every battle so far was sat out.
    run::Run open_after(const std::vector<std::string>& actions) const {
        run::Run run = run::new_run(app(), run::world_of(app().packs().front()), {}, {}, 0);
        play(run, actions);
        app().start_run(run);
        player().settle();
        return run;
    }
};

TEST_F(GrowingRunInWindow, AConversationComesLineByLineAndADoubleClickChoosesNothing) {
    open_after({"go 1a", "end", "end", "end", "go 2a"});
    EXPECT_THAT(words(), HasSubstr("The Hermit"));
    std::vector<std::string> lines;
    for (const platform::Mark& mark : marks()) lines.push_back(mark.text);
    EXPECT_THAT(lines, ::testing::IsSupersetOf({"Go away.", "Or stay."}));
    EXPECT_FALSE(player().sees("Pay him"));

    const ui::Vec2 at = player().area_of("Go on").centre();
    for (int i = 0; i < 2; ++i) app().handle(platform::Clicked{at});
    player().settle();
    EXPECT_THAT(words(), HasSubstr("25%: +10 gold."));
    click({"Pay him"});
    EXPECT_THAT(words(), HasSubstr("He bites the coin."));
    click({"Go on"});
    EXPECT_THAT(words(), HasSubstr("Needs six torches."));
    click({"Take the stone", "Take it"});
    EXPECT_TRUE(player().sees("whetstone"));
}

TEST_F(GrowingRunInWindow, AWinUnlocksWhatItShouldAndIsListedOnce) {
    click({"New run", "cursed", "Set out"});
    EXPECT_THAT(words(), HasSubstr("Locked until you earn home. Win a run."));
    const auto world = run::world_of(app().packs().front());
    EXPECT_EQ(run::new_run(app(), world, {}, {}, 0).journey().locked.size(), 1U);

    const run::Run won =
        open_after({"go 1a", "end", "end", "end", "go 2a", "choose 2", "go 3a", "end", "end", "end",
                    "choose 1", "choose 1", "leave", "go 4a", "end", "end", "end"});
    app().start_run(won);
    player().settle();
    EXPECT_THAT(words(), HasSubstr("ace and mate came all the way."));
    EXPECT_THAT(run::new_run(app(), world, {}, {}, 0).journey().locked, ::testing::IsEmpty());
    click({"New run", "Records"});
    EXPECT_THAT(words(), HasSubstr("1 of 2 earned"));
    EXPECT_THAT(words(), HasSubstr("1 of 1 won"));
    click({"Back", "cursed", "Set out"});
    EXPECT_TRUE(player().sees("thick-hides"));
}

TEST_F(GrowingRunInWindow, TheHistorySaysWhyARunWasLost) {
    start(replaced(growing_run_pack(), "start = 5", "start = 2"));
    open_after({"go 1a", "end", "end", "end", "go 2a"});
    ASSERT_EQ(app().past_runs().size(), 1U);
    EXPECT_EQ(app().past_runs()[0].story,
              "It ended at Hermitage, in only. The last torch went out.");
}

TEST_F(HiddenGame, AShippedGameWithALogoIsAGameOfItsOwnAndKeepsItsLookInASave) {
    ASSERT_EQ(app().guests().size(), 1U);
    const Pack guest = app().guests().front();
    click({"Play " + guest->title()});
    EXPECT_TRUE(platform::has_image("title/own-logo"));
    click({"New run", "Set out"});
    for (const char* word : {"Convoy", "convoy", "scrap", "cargo", "Repair", "drive"})
        EXPECT_THAT(words(), Not(HasSubstr(word)));
    EXPECT_EQ(app().link_in(guest->title(), "seed=1"),
              "game=" + folded(guest->title()) + "&seed=1");

    app().visit(nullptr);
    player().settle();
    EXPECT_FALSE(platform::has_image("title/own-logo"));
    app().start_run(run::new_run(app(), run::world_of(guest), {}, {}, 1));
    player().settle();
    EXPECT_TRUE(app().is_guest());
    open(convoy("dry-gulch"));
    EXPECT_FALSE(app().is_guest());
    open(*open_battle(guest, std::nullopt, 0));
    EXPECT_TRUE(app().is_guest());
}

}  // namespace
}  // namespace sortie::testing
