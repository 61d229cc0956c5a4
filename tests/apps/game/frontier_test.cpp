#include "apps/game/hidden_game.hpp"
#include "engine/bots.hpp"
#include "platform/input.hpp"
#include "rulesets/gridless/view/projection.hpp"
#include "support/arenas.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class InArena : public HiddenGame {
protected:
    /// In an arena that is this wide.
    ui::Vec2 on_screen(ui::Vec2 metres, float width = 20) const {
        const ui::Rect arena = player().area_of("Arena");
        return arena.at(0, 0) + metres * (arena.width / width);
    }

    /// `me` on (8, 6) and an idle `foe` on (14, 6), both points.
    void open_with(const std::string& terrain, const std::string& brain = "idle") const {
        open(arena_battle("arena = [20, 12]\nobjectives = []\nterrain = [" + terrain + R"(]
pieces = [{ id = 'me', unit = 'dot', side = 'blue', at = [8, 6] },
          { id = 'foe', unit = 'dot', side = 'red', at = [14, 6], brain = ')" +
                          brain + "' }]"));
    }

    const gridless::State& state() const { return kept<gridless::Rules>().state(); }
};

constexpr const char* pillar = "{ kind = 'wall', at = [10, 6], radius = 1 }";

TEST_F(InArena, APathShowsItsTrueLengthAndAClickStopsWhereTheMoveRunsOut) {
    open_with(pillar);
    player().point_at(on_screen({12, 6}));
    EXPECT_THAT(words(), HasSubstr("4.52 m: too far"));
    EXPECT_THAT(words(), HasSubstr("Farthest: 4 m"));
    player().click(on_screen({12, 6}));
    // What is left of the last tangent is 4.5113 m less 4.
    EXPECT_NEAR(gridless::in_metres(
                    distance(state().pieces[0].at, {12 * gridless::metre, 6 * gridless::metre})),
                0.5113, 1e-4);
}

TEST_F(InArena, ALongPathIsShownSomeFramesLateAndAClickNeedNotWaitForIt) {
    open(maze_battle(4));
    const ui::Vec2 far = on_screen({56, 28.8F}, 60);
    player().point_at(far);
    EXPECT_TRUE(app().top().is_busy());
    EXPECT_THAT(words(), Not(HasSubstr("Farthest")));
    player().wait(1);
    EXPECT_THAT(words(), HasSubstr("Farthest: 4 m"));
    player().click(far);
    const gridless::Point shown = state().pieces[0].at;
    EXPECT_NE(shown, (gridless::Point{gridless::metre, gridless::metre}));

    open(maze_battle(4));
    player().click(far);
    EXPECT_EQ(state().pieces[0].at, shown);
}

TEST_F(InArena, AFirstTapPlaysNothingThoughItsPathIsLate) {
    open(maze_battle(4));
    const ui::Vec2 far = on_screen({56, 28.8F}, 60);
    app().handle(platform::Tapped{far});
    EXPECT_TRUE(app().top().is_busy());
    player().wait(1);
    EXPECT_TRUE(kept<gridless::Rules>().steps().empty());
    app().handle(platform::Tapped{far});
    EXPECT_EQ(kept<gridless::Rules>().steps().size(), 1U);
}

TEST_F(InArena, AHugeRegionKeepsTheWindowAwakeUntilItIsWhole) {
    open(maze_battle(50));
    marks();  // The first frame asks for it.
    EXPECT_TRUE(app().top().is_busy());
    EXPECT_TRUE(app().top().is_ready());
    player().settle();
    marks();
    EXPECT_FALSE(app().top().is_busy());
}

TEST_F(InArena, AHiddenTargetIsNamedAsSuchAndIsNotShot) {
    open_with(pillar);
    player().point_at("foe");
    EXPECT_THAT(words(), HasSubstr("cannot see"));
    click({"foe"});
    EXPECT_TRUE(kept<gridless::Rules>().steps().empty());
}

TEST_F(InArena, TheRulerMeasuresAndTellsSightAndCostsNothing) {
    open_with(pillar);
    click({"Ruler"});
    player().point_at(on_screen({11, 10}));
    EXPECT_THAT(words(), HasSubstr("5 m In sight"));
    player().point_at("foe");
    EXPECT_THAT(words(), HasSubstr("6 m Out of sight"));
    click({"foe"});
    player().point_at(on_screen({14, 8.5F}));
    EXPECT_THAT(words(), HasSubstr("2.5 m In sight"));
    EXPECT_TRUE(kept<gridless::Rules>().steps().empty());
}

TEST_F(InArena, GoingBackTakesAWaypointOff) {
    open_with("{ kind = 'slow', cost = 3, box = [[9, 5.5], [10, 6.5]] }");
    player().point_at(on_screen({10.4F, 6}));
    EXPECT_THAT(words(), HasSubstr("too far"));
    player().point_at(on_screen({9.2F, 5.1F}));
    player().press(Command::waypoint);
    player().point_at(on_screen({10.4F, 5.1F}));
    EXPECT_THAT(words(), HasSubstr("Click to move 2.7 m"));
    app().handle(platform::RightClicked{});
    EXPECT_THAT(words(), Not(HasSubstr("2.7 m")));
}

TEST_F(InArena, TheWheelZoomsAboutThePointerAndADragPans) {
    open_with(pillar);
    const ui::Vec2 foe = player().area_of("foe").centre();
    player().point_at(foe);
    for (int i = 0; i < 2; ++i) app().handle(platform::Scrolled{-1});
    EXPECT_NEAR((player().area_of("foe").centre() - foe).length(), 0, 0.1);
    app().handle(platform::PointerMoved{foe + ui::Vec2{50, -20}, true});
    EXPECT_NEAR((player().area_of("foe").centre() - foe - ui::Vec2{50, -20}).length(), 0, 0.1);
    player().click(on_screen({11, 4}));
    EXPECT_TRUE(state().pieces[0].at ==
                gridless::Point({11 * gridless::metre, 4 * gridless::metre}));
}

TEST_F(InArena, RestartShowsTheWholeArenaAgain) {
    open_with(pillar);
    const float whole = player().area_of("Arena").width;
    click({"Zoom in"});
    ASSERT_GT(player().area_of("Arena").width, whole);
    click({"Menu", "Restart"});
    EXPECT_EQ(player().area_of("Arena").width, whole);
}

TEST_F(InArena, ALossIsWrittenNearerToItsOwnPieceThanToAnyOther) {
    std::string pieces;
    const std::vector<std::string> neighbours{"[8, 4.6]",   "[8, 7.4]",   "[6.6, 6]",  "[6.8, 4.6]",
                                              "[9.2, 4.6]", "[6.8, 7.4]", "[9.2, 7.4]"};
    for (std::size_t i = 0; i < neighbours.size(); ++i)
        pieces += "{ id = 'pal" + std::to_string(i) +
                  "', unit = 'body', side = 'blue', at = " + neighbours[i] + " },\n";
    open(arena_battle("arena = [20, 12]\nobjectives = []\npieces = [" + pieces + R"(
  { id = 'me', unit = 'body', side = 'blue', at = [8, 6] },
  { id = 'foe', unit = 'gun', side = 'red', at = [14, 6], brain = 'idle', intent = { ability = 'slug', at = [8, 6] } },
]
[abilities]
slug = { kind = 'shot', announced = true, range = 14, damage = 2 }
[units.gun]
hp = 3
ap = 2
move = 2
range = 0
damage = 0
abilities = ['slug'])"));
    const std::vector<platform::Mark> all = marks();
    const auto loss =
        std::find_if(all.begin(), all.end(), [](const auto& mark) { return mark.text == "−2"; });
    ASSERT_NE(loss, all.end());
    const auto distance_to = [&](const std::string& id) {
        return (player().area_of(id).centre() - loss->area.centre()).length();
    };
    for (std::size_t i = 0; i < neighbours.size(); ++i)
        EXPECT_LT(distance_to("me"), distance_to("pal" + std::to_string(i)));
}

TEST_F(InArena, ASecondPlayerTakesRedAfterTheFirstEnds) {
    open_with("", "human");
    click({"End Turn", "End Anyway"});
    player().click(on_screen({13, 6}));
    click({"me", "End Turn"});
    EXPECT_EQ(state().turn, 2);
    EXPECT_EQ(state().pieces[0].hp, 2);
    EXPECT_EQ(state().pieces[1].at.x, 13 * gridless::metre);
}

TEST_F(InArena, AnAimTellsItsWholeOutcomeBeforeItIsTaken) {
    open(frontier("the-long-drop"));
    click({"Begin"});
    player().click(on_screen({6.5F, 4}));
    player().point_at("captain");
    EXPECT_THAT(words(), HasSubstr("Click to use Ram: Captain falls."));
    click({"captain"});
    EXPECT_EQ(state().find(PieceId(2)), nullptr);
}

TEST_F(InArena, UndoGoesBackToThePieceThatActed) {
    open(frontier("the-ford"));
    click({"Begin", "ranger-2"});
    player().click(on_screen({9, 9}, 22));
    EXPECT_THAT(words(), HasSubstr("Ranger A has 2 AP"));
    click({"Undo"});
    EXPECT_THAT(words(), HasSubstr("Ranger B has 2 AP"));
}

TEST_F(InArena, AClickThatSkipsAChainDoesNotWalkOntoWhereTheDrumWas) {
    open(frontier("fuel-dump"));
    click({"Begin"});
    const platform::Clicked on_drum{player().area_of("drum-1").centre()};
    app().handle(on_drum);
    player().wait(1.2F);
    app().handle(on_drum);
    EXPECT_EQ(kept<gridless::Rules>().steps().size(), 1U);
}

TEST_F(InArena, AWinIsRememberedAndLeadsToTheNextEncounter) {
    const ScratchFolder folder;
    const auto relaunch = [&] {
        launch({{folder.path(), {platform::is_key_name, platform::is_button_name}}});
    };
    relaunch();
    EXPECT_THAT(words(), HasSubstr("0 of 8 won"));
    GridlessMatch match = frontier("standing-stones");
    while (!match.is_over()) {
        for (const auto& action : greedy_plan(match.scenario(), match.state(), Random(0)))
            ASSERT_TRUE(match.act(action));
        if (!match.is_over()) play(match, {"end"});
    }
    open(match);
    click({"Next encounter", "Begin"});
    EXPECT_EQ(kept<gridless::Rules>().scenario().setup.id, "sandbag-line");
    relaunch();
    EXPECT_THAT(words(), HasSubstr("1 of 8 won"));
}

}  // namespace
}  // namespace sortie::testing
