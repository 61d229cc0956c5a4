#include <filesystem>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/media.hpp"
#include "support/process.hpp"

// These use a stand-in for the web runtime. tests/web plays what the real one exports.

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Export : public ::testing::Test {
protected:
    Export() {
        folder.write("runtime/game.json", R"({"sortie": "runtime", "version": ")" SORTIE_VERSION
                                          R"(", "files": ["index.html", "sortie.wasm"]})");
        folder.write("runtime/index.html", "<title>Sortie</title><h1>Sortie</h1>");
        folder.write("runtime/sortie.wasm", std::string("\0asm\r\n\xff", 7));
        write_pack("pack", "Mine");
    }

    void write_pack(const std::string& name, const std::string& title,
                    const std::string& id = "") const {
        folder.write(name + "/pack.toml", "format = 1\nruleset = 'grid'\n" +
                                              (id.empty() ? "" : "game_id = '" + id + "'\n") +
                                              (title.empty() ? "" : "name = '" + title + "'") + R"(
[units.hero]
hp = 1
art = "art/hero.png"
[encounters.one]
map = "..\n.."
pieces = [{ id = "me", unit = "hero", side = "squad", at = "a1" },
          { id = "it", unit = "hero", side = "enemy", at = "b2" }]
)");
        folder.write(name + "/art/hero.png", plain_png(8, 8, 0xff0000));
    }

    Finished export_to(const std::string& target, const std::string& pack = "pack",
                       Arguments more = {}) const {
        more.insert(more.begin(), {"env", "SORTIE_WEB_RUNTIME=" + folder.path("runtime"), program(),
                                   "export", folder.path(pack), folder.path(target)});
        Process process(more);
        const int status = process.wait();
        return {status, process.output(), process.errors()};
    }

    std::string exported(const std::string& path) const { return read_file(folder.path(path)); }

    /// What the site's manifest says after the export, or else the refusal.
    std::string id_after(const std::string& target, const std::string& pack = "pack",
                         const Arguments& more = {}) const {
        const Finished done = export_to(target, pack, more);
        if (done.status != 0) return done.errors;
        return nlohmann::json::parse(target.ends_with(".zip")
                                         ? unzipped(target, "game.json")
                                         : exported(target + "/game.json"))["id"];
    }

    std::string unzipped(const std::string& archive, const std::string& name) const {
        Process unzip({"unzip", "-p", folder.path(archive), name});
        EXPECT_EQ(unzip.wait(), 0) << unzip.errors();
        return unzip.output();
    }

    ScratchFolder folder;
};

TEST_F(Export, CarriesWhatThePackNamesAndNothingElse) {
    folder.write("pack/notes.txt", "my password");
    const Finished done = export_to("a/site");
    ASSERT_EQ(done.status, 0) << done.errors;
    EXPECT_EQ(exported("a/site/sortie.wasm"), exported("runtime/sortie.wasm"));
    EXPECT_EQ(exported("a/site/pack.bin"),
              exported("pack/art/hero.png") + exported("pack/pack.toml"));
}

TEST_F(Export, TheTitleStaysText) {
    write_pack("pack", "</title><script>Sortie</script>&\"");
    ASSERT_EQ(export_to("site").status, 0);
    const std::string title = "&#60;/title&#62;&#60;script&#62;Sortie&#60;/script&#62;&#38;&#34;";
    EXPECT_EQ(exported("site/index.html"), "<title>" + title + "</title><h1>" + title + "</h1>");
}

TEST_F(Export, LeavesAloneWhatItDidNotWrite) {
    folder.write("theirs/index.html", "theirs");
    folder.write("theirs/game.json", R"({"name": "another engine's"})");
    folder.write("theirs.zip", "theirs");
    folder.write("file", "theirs");
    for (const char* target : {"theirs", "theirs.zip", "file", "pack", "runtime"}) {
        const Finished refused = export_to(target);
        EXPECT_EQ(refused.status, 1) << target;
        EXPECT_THAT(refused.errors, HasSubstr("did not write it"));
    }
    for (const char* kept : {"theirs/index.html", "theirs.zip", "file"})
        EXPECT_EQ(exported(kept), "theirs");
}

TEST_F(Export, ReplacesItsOwnAndKeepsWhatWasAdded) {
    ASSERT_EQ(export_to("site").status, 0);
    folder.write("site/CNAME", "kept");
    write_pack("pack", "Second");
    ASSERT_EQ(export_to("site").status, 0);
    EXPECT_THAT(exported("site/index.html"), HasSubstr("Second"));
    EXPECT_EQ(exported("site/CNAME"), "kept");
}

TEST_F(Export, AnArchiveHoldsTheSameSiteAtItsTop) {
    ASSERT_EQ(export_to("site").status, 0);
    for (int i = 0; i < 2; ++i) ASSERT_EQ(export_to("Site.ZIP").status, 0);
    ASSERT_EQ(Process({"unzip", folder.path("Site.ZIP"), "-d", folder.path("unpacked")}).wait(), 0);
    EXPECT_EQ(Process({"diff", "-r", folder.path("site"), folder.path("unpacked")}).wait(), 0);
}

TEST_F(Export, OnePageHoldsEverythingAndReplacesOnlyItsOwnGame) {
    folder.write("runtime/index.html", R"(<title>Sortie</title><script type="module"></script>)");
    for (int i = 0; i < 2; ++i) ASSERT_EQ(export_to("game.html").status, 0);
    const std::string page = exported("game.html");
    EXPECT_THAT(page,
                HasSubstr(R"("sortie.wasm":"data:application/octet-stream;base64,AGFzbQ0K/w==")"));
    write_pack("other", "Theirs");
    EXPECT_THAT(export_to("game.html", "other").errors, HasSubstr("holds another game, 'Mine'"));
    EXPECT_THAT(export_to("game.html", "pack", {"--for", "windows"}).errors,
                HasSubstr("not a page"));
    EXPECT_EQ(exported("game.html"), page);
    folder.write("notes.html", "mine");
    EXPECT_THAT(export_to("notes.html").errors, HasSubstr("did not write it"));
}

TEST_F(Export, AnArchiveKeepsWhatWasAdded) {
    ASSERT_EQ(export_to("site.zip").status, 0);
    const char* add =
        "import sys, zipfile\n"
        "with zipfile.ZipFile(sys.argv[1], 'a') as z:\n"
        "    z.comment = b''\n"
        "    z.writestr('CNAME', 'stored')\n"
        "    z.writestr('press/kit.txt', 'deflated ' * 99999, zipfile.ZIP_DEFLATED)\n";
    ASSERT_EQ(Process({"python3", "-c", add, folder.path("site.zip")}).wait(), 0);
    write_pack("pack", "Second");
    for (int i = 0; i < 2; ++i) ASSERT_EQ(export_to("site.zip").status, 0);
    EXPECT_EQ(unzipped("site.zip", "index.html"), "<title>Second</title><h1>Second</h1>");
    EXPECT_EQ(unzipped("site.zip", "CNAME"), "stored");
    EXPECT_EQ(unzipped("site.zip", "press/kit.txt").size(), 9U * 99'999);
}

TEST_F(Export, RefusesToReplaceAnotherGame) {
    write_pack("other", "Theirs");
    write_pack("twin/pack", "Mine", "twin");
    folder.write("unrelated/pack/pack.toml", "format = 1\nruleset = 'grid'\nunits.cat.hp = 1");
    for (const std::string target : {"site", "site.zip"}) {
        const std::string id = id_after(target);
        const std::string file = target == "site" ? "site/pack.bin" : target;
        const std::string before = exported(file);
        for (const char* pack : {"other", "twin/pack", "unrelated/pack"}) {
            EXPECT_THAT(id_after(target, pack), HasSubstr("holds another game, 'Mine'")) << pack;
            EXPECT_EQ(exported(file), before);
        }
        write_pack("pinned", "Theirs", id);
        EXPECT_EQ(id_after(target, "pinned"), id);
    }
}

TEST_F(Export, APacksIdHoldsWhateverItsNameAndFolder) {
    write_pack("pack", "Mine", "Its Own");
    EXPECT_EQ(id_after("site"), "Its Own");
    write_pack("moved", "Renamed", "Its Own");
    for (const char* target : {"site", "fresh"}) EXPECT_EQ(id_after(target, "moved"), "Its Own");
}

TEST_F(Export, AGameWithNoIdKeepsItsSitesIdThroughOneRenameAfterAnother) {
    const std::string released = "3bfce716e56045dd";
    for (const char* target : {"site", "site.zip"}) {
        for (const auto& [pack, title] : {std::pair{"my-game", "My Game"},
                                          {"my-game", "Second"},
                                          {"moved", "Second"},
                                          {"moved", "Third"}}) {
            write_pack(pack, title);
            EXPECT_EQ(id_after(target, pack), released) << pack << title;
        }
    }
    EXPECT_THAT(export_to("site", "moved").output, HasSubstr("game_id = \"" + released + "\""));
    EXPECT_EQ(id_after("chosen", "pack", {"--id", "mine"}), "mine");
    EXPECT_EQ(id_after("chosen"), "mine");
}

TEST_F(Export, APackWithNoNameTakesItsFoldersAndKeepsItsReleasedId) {
    write_pack("a/night-raid", "Untitled");
    write_pack("b/night-raid", "");
    EXPECT_EQ(id_after("site", "b/night-raid/pack.toml"), id_after("other", "a/night-raid"));
    EXPECT_THAT(exported("site/index.html"), HasSubstr("<title>night-raid<"));
}

TEST_F(Export, TakesAFolderThatHoldsOnlyHiddenFiles) {
    for (const char* hidden : {"site/.git/HEAD", "site/.DS_Store"}) folder.write(hidden, "kept");
    EXPECT_EQ(export_to("site").status, 0);
    EXPECT_EQ(exported("site/.git/HEAD"), "kept");
}

TEST_F(Export, AFailureLeavesTheEarlierSiteWholeOrNothing) {
    ASSERT_EQ(export_to("site").status, 0);
    const std::string before = exported("site/game.json") + exported("site/index.html");
    write_pack("pack", "Second");
    folder.write("runtime/sortie.wasm", std::string(1'000'000, 'x'));
    for (const char* target : {"site", "new/site"}) {
        // No file may grow past 100 blocks, as on a disk that fills up.
        Process limited({"sh", "-c", R"(trap '' XFSZ; ulimit -f 100; exec "$@")", "sh", "env",
                         "SORTIE_WEB_RUNTIME=" + folder.path("runtime"), program(), "export",
                         folder.path("pack"), folder.path(target)});
        EXPECT_EQ(limited.wait(), 1);
        EXPECT_THAT(limited.errors(), HasSubstr("sortie.wasm"));
    }
    EXPECT_EQ(exported("site/game.json") + exported("site/index.html"), before);
    EXPECT_THAT(folder.names(), Not(::testing::Contains("new")));
}

TEST_F(Export, WritesNothingForABrokenPackOrWithoutTheRuntime) {
    folder.write("broken/pack.toml", "format = 1\nruleset = 'grid'\n[units.hero]\nhp = 'many'\n");
    EXPECT_THAT(export_to("site", "broken").errors, HasSubstr("pack.toml:4"));

    std::filesystem::remove(folder.path("runtime/sortie.wasm"));
    EXPECT_THAT(export_to("site").errors, HasSubstr("is not whole"));
    std::filesystem::remove_all(folder.path("runtime"));
    const Finished refused = export_to("site");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, HasSubstr("./run export"));
    EXPECT_THAT(folder.names(), Not(::testing::Contains("site")));
}

}  // namespace
}  // namespace sortie::testing
