#include "apps/game/hidden_game.hpp"
#include "platform/fingers.hpp"
#include "support/arenas.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

class Touch : public HiddenGame {
protected:
    void tap(ui::Vec2 at) const {
        app().handle(platform::Tapped{at});
        player().wait(3);
    }
    void tap(const std::string& name) const { tap(player().area_of(name).centre()); }
};

TEST_F(Touch, TheFirstTapPreviewsAndTheSecondPlays) {
    open(crate_in_danger("d3", 3));
    tap("d3");
    tap("c3");
    EXPECT_THAT(words(), HasSubstr("Tap again"));
    tap("c2");
    EXPECT_TRUE(kept().steps().empty());
    tap("c2");
    EXPECT_EQ(kept().state().pieces[0].at, (grid::Cell{2, 1}));
}

TEST_F(Touch, ASecondTapBesideTheFirstPlaysThePointThatWasShown) {
    open(quarry_beacon());
    const ui::Rect arena = player().area_of("Arena");
    const ui::Vec2 point = arena.at(arena.width * 4 / 20, arena.height * 6 / 12);
    tap(point);
    EXPECT_TRUE(kept<gridless::Rules>().steps().empty());
    tap(point + ui::Vec2{14, 14});
    GridlessMatch expected = quarry_beacon();
    play(expected, {"move scout 4 6"});
    EXPECT_EQ(state_hash(*app().battle()), state_hash(expected));
}

TEST_F(Touch, APinchZoomsABoardOfEitherRuleset) {
    const auto pinch = [&](ui::Vec2 middle, float from, float to) {
        platform::Fingers fingers;
        fingers.press(1, middle - ui::Vec2{from / 2, 0});
        fingers.press(2, middle + ui::Vec2{from / 2, 0});
        for (int i = 1; i <= 20; ++i) {
            const ui::Vec2 half{(from + (to - from) * static_cast<float>(i) / 20) / 2, 0};
            for (const auto& input :
                 {fingers.move(1, middle - half), fingers.move(2, middle + half)}) {
                if (input) app().handle(*input);
            }
        }
    };
    const auto expect_zoom = [&](const char* one, const char* other) {
        const auto gap = [&] {
            return (player().area_of(one).centre() - player().area_of(other).centre()).length();
        };
        const float before = gap();
        pinch({640, 360}, 100, 200);
        EXPECT_NEAR(gap(), 2 * before, 0.1);
        pinch({640, 360}, 200, 100);
        EXPECT_NEAR(gap(), before, 0.1);
    };
    open(convoy("dry-gulch"));
    expect_zoom("a1", "h8");
    open(quarry_beacon());
    expect_zoom("scout", "guard");
}

TEST(Fingers, TellATapFromASwipeAndFromTwoFingers) {
    platform::Fingers fingers;
    fingers.press(1, {100, 100});
    EXPECT_FALSE(fingers.move(1, {104, 103}));
    EXPECT_EQ(std::get<platform::Tapped>(*fingers.lift(1)).at.x, 100);

    fingers.press(1, {100, 100});
    EXPECT_EQ(std::get<platform::Swiped>(*fingers.move(1, {160, 100})).to.x, 160);
    EXPECT_FALSE(fingers.lift(1));

    fingers.press(1, {100, 100});
    fingers.press(2, {200, 100});
    EXPECT_FALSE(fingers.lift(1));
    EXPECT_TRUE(std::holds_alternative<platform::RightClicked>(*fingers.lift(2)));
}

}  // namespace
}  // namespace sortie::testing
