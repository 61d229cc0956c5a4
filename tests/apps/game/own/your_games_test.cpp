#include <SDL.h>

#include "apps/game/hidden_game.hpp"
#include "apps/game/own/duel.hpp"
#include "support/media.hpp"

namespace sortie::testing {
namespace {

class YourGames : public HiddenGame {
protected:
    YourGames() {
        packs.write("duel/hero.png", plain_png(4, 4, 0xff00ff));
        packs.write("duel/pack.toml", duel_pack);
        relaunch();
    }

    void relaunch() { launch({.saves = SavedGames(data.path())}); }

    void drop(const std::string& name) const {
        SDL_Event event{};
        event.drop.type = SDL_DROPFILE;
        event.drop.file = SDL_strdup(packs.path(name).c_str());
        SDL_PushEvent(&event);
        app().take_input();
    }

    std::string opened() const {
        const auto chosen = app().take_pack_switch();
        return chosen ? chosen->own.pack->title() : "";
    }

    ScratchFolder packs;
    ScratchFolder data;
};

TEST_F(YourGames, ADroppedFolderOpensAndIsListedFromThenOn) {
    drop("duel");
    EXPECT_EQ(opened(), "Duel");
    relaunch();
    click({"Your games", "Duel"});
    EXPECT_EQ(opened(), "Duel");
}

TEST_F(YourGames, ABrokenPackIsRefusedWithItsFault) {
    packs.write("duel/pack.toml", replaced(duel_pack, "hp = 3", "hp = 3,,"));
    drop("duel");
    EXPECT_EQ(opened(), "");
    EXPECT_THAT(app().notices().waiting(), ::testing::Contains(::testing::HasSubstr("ack.toml")));
}

}  // namespace
}  // namespace sortie::testing
