#include "apps/game/gallery/scenes.hpp"
#include "apps/game/hidden_game.hpp"
#include "base/pick.hpp"
#include "support/effort.hpp"

namespace sortie::testing {
namespace {

class Monkey : public HiddenGame {
protected:
    void do_anything(Random& random) const {
        const std::vector<Spot> spots = app().top().spots();
        const ui::Vec2 anywhere{static_cast<float>(random.below(1280)),
                                static_cast<float>(random.below(720))};
        const ui::Vec2 at = random.below(3) == 0 ? anywhere : pick(spots, random).area.centre();
        const Device device = random.below(2) == 0 ? Device::keyboard : Device::gamepad;
        switch (random.below(12)) {
            case 0: return app().handle(platform::PointerMoved{at});
            case 1: return app().handle(platform::RightClicked{});
            case 2: return app().handle(platform::ClickEnded{});
            case 3:
                return app().handle(
                    platform::Keyed{Device::keyboard, std::to_string(random.below(10))});
            case 4:
                return app().handle(
                    platform::StickMoved{anywhere * (1.0F / 640) - ui::Vec2{1, 0.56F}});
            case 5: return app().handle(platform::Scrolled{static_cast<int>(random.below(5)) - 2});
            case 6:
            case 7: return app().handle(platform::Clicked{at});
            case 8: return player().press(Command::confirm, device);
            default:
                return player().press(static_cast<Command>(random.below(command_count)), device);
        }
    }
};

// It is seeded with 0, unless `--gtest_shuffle` asks for another.
TEST_F(Monkey, NeverBreaksAScreenOrABattle) {
    Random random(static_cast<std::uint64_t>(::testing::UnitTest::GetInstance()->random_seed()) *
                  (GTEST_FLAG_GET(shuffle) ? 1U : 0U));
    const std::uint64_t events = effort(200, 1 + 100'000 / all_scenes().size());
    for (const Scene& scene : all_scenes()) {
        launch();
        scene.reach(player());
        for (std::uint64_t i = 0; i < events; ++i) {
            do_anything(random);
            if (random.below(2) == 0) player().wait(0.05F * static_cast<float>(random.below(6)));
            ASSERT_FALSE(marks().empty()) << scene.name;
        }
        if (app().battle() == nullptr) continue;
        with_match(*app().battle(), [](const auto& match) {
            EXPECT_FALSE(broken_invariant(match.scenario(), match.state()));
        });
    }
}

}  // namespace
}  // namespace sortie::testing
