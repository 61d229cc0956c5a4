#include <gmock/gmock.h>

#include "ai/opponents.hpp"
#include "game/battle/timeline.hpp"
#include "game/grid/forecast.hpp"
#include "game/grid/grid_screen.hpp"
#include "game/grid/orders.hpp"
#include "game/grid/projection.hpp"
#include "game/gridless/orders.hpp"
#include "support/battles.hpp"

namespace sortie::testing {
namespace {

using namespace game;
using gridless::metre;

constexpr const char* open_ground = ".....\n.....\n.....\n.....";
constexpr ui::Rect stage{100, 50, 800, 600};

struct KeepingHost final : Host {
    void open_title() override {}
    void open_battle(const api::Battle& /*battle*/) override {}
    void open_muster(std::shared_ptr<const run::World> /*world*/, std::uint64_t /*seed*/) override {
    }
    void start_run(run::Run /*run*/) override {}
    void show_run() override {}
    void keep_run() override {}
    void close() override {}
    std::optional<Error> keep(const api::Battle& battle) override {
        kept = std::get<GridMatch>(battle).state();
        return std::nullopt;
    }

    grid::State kept;
};

TEST(BattleScreen, SpreadsAFairTurnOverFramesUnlessACommandComes) {
    // Doing nothing for a turn leaves the enemies a plan that takes a long search to refute.
    grid::Scenario scenario = convoy("broken-span").scenario();
    scenario.content.fair_turns = true;
    const GridMatch match(scenario, ai::opponent_for(scenario));
    GridMatch expected = match;
    play(expected, {"end"});
    for (const bool is_patient : {true, false}) {
        KeepingHost host;
        GridScreen screen(host, match);
        screen.lay_out({1280, 720});
        screen.handle(platform::Cancelled{});  // Skips the opening.
        screen.handle(platform::KeyPressed{' '});
        screen.advance(0);
        ASSERT_EQ(host.kept, match.state());
        if (!is_patient) screen.handle(platform::KeyPressed{' '});
        for (int frame = 0; is_patient && frame < 1'000; ++frame) screen.advance(0);
        EXPECT_EQ(host.kept, expected.state());
    }
}

TEST(IsoProjection, EveryCornerOfACellPicksThatCell) {
    grid::Board board;
    board.width = 16;
    board.height = 3;
    const IsoProjection view(board, stage);
    board.for_each_cell([&](grid::Cell cell) {
        for (const ui::Vec2 corner : view.diamond(cell, 0.95F)) {
            EXPECT_TRUE(view.cell_at(corner) == cell);
            EXPECT_TRUE(stage.contains(corner));
        }
    });
    EXPECT_FALSE(view.cell_at(view.to_screen(grid::Cell{16, 0})));
}

TEST(Forecast, AThreatFollowsAPushedEnemy) {
    GridMatch match = grid_battle(
        open_ground,
        {"me hero squad a1", "foe gunner enemy b1", "load crate neutral b2", "ally dummy enemy c2"},
        "[ai]\nsquad_damage = 0");
    ASSERT_TRUE(threats_on_ending(match.scenario(), match.state()).at(0).target ==
                grid::Cell(1, 1));
    play(match, {"attack me shove east"});
    const Threat threat = threats_on_ending(match.scenario(), match.state()).at(0);
    EXPECT_TRUE(threat.target == grid::Cell(2, 1));
    EXPECT_EQ(fates_text(match.scenario(), threat.fates), "Dummy destroyed");
}

TEST(GridOrders, AClickAfterAMoveSelectsASquadmateUnlessTheAttackWasChosen) {
    GridMatch match =
        grid_battle(open_ground, {"me hero squad a1", "pal hero squad c1", "foe dummy enemy b2"});
    GridOrders orders(match.scenario(), match.state());
    orders.choose(PieceId(0));
    const auto move = orders.action_at({1, 0});
    ASSERT_TRUE(move && match.act(*move));
    orders.follow(move);
    EXPECT_TRUE(orders.action_at({1, 1}));
    EXPECT_FALSE(orders.action_at({2, 0}));
    orders.toggle_ability(0);
    EXPECT_TRUE(orders.action_at({2, 0}));
}

TEST(GridlessOrders, APointBeyondReachOffersTheFarthestOnItsLine) {
    const GridlessMatch match = quarry_beacon();
    const ArenaProjection view(match.scenario().setup.arena, stage);
    const GridlessOrders orders(match.scenario(), match.state());
    // From (2, 6), (8, 1.5) is 7.5 m away along a 3-4-5 triangle.
    const Route route = orders.route_to(view, view.to_screen(ui::Vec2{8, 1.5F})).value_or(Route{});
    EXPECT_TRUE(route.falls_short());
    EXPECT_TRUE(route.end == gridless::Point({5'200'000, 3'600'000}));
    EXPECT_EQ(metres_text(4 * metre + 1), "4.01 m");
}

TEST(Timeline, PlaysOneEventAtATime) {
    GridMatch match = grid_battle(open_ground, {"me hero squad a1", "foe dummy enemy b1"});
    Timeline<grid::Rules> timeline(match.scenario());
    const grid::State before = match.state();
    timeline.play(before,
                  *match.act(grid::Attack{PieceId(0), {grid::AbilityId(0), grid::Dir::east, {}}}));
    const auto one_second_each = [](const grid::Event&) { return 1.0F; };

    timeline.advance(2.5F, one_second_each);
    EXPECT_NE(timeline.showing<grid::Displaced>(), nullptr);
    EXPECT_FLOAT_EQ(timeline.progress(), 0.5F);
    EXPECT_EQ(timeline.scene().get(PieceId(1)).hp, 2);
    EXPECT_TRUE(timeline.scene().get(PieceId(1)).at == grid::Cell(1, 0));

    timeline.advance(0.5F, one_second_each);
    EXPECT_FALSE(timeline.is_playing());
    EXPECT_TRUE(timeline.scene() == match.state());
}

}  // namespace
}  // namespace sortie::testing
