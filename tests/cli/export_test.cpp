#include <filesystem>

#include <gmock/gmock.h>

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

    void write_pack(const std::string& name, const std::string& title) const {
        folder.write(name + "/pack.toml", "format = 1\nruleset = 'grid'\nname = '" + title + R"('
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

    Finished export_to(const std::string& target, const std::string& pack = "pack") const {
        Process process({"env", "SORTIE_WEB_RUNTIME=" + folder.path("runtime"), program(), "export",
                         folder.path(pack), folder.path(target)});
        const int status = process.wait();
        return {status, process.output(), process.errors()};
    }

    std::string exported(const std::string& path) const { return read_file(folder.path(path)); }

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

TEST_F(Export, WritesNothingForABrokenPackOrWithoutTheRuntime) {
    folder.write("broken/pack.toml", "format = 1\nruleset = 'grid'\n[units.hero]\nhp = 'many'\n");
    EXPECT_THAT(export_to("site", "broken").errors, HasSubstr("pack.toml:4"));

    std::filesystem::remove(folder.path("runtime/sortie.wasm"));
    EXPECT_THAT(export_to("site").errors, HasSubstr("is not whole"));
    std::filesystem::remove_all(folder.path("runtime"));
    const Finished refused = export_to("site");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, HasSubstr("./run web --build"));
    EXPECT_THAT(folder.names(), Not(::testing::Contains("site")));
}

}  // namespace
}  // namespace sortie::testing
