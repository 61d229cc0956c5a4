#include <gtest/gtest.h>

#include "api/run.hpp"
#include "formats/run/save.hpp"
#include "game/grid/panels.hpp"
#include "game/grid/projection.hpp"
#include "game/gridless/projection.hpp"
#include "game/run/cards.hpp"
#include "game/run/layout.hpp"
#include "game/title_screen.hpp"
#include "rules/grid/aim.hpp"
#include "run/map.hpp"
#include "support/battles.hpp"
#include "support/process.hpp"

// The real program in a real window on a private X server, driven by mouse alone. What it did is
// read from its autosave, so nothing here depends on timing.

namespace sortie::testing {
namespace {

using namespace game;

class ByMouse : public ::testing::Test {
protected:
    static constexpr BattleLayout layout{{1280, 720}};

    ByMouse() {
        wait_until("Xvfb", [&] { return server_.output().ends_with('\n'); });
        display_ = ":" + std::string(trimmed(server_.output()));
        game_ = std::make_unique<Process>(Arguments{"env", "XDG_DATA_HOME=" + folder_.path(),
                                                    program(), "--save", folder_.path("save")},
                                          "", display_);
        wait_until("the window", [&] {
            return xdotool({"search", "--onlyvisible", "--name", "^Sortie$"});
        });
    }

    /// Later clicks are scaled to match.
    void resize_to(float scale) {
        scale_ = scale;
        EXPECT_TRUE(xdotool({"search", "--onlyvisible", "--name", "^Sortie$", "windowsize",
                             "--sync", pixels(layout.size.x), pixels(layout.size.y)}));
    }

    void click(ui::Vec2 at, const char* button = "1") {
        EXPECT_TRUE(xdotool({"mousemove", pixels(at.x), pixels(at.y), "click", button}));
    }
    void click(const ui::Rect& button) { click(button.centre()); }

    /// Skips any animation, and drops the aim and the selection.
    void right_click() {
        for (int i = 0; i < 2; ++i) click(layout.top_bar().centre(), "3");
    }

    void wait_for(const api::Battle& expected) {
        wait_until("the window to show " + api::state_hash(expected), [&] {
            const auto saved = formats::load_battle(folder_.path("save"));
            return saved && api::state_hash(saved->battle) == api::state_hash(expected);
        });
    }

    void wait_for(const run::Run& expected) {
        wait_until("the run to come to " + api::state_hash(expected), [&] {
            const auto saved = formats::load_any_save(folder_.path("sortie/run.json"));
            return saved && api::state_hash(std::get<formats::LoadedRun>(*saved).run) ==
                                api::state_hash(expected);
        });
    }

    /// Clicks what the action takes, in the battle as it stands.
    void give(const GridMatch& match, const grid::Action& action) {
        const IsoProjection view(match.state().board, layout.stage());
        right_click();
        if (const auto* move = std::get_if<grid::Move>(&action)) {
            click(view.to_screen(match.state().get(move->id).at));
            click(view.to_screen(move->to));
        } else if (const auto* attack = std::get_if<grid::Attack>(&action)) {
            const grid::Piece& piece = match.state().get(attack->id);
            const auto& abilities = match.scenario().unit(piece.unit).abilities;
            const auto slot = std::find(abilities.begin(), abilities.end(), attack->aim.ability) -
                              abilities.begin();
            GridOrders orders(match.scenario(), match.state());
            orders.choose(attack->id);
            click(view.to_screen(piece.at));
            click(SquadPanel(layout.left(), match.scenario(), match.state(), orders)
                      .abilities.at(static_cast<std::size_t>(slot))
                      .area);
            click(view.to_screen(
                target_cell(match.scenario(), match.state(), piece.at, attack->aim)));
        } else {
            click(layout.end_turn());
        }
    }

    void type(const std::string& text) { EXPECT_TRUE(xdotool({"type", text})); }

    int exit_status() { return game_->wait(); }

private:
    std::string pixels(float units) const { return std::to_string(std::lround(units * scale_)); }

    bool xdotool(Arguments arguments) {
        arguments.insert(arguments.begin(), "xdotool");
        return Process(std::move(arguments), "", display_).wait() == 0;
    }

    ScratchFolder folder_;
    Process server_{{"Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"}};
    std::string display_;
    std::unique_ptr<Process> game_;
    float scale_ = 1;
};

TEST_F(ByMouse, QuarryBeaconIsWonFromTheTitleScreen) {
    GridlessMatch match = quarry_beacon();
    const auto view = ArenaProjection::on_stage(match.scenario().setup.arena, layout.wide_stage());
    const auto order = [&](ui::Vec2 at, const std::string& action) {
        click(at);
        play(match, {action});
        wait_for(match);
        right_click();
    };
    const auto metres = [&](float x, float y) { return view.to_screen(ui::Vec2{x, y}); };

    click(title_card_area(layout.size, 3, 4, 1, 2));
    wait_for(match);
    click(metres(14, 6));                   // Out of range, so nothing happens.
    order(metres(9, 6), "move scout 6 6");  // Beyond reach, so the farthest point is taken.
    order(metres(10, 6), "move scout 10 6");
    order(layout.end_turn().centre(), "end");
    order(metres(12, 6), "shoot scout guard");
    order(metres(12, 6), "shoot scout guard");
    order(layout.end_turn().centre(), "end");
    EXPECT_EQ(match.state().outcome, gridless::Outcome::blue);

    click(layout.play_again());
    wait_for(quarry_beacon());
    click(layout.menu());
    click(layout.menu());  // A double click must leave the game running.
    click(title_card_area(layout.size, 0, 4, 0, 2));
    wait_for(convoy("dry-gulch"));
    right_click();
    click(layout.menu());
    click(title_quit_area);
    EXPECT_EQ(exit_status(), 0);
}

TEST_F(ByMouse, APushBattleIsWonInAResizedWindow) {
    GridMatch match = convoy("dry-gulch");
    const auto order = [&](const grid::Action& action) {
        give(match, action);
        ASSERT_TRUE(match.act(action));
        wait_for(match);
    };

    click(title_card_area(layout.size, 0, 4, 0, 2));
    wait_for(match);
    resize_to(0.75F);
    order(legal_actions(match.scenario(), match.state()).front());
    click(layout.undo());
    match.undo();
    wait_for(match);

    while (!match.is_over()) {
        for (const grid::Action& action : sensible_turn(match)) order(action);
    }
    EXPECT_EQ(match.state().outcome, grid::Outcome::won);
    right_click();
    click(layout.play_again());
    wait_for(convoy("dry-gulch"));
}

TEST_F(ByMouse, ARunIsPlayedFromATypedSeedToItsFirstPurchase) {
    constexpr RunLayout menus{layout.size};
    click(title_button_area(layout.size, 0, 1));
    click(menus.squad(1, 3));
    click(menus.difficulty(0, 3));
    type("41");
    click(menus.go_on());
    run::Run run = std::move(*api::open_run("convoy", {"tow-gang", "easy"}, 41));
    wait_for(run);

    const run::Journey& journey = run.journey();
    while (journey.stage != run::Stage::shop) {
        ASSERT_FALSE(journey.is_over());
        if (run.is_in_battle()) {
            for (const grid::Action& action : sensible_turn(run.battle())) {
                give(run.battle(), action);
                ASSERT_TRUE(run.fight(action));
                wait_for(run);
            }
            right_click();
            click(run.is_in_battle() ? layout.menu() : layout.go_on());
            if (run.is_in_battle()) click(title_button_area(layout.size, 0, 2));  // Continue.
            continue;
        }
        // Toward a shop, and past anything else.
        const std::vector<run::Action> actions = legal_actions(run.world(), journey);
        const auto stop_of = [&](const run::Action& action) {
            const auto* go = std::get_if<run::Go>(&action);
            return go != nullptr ? find_stop(journey.map(), go->row, go->lane) : nullptr;
        };
        const auto to_shop =
            std::find_if(actions.begin(), actions.end(), [&](const run::Action& action) {
                return stop_of(action) != nullptr && stop_of(action)->kind == run::StopKind::shop;
            });
        const run::Action action = to_shop != actions.end() ? *to_shop : actions.back();
        const auto* choice = std::get_if<run::Choose>(&action);
        if (const run::Stop* stop = stop_of(action)) {
            click(menus.stop(journey.map(), *stop));
        } else {
            click(choice != nullptr ? menus.choice(choice->index) : menus.go_on());
        }
        ASSERT_FALSE(run.act(action));
        wait_for(run);
    }

    const auto buy = std::get<run::Buy>(legal_actions(run.world(), journey).front());
    const auto shelf = static_cast<std::size_t>(
        std::find(journey.stock.begin(), journey.stock.end(), buy.ware) - journey.stock.begin());
    click(menus.ware(shelf, journey.stock.size()));
    click(slot_area(menus.garage(buy.vehicle, 3), run.world()[buy.ware].upgrades ? 0 : 1, 2));
    ASSERT_FALSE(run.act(buy));
    wait_for(run);
}

}  // namespace
}  // namespace sortie::testing
