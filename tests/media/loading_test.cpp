#include <filesystem>

#include <fmt/core.h>

#include "engine/battle.hpp"
#include "media/media_pack.hpp"
#include "run/format/opening.hpp"
#include "run/format/save.hpp"
#include "support/battles.hpp"
#include "support/runs.hpp"

namespace sortie::testing {
namespace {

namespace fs = std::filesystem;

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST_F(MediaPack, EveryKindOfFileIsReadWithItsMeasures) {
    add("art/héros bleu.png", plain_png(30, 20, 0));
    add("紋章/лого.svg", svg_with(""));
    add("hit.wav", level_wav(4'000, 1));
    add("font.ttf", one_letter_font(U'A'));
    const PackReading reading = read(R"(logo = "紋章/лого.svg"
font = "font.ttf"
sounds.hit = "hit.wav"
units.hero = { hp = 1, art = "art/héros bleu.png" })");
    ASSERT_EQ(fault_list(reading.faults), "");
    const auto& files = reading.pack->presentation.files;
    ASSERT_EQ(files.size(), 4);
    EXPECT_EQ(files.at("art/héros bleu.png")->width, 30);
    EXPECT_EQ(files.at("art/héros bleu.png")->height, 20);
    EXPECT_EQ(files.at("紋章/лого.svg")->width, 100);
    EXPECT_EQ(files.at("hit.wav")->seconds, 0.5);
    EXPECT_EQ(files.at("font.ttf")->bytes, one_letter_font(U'A'));
}

TEST_F(MediaPack, APathMayHaveEitherSlashAnyCaseAndAccentsAsMacOsStoresThem) {
    add("Art/He\u0301ros.PNG", plain_png(1, 1, 0));
    for (const std::string path : {"art/héros.png", "ART\\HÉROS.png", "./art//héros.png"}) {
        const PackReading reading = read("logo = ' " + path + " '");
        ASSERT_EQ(fault_list(reading.faults), "");
        EXPECT_EQ(reading.pack->presentation.files.at(path)->path, "Art/He\u0301ros.PNG");
    }
}

TEST_F(MediaPack, AMissingFileIsReportedAtItsValueWithTheNearestName) {
    add("art/hero.png", plain_png(1, 1, 0));
    EXPECT_THAT(complaint("logo = 'art/herro.png'"),
                EndsWith("pack.toml:3:8: error: 'art/herro.png' is not in the pack's folder; did "
                         "you mean 'hero.png'?"));
}

TEST_F(MediaPack, ASheetNamesOnlyFramesThatItHas) {
    add("hero.png", plain_png(6, 4, 0));
    const std::string sheet = "[sheets.hero]\npicture = 'hero.png'\ncolumns = 3\nrows = 2\n";
    EXPECT_EQ(complaint(sheet + "die = [5, 6]"), "");
    EXPECT_THAT(complaint(sheet + "die = [6, 7]"),
                EndsWith("pack.toml:7:11: error: there is no frame 7 in a sheet of 3 by 2"));
}

TEST_F(MediaPack, NoPathLeavesTheFolderByItsText) {
    const std::string secret = outside.write("secret.png", plain_png(1, 1, 0));
    add("art/hero.png", plain_png(1, 1, 0));
    const std::vector<std::pair<std::string, std::string>> cases{
        {"../secret.png", "has '..'"},
        {"art/../../secret.png", "has '..'"},
        {"..\\secret.png", "has '..'"},
        {secret, "is not inside the pack"},
        {"C:\\secret.png", "is not inside the pack"},
        {"~/secret.png", "is not inside the pack"},
    };
    for (const auto& [path, cause] : cases) {
        for (const std::string key : {"logo", "units.a.hp = 1\nunits.a.art"}) {
            const PackReading reading = read(fmt::format("{} = '{}'", key, path));
            EXPECT_THAT(messages(reading.faults), ElementsAre(HasSubstr(cause))) << path;
            EXPECT_TRUE(reading.pack->presentation.files.empty()) << path;
        }
    }
}

TEST_F(MediaPack, ALinkIsFollowedOnlyWithinTheFolder) {
    // Its folder's name starts with the pack's, which a comparison of texts would let through.
    const std::string secret = outside.write("my game 2/secret.png", plain_png(1, 1, 0));
    add("real.png", plain_png(1, 1, 0));
    fs::create_symlink("real.png", root() + "/inner.png");
    fs::create_symlink(secret, root() + "/outer.png");
    fs::create_symlink("outer.png", root() + "/chain.png");
    fs::create_directory_symlink("../my game 2", root() + "/door");
    fs::create_symlink("loop.png", root() + "/loop.png");

    EXPECT_EQ(complaint("logo = 'inner.png'"), "");
    for (const std::string path : {"outer.png", "chain.png", "door/secret.png", "DOOR/secret.png"})
        EXPECT_THAT(complaint("logo = '" + path + "'"), HasSubstr("follows a link out")) << path;
    EXPECT_THAT(complaint("logo = 'loop.png'"), HasSubstr("a link that leads nowhere"));
}

TEST_F(MediaPack, AFileThatCannotBeUsedIsRefusedWithTheCause) {
    const std::string png = plain_png(8, 8, 0);
    const std::string ogg = read_file(test_file("sounds/tone.ogg"));
    struct Case {
        std::string key;
        std::string name;
        std::string bytes;
        std::string cause;
    };
    const std::vector<Case> cases{
        {"logo", "empty.png", "", "is empty"},
        {"logo", "photo.png", "\xff\xd8\xff\xe0", "is a JPEG picture"},
        {"logo", "photo.jpg", "\xff\xd8\xff\xe0", "a .svg or .png file"},
        {"logo", "short.png", png.substr(0, png.size() - 20), "cut short"},
        {"logo", "flipped.png", png.substr(0, 60) + "!" + png.substr(61), "damaged"},
        {"logo", "page.svg", "<html></html>", "is not an SVG"},
        {"logo", "open.svg", svg_with("<g>"), "cut short"},
        {"logo", "crossed.svg", "<svg>\n<g>é</a></svg>", "damaged at line 2, column 7"},
        {"logo", "sizeless.svg", "<svg/>", "has no size"},
        {"font", "web.ttf", "wOF2....", "is a web font"},
        {"font", "short.ttf", one_letter_font(U'A').substr(0, 200), "cut short"},
        {"music", "song.wav", "ID3 and so on", "is not a WAV"},
        {"music", "short.wav", level_wav(100, 1).substr(0, 100), "cut short"},
        {"music", "short.ogg", ogg.substr(0, ogg.size() - 9), "cut short"},
        {"music", "flac.ogg", replaced(ogg, "\x01vorbis", "\177FLAC.."), "save it as Ogg Vorbis"},
        {"music", "photo.mp3", png, "is not a WAV, Ogg or MP3"},
    };
    for (const auto& [key, name, bytes, cause] : cases) {
        add(name, bytes);
        EXPECT_THAT(messages(read(fmt::format("{} = '{}'", key, name)).faults),
                    ElementsAre(HasSubstr(cause)))
            << name;
    }
    add("folder.png/inside", "");
    EXPECT_THAT(complaint("logo = 'folder.png'"), HasSubstr("is not a plain file"));
}

TEST_F(MediaPack, EachLimitIncludesItsBoundary) {
    add("widest.png", plain_png(4'096, 1, 0));
    add("longest.wav", level_wav(80'000, 1));
    EXPECT_EQ(complaint("logo = 'widest.png'\nsounds.hit = 'longest.wav'"), "");

    // It is judged before its pixels are read, so none of them need be there.
    add("tall.png", plain_png(1, 4'097, 0).substr(0, 41));
    add("long.wav", level_wav(80'800, 1));
    EXPECT_THAT(complaint("logo = 'tall.png'"),
                HasSubstr("is 1x4097 pixels, over the limit of 4096 a side"));
    EXPECT_THAT(complaint("sounds.hit = 'long.wav'"),
                HasSubstr("lasts 10.1 seconds, over the limit of 10"));
    EXPECT_EQ(complaint("music = 'long.wav'"), "");
}

TEST_F(MediaPack, OggAndMp3AreTimedByTheirHeaders) {
    const auto file_of = [&](const std::string& name, const std::string& bytes) {
        add(name, bytes);
        return (read("music = '" + name + "'").pack)->presentation.files.at(name);
    };
    for (const std::string name : {"tone.ogg", "tone-opus.ogg"})
        EXPECT_EQ(file_of(name, read_file(test_file("sounds/" + name)))->seconds, 1) << name;

    // At 128 kbit/s and 48 kHz, a frame has 384 bytes and 1,152 samples.
    std::string frames;
    for (int i = 0; i < 500; ++i) frames += "\xff\xfb\x94" + std::string(381, '\0');
    const std::string tag = std::string("ID3\x03\0\0\0\0\x0c\0", 10) + frames.substr(0, 1'536);
    const auto mp3 = file_of("song.MP3", tag + std::string(50, '\0') + frames + "TAG and so on");
    EXPECT_NEAR(mp3->seconds, 12, 1e-9);
    EXPECT_EQ(mp3->bytes, frames);
    EXPECT_THAT(complaint("sounds.hit = 'song.MP3'"), HasSubstr("lasts 12.0 seconds"));
}

TEST_F(MediaPack, AnSvgThatWouldExhaustARendererIsRefused) {
    std::string nested;
    for (int depth = 0; depth < 200; ++depth) nested.insert(0, "<g>").append("</g>");
    add("deep.svg", svg_with(nested));
    EXPECT_THAT(complaint("logo = 'deep.svg'"), HasSubstr("nested over 200 deep"));

    std::string entities = "<!ENTITY e0 'ha'>";
    for (int i = 0; i < 40; ++i) entities += fmt::format("<!ENTITY e{0} '&e{1};&e{1};'>", i + 1, i);
    add("vast.svg", "<!DOCTYPE svg [" + entities + "]>" + svg_with("&e40;"));
    EXPECT_THAT(complaint("logo = 'vast.svg'"), HasSubstr("over the limit of 8 MB"));
}

TEST_F(MediaPack, AFileOverItsLimitIsRefusedByItsSize) {
    fs::resize_file(add("huge.png", ""), 32 * megabyte + 1);
    fs::resize_file(add("huge.svg", ""), 8 * megabyte + 1);
    EXPECT_THAT(complaint("logo = 'huge.png'"), HasSubstr("over the limit of 32 MB"));
    EXPECT_THAT(complaint("logo = 'huge.svg'"), HasSubstr("over the limit of 8 MB"));

    std::string toml;
    for (const std::string key : {"tick", "select", "back", "refuse", "undo"}) {
        fs::resize_file(add(key + ".wav", level_wav(1, 1)), 32 * megabyte);
        toml += fmt::format("sounds.{0} = '{0}.wav'\n", key);
    }
    EXPECT_THAT(messages(read(toml).faults),
                ElementsAre("'undo.wav' takes the pack's media over the limit of 128 MB in all"));
}

TEST_F(MediaPack, OnlyAFileThatHasChangedIsReadAgain) {
    add("same.png", plain_png(1, 1, 0));
    add("edited.png", plain_png(1, 1, 0));
    const std::string toml = "logo = 'same.png'\nicon = 'edited.png'";
    const auto before = (read(toml).pack)->presentation.files;
    add("edited.png", plain_png(2, 1, 0));
    const auto after = (read(toml).pack)->presentation.files;
    EXPECT_EQ(after.at("same.png"), before.at("same.png"));
    EXPECT_EQ(after.at("edited.png")->width, 2);
}

TEST_F(MediaPack, ALookChangesNoHashOrSaveOfARun) {
    add("logo.svg", svg_with(""));
    add("pack.toml",
        "logo = 'logo.svg'\ntagline = 'Go.'\ntext.scrap = 'gold'\n" + read_file(short_run_pack()));
    const auto dressed = run::open_run(root(), {}, 0);
    ASSERT_TRUE(dressed) << dressed.error().message;
    EXPECT_EQ(state_hash(*dressed), state_hash(short_run()));
    EXPECT_EQ(*save_text(*dressed), *save_text(short_run()));
}

TEST_F(MediaPack, ASaveOpensAfterItsPicturesAreGone) {
    add("my hero.png", plain_png(1, 1, 0));
    const PackReading reading = read(R"(units.hero = { hp = 1, art = "my hero.png" }
[encounters.duel]
map = "..\n.."
pieces = [{ id = "a", unit = "hero", side = "squad", at = "a1" },
          { id = "b", unit = "hero", side = "enemy", at = "b2" }])");
    ASSERT_EQ(fault_list(reading.faults), "");
    const AnyBattle battle = *open_battle(reading.pack, std::nullopt, 0);
    ASSERT_FALSE(save_battle(battle, outside.path("save")));
    fs::remove_all(root());
    const auto loaded = load_battle(outside.path("save"));
    ASSERT_TRUE(loaded) << loaded.error().message;
    EXPECT_EQ(state_hash(loaded->battle), state_hash(battle));
}

}  // namespace
}  // namespace sortie::testing
