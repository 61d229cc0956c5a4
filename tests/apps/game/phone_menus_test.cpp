#include "apps/game/gallery/scenes.hpp"
#include "apps/game/hidden_game.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// The menus by touch alone, upright and sideways.
class PhoneMenus : public HiddenGame, public ::testing::WithParamInterface<bool> {
protected:
    PhoneMenus() : HiddenGame(GetParam() ? ui::Vec2{360, 640} : ui::Vec2{640, 360}) {}

    void reach(std::string_view name) const {
        for (const Scene& scene : all_scenes()) {
            if (scene.name == name) scene.reach(player());
        }
    }
    void tap(std::string_view name) const {
        app().handle(platform::Tapped{player().area_of(name).centre()});
        player().wait(0.7F);
    }
};

TEST_P(PhoneMenus, AStopShowsItsBriefingBeforeTheSquadGoesThere) {
    reach("map");
    tap("Stop 2a");
    tap("Drive on");
    EXPECT_THAT(words(), HasSubstr("No road leads"));
    tap("Back");
    tap("Stop 1a");
    EXPECT_THAT(words(), HasSubstr("ENEMIES"));
    tap("Drive on");
    EXPECT_FALSE(player().sees("Drive on"));
    EXPECT_FALSE(player().sees("Stop 1a"));
}

TEST_P(PhoneMenus, AChosenWareBringsItsPlaceIntoView) {
    reach("shop-fitting");
    for (const Spot& spot : app().top().spots()) {
        if (spot.name != "Fit it") continue;
        EXPECT_FALSE(spot.is_hidden);
        break;
    }
    tap("Fit it");
    EXPECT_THAT(words(), HasSubstr("Sold"));
}

TEST_P(PhoneMenus, ASwipeOverASliderScrollsAndLeavesItAlone) {
    tap("Settings");
    const int volume = app().settings().volume;
    const ui::Vec2 start = player().area_of("Volume").centre();
    app().handle(platform::Swiped{start, start, start - ui::Vec2{4, 200}});
    EXPECT_EQ(app().settings().volume, volume);
    EXPECT_THAT(words(), Not(HasSubstr("Language")));
}

INSTANTIATE_TEST_SUITE_P(Held, PhoneMenus, ::testing::Bool(),
                         [](const auto& each) { return each.param ? "Upright" : "Sideways"; });

}  // namespace
}  // namespace sortie::testing
