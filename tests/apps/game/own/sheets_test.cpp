#include "apps/game/own/own_game.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;

/// Frame N is all of one colour, whose green is 40 times N.
class Sheets : public OwnPack {
protected:
    static constexpr std::uint32_t frames = 6;

    Sheets() {
        std::string row;
        for (std::uint32_t frame = 1; frame <= frames; ++frame)
            row += {'\xff', static_cast<char>(40 * frame), '\xfe'};
        folder.write("hero.png", png_of(frames, 1, {}, row));
    }

    /// The frames that are drawn in the time, each when it is first seen.
    std::vector<std::uint32_t> watch(int tenths) const {
        std::vector<std::uint32_t> seen;
        for (int i = 0; i < tenths; ++i) {
            player().wait(0.1F);
            const platform::Pixels shot = screenshot();
            // The sidebars always show the first idle frame.
            for (int y = 0; y < shot.height(); y += 4) {
                for (int x = 300; x < 860; x += 4) {
                    const platform::Pixels::Rgba& pixel = shot.at(x, y);
                    const std::uint32_t frame = pixel[1] / 40U;
                    if (pixel[0] == 0xff && pixel[2] == 0xfe && pixel[1] % 40 == 0 &&
                        std::find(seen.begin(), seen.end(), frame) == seen.end())
                        seen.push_back(frame);
                }
            }
        }
        return seen;
    }

    void press(const std::string& name) const {
        const ui::Vec2 at = player().area_of(name).centre();
        player().point_at(at);
        app().handle(platform::Clicked{at});
        player().point_at(platform::nowhere);
    }

    static constexpr const char* sheet = R"(
[sheets.hero]
picture = "hero.png"
columns = 6
fps = 5
idle = [1, 2]
move = [3]
attack = [4]
die = [6, 5]
)";
};

TEST_F(Sheets, AGridPieceIdlesMovesAttacksAndDiesInItsOwnFrames) {
    start(replaced(duel_pack, "move = 2,", "move = 2, abilities = ['burst'],") + sheet + R"(
[abilities.burst]
kind = "self"
effects = [{ do = "hit", damage = 3, area = "self" }])");
    click({"The Yard"});
    EXPECT_THAT(watch(5), ::testing::UnorderedElementsAre(1, 2));
    click({"a1"});
    press("c1");
    EXPECT_THAT(watch(2), ElementsAre(3));
    player().settle();
    press("c1");
    std::vector<std::uint32_t> seen = watch(14);
    std::erase_if(seen, [](std::uint32_t frame) { return frame <= 2; });
    EXPECT_THAT(seen, ElementsAre(4, 6, 5));
}

TEST_F(Sheets, SoDoesAPieceInAnArena) {
    start(std::string(R"(format = 1
ruleset = "gridless"
units.hero = { hp = 3, ap = 2, move = 4, range = 6, damage = 1, art = "hero.png" }
units.rat = { hp = 3, ap = 2, move = 4, range = 6, damage = 1 }
[encounters.yard]
name = "The Yard"
arena = [20, 12]
objectives = []
pieces = [{ id = "me", unit = "hero", side = "blue", at = [5, 6] },
          { id = "foe", unit = "rat", side = "red", at = [9, 6], brain = "idle" }])") +
          sheet);
    click({"The Yard"});
    EXPECT_THAT(watch(5), ::testing::UnorderedElementsAre(1, 2));
    press("foe");
    EXPECT_THAT(watch(1), ElementsAre(4));
}

}  // namespace
}  // namespace sortie::testing
