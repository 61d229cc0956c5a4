#include <csignal>

#include <gmock/gmock.h>

#include "apps/game/x_server.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/view/panels.hpp"
#include "rulesets/grid/view/stage.hpp"
#include "support/battles.hpp"
#include "support/effort.hpp"
#include "support/kills.hpp"
#include "support/media.hpp"
#include "support/runs.hpp"
#include "support/saves.hpp"

// The built program, in a real window and on a real clock. What it did is read from its autosave,
// so nothing here depends on timing.

namespace sortie::testing {
namespace {

class Program : public ::testing::Test {
protected:
    static constexpr BattleLayout layout{{1280, 720}};

    void start(const std::string& audio_driver) {
        start(audio_driver, {"convoy", "dry-gulch", "--save", folder.path("save")});
    }

    void start(const std::string& audio_driver, Arguments what) {
        if (!what.empty()) what.insert(what.begin(), "play");
        what.insert(what.begin(),
                    {"env", "XDG_DATA_HOME=" + folder.path(), "SDL_AUDIODRIVER=" + audio_driver,
                     "SDL_DISKAUDIOFILE=" + folder.path("sound"), program()});
        game_ = std::make_unique<Process>(std::move(what), "", server_.display());
        server_.wait_for_window("^Sortie$");
    }

    /// Later clicks are scaled to match.
    void resize_to(float scale) {
        scale_ = scale;
        EXPECT_TRUE(server_.xdotool({"search", "--onlyvisible", "--name", "^Sortie$", "windowsize",
                                     "--sync", pixels(layout.size.x), pixels(layout.size.y)}));
    }

    void click(ui::Vec2 at, const char* button = "1") {
        EXPECT_TRUE(server_.xdotool({"mousemove", pixels(at.x), pixels(at.y), "click", button}));
    }

    void wait_for(const AnyBattle& expected) {
        wait_until("the window to show " + state_hash(expected), [&] {
            const auto saved = load_battle(folder.path("save"));
            return saved && state_hash(saved->battle) == state_hash(expected);
        });
    }

    /// Clicks what the action takes, in the battle as it stands, while the last one still plays.
    void give(const GridMatch& match, const grid::Action& action) {
        const grid::BoardProjection view = grid::GridStage{layout}.view_of(match.state().board);
        for (int i = 0; i < 3; ++i) click({640, 28}, "3");  // Skips, stops aiming, and deselects.
        if (const auto* move = std::get_if<grid::Move>(&action)) {
            click(view.to_screen(match.state().get(move->id).at));
            click(view.to_screen(move->to));
        } else if (const auto* attack = std::get_if<grid::Attack>(&action)) {
            const grid::Piece& piece = match.state().get(attack->id);
            grid::GridOrders orders(match.scenario(), match.state());
            orders.choose(attack->id);
            click(view.to_screen(piece.at));
            click(grid::SquadPanel(layout.left(), match.scenario(), match.state(), orders)
                      .abilities.at(0)
                      .area.centre());
            click(view.to_screen(target_cell(match.scenario(), match.state(), piece, attack->aim)));
        } else {
            click(layout.end_turn().centre());
        }
    }

    Process& process() const { return *game_; }
    XServer& server() { return server_; }

    ScratchFolder folder;

private:
    std::string pixels(float units) const { return std::to_string(std::lround(units * scale_)); }

    XServer server_;
    std::unique_ptr<Process> game_;
    float scale_ = 1;
};

TEST_F(Program, APushBattleIsWonInAResizedWindowWithoutAnAudioDevice) {
    folder.write("sortie/settings.json",
                 R"({"sortie": "settings", "format": 1, "end_turn_warning": false})");
    start("none-such");
    GridMatch match = convoy("dry-gulch");
    wait_for(match);
    resize_to(0.75F);
    while (!match.is_over()) {
        for (const grid::Action& action : sensible_turn(match)) {
            give(match, action);
            ASSERT_TRUE(match.act(action));
            wait_for(match);
        }
    }
    EXPECT_EQ(match.state().outcome, grid::Outcome::won);
    process().send_signal(SIGTERM);
    EXPECT_EQ(process().wait(), 0);
    EXPECT_THAT(process().errors(), ::testing::Not(::testing::HasSubstr("sortie")));
}

/// A run of Convoy, deployed for its first battle.
run::Run run_in_battle(std::uint64_t seed) {
    run::Run run = std::move(*run::open_run("convoy", {}, seed));
    while (!run.is_in_battle()) play(run, {run::legal_texts(run).front()});
    play(run, {"end"});
    return run;
}

/// A move for each piece that can make one, in an order that can be played.
std::vector<grid::Action> random_moves(GridMatch match, Random& random) {
    std::vector<grid::Action> played;
    while (!match.is_over()) {
        std::vector<grid::Action> moves = legal_actions(match.scenario(), match.state());
        std::erase_if(moves,
                      [](const auto& each) { return !std::holds_alternative<grid::Move>(each); });
        if (moves.empty()) break;
        played.push_back(pick(moves, random));
        EXPECT_TRUE(match.act(played.back()));
    }
    return played;
}

TEST_F(Program, KilledInASaveOpensAtAnActionNoOlderThanTheLastSaved) {
    Random random(1);
    for (std::uint64_t seed = 0, kills = 0; kills < effort(2, 200) && !HasFailure(); ++seed) {
        ASSERT_LT(seed, 10 + 2 * kills) << "few battles open with three pieces free to move";
        run::Run run = run_in_battle(seed);
        const std::vector<grid::Action> moves = random_moves(run.battle(), random);
        if (moves.size() < 3) continue;
        ++kills;
        const ScratchFolder saves;
        const std::string save = saves.write("run.json", *save_text(run));
        start("dummy", {"--load", save});

        std::vector<std::string> hashes;
        const auto move = [&] {
            const grid::Action& action = moves[hashes.size()];
            give(run.battle(), action);
            EXPECT_TRUE(run.fight(action));
            hashes.push_back(state_hash(run));
        };
        move();
        wait_until("the first move to be saved", [&] {
            const auto saved = run::parse_run_save(read_file(save));
            return saved && state_hash(saved->run) == hashes.front();
        });
        const std::uint64_t spared = random.below(2);
        auto kill = kill_in_a_write(process(), saves.path(), spared, random);
        move();
        move();
        kill.get();
        ASSERT_EQ(process().wait(), -1);

        const auto found = run::parse_run_save(read_file(save));
        ASSERT_TRUE(found) << found.error().message;
        EXPECT_THAT(std::span(hashes).subspan(spared), ::testing::Contains(state_hash(found->run)));
    }
}

TEST_F(Program, ABattleOutlastsItsWindow) {
    start("dummy", {"convoy", "dry-gulch"});
    GridMatch match = convoy("dry-gulch");
    const grid::Action move = sensible_turn(match).front();
    give(match, move);
    ASSERT_TRUE(match.act(move));
    const SavedGames saves(folder.path("sortie"));
    wait_until("the move to be saved", [&] { return !saves.list().empty(); });
    process().send_signal(SIGTERM);
    EXPECT_EQ(process().wait(), 0);
    EXPECT_THAT(hashes_in(saves), ::testing::ElementsAre(state_hash(match)));
}

TEST_F(Program, TheTitleGoesOnWithAnotherPacksBattleAsThatPacksGame) {
    const std::string pack = folder.path("ember");
    ASSERT_EQ(run_sortie({"new", pack, "--from", "convoy"}).status, 0);
    Process typed(
        {"env", "XDG_DATA_HOME=" + folder.path(), program(), "play", pack, "dry-gulch", "--text"},
        "end\n");
    ASSERT_EQ(typed.wait(), 0);
    start("dummy", {});
    click({317, 245});  // Back to Dry Gulch
    server().wait_for_window("^Ember$");
}

TEST_F(Program, SoundReachesTheAudioDevice) {
    folder.write("sound", "");
    start("disk");
    const auto is_heard = [&] {
        return read_file(folder.path("sound")).find_first_not_of('\0') != std::string::npos;
    };
    wait_until("sound", is_heard);
    EXPECT_TRUE(is_heard());
}

TEST(Screenshots, ReplaceTheirOwnButNoOtherPicture) {
    const ScratchFolder folder;
    const Arguments shoot{"screenshots", folder.path(), "--only", "title", "--size", "640x360"};
    for (int i = 0; i < 2; ++i) EXPECT_EQ(run_sortie(shoot).status, 0);
    const std::string art = plain_png(8, 8, 0xff0000);
    folder.write("title.png", art);
    EXPECT_THAT(run_sortie(shoot).errors, HasSubstr("it is not a screenshot"));
    EXPECT_EQ(read_file(folder.path("title.png")), art);
}

TEST(Screenshots, AreWrittenWithoutADisplayAtTheSizeAskedFor) {
    const ScratchFolder folder;
    const Finished done =
        run_sortie({"screenshots", folder.path("new"), "--only", "Shop", "--size", "960X540"});
    ASSERT_EQ(done.status, 0) << done.errors;
    const std::string png = read_file(folder.path("new/shop.png"));
    EXPECT_EQ(png.substr(1, 3), "PNG");
    EXPECT_EQ(png.substr(16, 8), std::string("\0\0\x03\xc0\0\0\x02\x1c", 8));

    EXPECT_THAT(run_sortie({"screenshots", folder.path(), "--only", "shoop"}).errors,
                ::testing::HasSubstr("'shop'"));
    EXPECT_EQ(run_sortie({"screenshots", folder.path(), "--size", "99999x540"}).status, 2);
}

}  // namespace
}  // namespace sortie::testing
