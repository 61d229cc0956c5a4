#include <filesystem>

#include "engine/pack_watcher.hpp"
#include "media/media_pack.hpp"

namespace sortie::testing {
namespace {

class WatchedPack : public MediaPack {
protected:
    WatchedPack() {
        add("logo.png", plain_png(1, 1, 0));
        EXPECT_EQ(complaint("logo = 'logo.png'"), "");
        EXPECT_TRUE(watcher.read());
    }

    PackWatcher watcher{root()};
};

TEST_F(WatchedPack, IsNamedAfterItsFolder) { EXPECT_EQ((*watcher.read())->title(), "My game"); }

TEST_F(WatchedPack, SeesAFileThatIsNewEditedOrGone) {
    const auto expect_change = [&](const char* what) {
        EXPECT_TRUE(watcher.has_changed()) << what;
        EXPECT_TRUE(watcher.read()) << what;
        EXPECT_FALSE(watcher.has_changed()) << what;
    };
    const std::string units = add("more/units.toml", "units.a.hp = 1");
    expect_change("new");
    add("more/units.toml", "units.a.hp = 10");
    expect_change("edited");
    std::filesystem::rename(add("more/units.tmp", "units.a.hp = 11"), units);
    expect_change("replaced");
    std::filesystem::remove(units);
    expect_change("gone");
    add("logo.png", plain_png(2, 1, 0));
    expect_change("a picture");
}

TEST_F(WatchedPack, IgnoresWhatIsNoPartOfThePack) {
    for (const char* name : {".pack.toml.swp", "pack.toml~", "#pack.toml", ".git/a.toml", "b.png"})
        add(name, "litter");
    EXPECT_FALSE(watcher.has_changed());
}

TEST_F(WatchedPack, WaitsForAnEditorToFinishSaving) {
    EXPECT_FALSE(watcher.has_settled_on_change());
    add("units.toml", "");
    EXPECT_FALSE(watcher.has_settled_on_change());
    add("units.toml", "units.a.hp = 1");
    EXPECT_FALSE(watcher.has_settled_on_change());
    EXPECT_TRUE(watcher.has_settled_on_change());
}

TEST_F(WatchedPack, SeesAMissingPictureArrive) {
    add("more.toml", "icon = 'icon.png'");
    EXPECT_FALSE(watcher.read());
    EXPECT_FALSE(watcher.has_changed());
    add("icon.png", plain_png(1, 1, 0));
    EXPECT_TRUE(watcher.has_changed());
    EXPECT_TRUE(watcher.read());
}

TEST_F(WatchedPack, OutlastsItsFolder) {
    std::filesystem::rename(root(), outside.path("away"));
    EXPECT_TRUE(watcher.has_changed());
    EXPECT_FALSE(watcher.read());
    EXPECT_FALSE(watcher.has_changed());
    std::filesystem::rename(outside.path("away"), root());
    EXPECT_TRUE(watcher.has_changed());
    EXPECT_TRUE(watcher.read());
}

}  // namespace
}  // namespace sortie::testing
