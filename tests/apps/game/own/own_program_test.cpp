#include <gmock/gmock.h>

#include "apps/game/own/duel.hpp"
#include "apps/game/x_server.hpp"
#include "rulesets/grid/view/panels.hpp"
#include "rulesets/grid/view/stage.hpp"
#include "support/battles.hpp"
#include "support/media.hpp"

// The built program in a real window, while its pack is edited.

namespace sortie::testing {
namespace {

class EditedWhilePlayed : public ::testing::Test {
protected:
    static constexpr std::uint32_t first_paint = 0xff00ff;
    static constexpr std::uint32_t second_paint = 0x00ff00;

    EditedWhilePlayed() {
        save("hero.png", plain_png(4, 4, first_paint));
        save("pack.toml", duel_pack);
    }

    void save(const std::string& name, const std::string& bytes) const {
        folder.write("mon jeu é/" + name, bytes);
    }

    void start(const Arguments& more) {
        Arguments words{program(), "play", folder.path("mon jeu é")};
        words.insert(words.end(), more.begin(), more.end());
        game_ = std::make_unique<Process>(words, "", server.display());
    }

    void wait_for_window(const std::string& title) const {
        server.wait_for_window("^" + title + "$");
    }

    void click(grid::Cell cell) const {
        const auto match = *load_battle(battle_file())->battle.as<grid::Rules>();
        const grid::BoardProjection view =
            grid::GridStage{{{1280, 720}}}.view_of(match.state().board);
        const ui::Vec2 at = view.to_screen(cell);
        EXPECT_TRUE(server.xdotool({"mousemove", std::to_string(std::lround(at.x)),
                                    std::to_string(std::lround(at.y)), "click", "1"}));
    }

    /// As `CELL HP`, from the autosave.
    std::string hero() const {
        const auto saved = load_battle(battle_file());
        if (!saved) return "";
        const grid::Piece& piece = (*saved->battle.as<grid::Rules>()).state().get(PieceId(0));
        return place_text(piece.at) + " " + std::to_string(piece.hp);
    }

    std::string battle_file() const { return folder.path("battle.json"); }

    ScratchFolder folder;
    XServer server{folder.path()};

private:
    std::unique_ptr<Process> game_;
};

TEST_F(EditedWhilePlayed, ABattleFollowsGoodEditsAndOutlastsABrokenOne) {
    start({"--save", battle_file()});
    wait_for_window("Duel");
    wait_until("the hero's picture", [&] { return server.shows(first_paint); });

    save("hero.png", plain_png(5, 5, second_paint));
    wait_until("the new picture", [&] { return server.shows(second_paint); });
    save("pack.toml", replaced(duel_pack, "hp = 3", "hp = 4"));
    wait_until("the new HP", [&] { return hero() == "a1 4"; });

    save("pack.toml", replaced(duel_pack, "hp = 3", "hp = 5,,"));
    wait_until("the fault to cover the board", [&] { return !server.shows(second_paint); });
    // A dialog ignores a key that was already on its way, and a right click opens no menu.
    wait_until("the fault to be put away", [&] {
        return server.xdotool({"mousemove", "640", "28", "click", "3"}) &&
               server.shows(second_paint);
    });
    click({0, 0});
    click({2, 0});
    wait_until("the move", [&] { return !hero().starts_with("a1"); });
    EXPECT_EQ(hero(), "c1 4");

    save("pack.toml", replaced(replaced(duel_pack, "hp = 3", "hp = 5"), "Duel", "Rematch"));
    wait_for_window("Rematch");
    EXPECT_EQ(hero(), "c1 5");
}

TEST_F(EditedWhilePlayed, TheTitleScreenFollowsToo) {
    start({"--title"});
    wait_for_window("Duel");
    EXPECT_FALSE(server.shows(second_paint));
    save("logo.png", plain_png(4, 1, second_paint));
    save("look.toml", "logo = 'logo.png'");
    wait_until("the logo", [&] { return server.shows(second_paint); });
}

TEST(PlayTitle, NamesAFaultOrTheLackOfADisplay) {
    const ScratchFolder folder;
    folder.write("pack.toml", duel_pack);
    const Finished broken = run_sortie({"play", folder.path(), "--title"});
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.errors, ::testing::HasSubstr("'hero.png' is not in the pack's folder"));
    EXPECT_THAT(run_sortie({"play", "convoy", "--title"}).errors,
                ::testing::HasSubstr("this needs a window"));
    EXPECT_EQ(run_sortie({"play", "convoy", "--title", "--text"}).status, 2);
}

}  // namespace
}  // namespace sortie::testing
