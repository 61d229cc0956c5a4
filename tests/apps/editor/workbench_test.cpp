#include <filesystem>

#include <gmock/gmock.h>

#include "apps/editor/designer.hpp"
#include "support/sim.hpp"
#include "support/yard.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

class Workbench : public Designer {
protected:
    void open_with(const std::string& text) {
        folder.write("mön jeu/pack.toml", text);
        open();
    }
    /// The rows, with no spaces and a `/` after each.
    std::string map() const {
        std::string rows = value("encounters.yard.map");
        std::erase(rows, ' ');
        std::replace(rows.begin(), rows.end(), '\n', '/');
        return rows;
    }
    void drop(const std::string& path) {
        SDL_Event event{SDL_DROPFILE};
        event.drop.file = SDL_strdup(path.c_str());
        send_event(event);
        let_pass(0.1F);
    }
};

TEST_F(Workbench, ASuggestionIsAppliedAndTakenBack) {
    const std::string text = std::string(chain_pack) + "[targets]\nhard = { at_most = 10 }\n";
    open_with(text);
    click("tab Tune");
    click("Find a change");
    click("suggestion 1");
    EXPECT_EQ(value("units.brute.hp"), "5");
    let_pass(1);
    click("suggestion 1");
    key("ctrl+s");
    EXPECT_EQ(read_file(pack_file("pack.toml")), text);
}

TEST_F(Workbench, AWinRateThatIsStuckHasAFindingToWatch) {
    open_with(chain_pack);
    click("tab Balance");
    click("finding 1.1");
    EXPECT_TRUE(sees("Back to the findings"));
}

TEST_F(Workbench, ARectangleAndAFillAreEachOneStepFromAboveToo) {
    open_with(yard_pack);
    key("F4");
    EXPECT_EQ(area_of("a1").y, area_of("d1").y);
    click("tool Terrain");
    click("tool Rectangle");
    click("Crag");
    drag("a2", "d2");
    EXPECT_EQ(map(), "..../%%%%/..../..../");
    click("tool Fill");
    click("Water");
    click("b4");
    EXPECT_EQ(map(), "..../%%%%/~~~~/~~~~/");
    key("ctrl+z");
    EXPECT_EQ(map(), "..../%%%%/..../..../");
    key("ctrl+z");
    EXPECT_EQ(map(), "..../..../..../..../");
}

TEST_F(Workbench, CellsAndEntriesAreCopiedAndPasted) {
    open_with(replaced(yard_pack, ". . . .", ". . # ."));
    drag("c1", "d1");
    key("ctrl+c");
    key("ctrl+v");
    click("a4");
    EXPECT_EQ(map(), "..#./..../..../#.../");
    EXPECT_EQ(value("encounters.yard.pieces.2.at"), "b4");

    click("units.brute");
    key("ctrl+c");
    key("ctrl+v");
    EXPECT_EQ(project().find({"units"})->children.size(), 3U);
    EXPECT_EQ(value(selection() + ".abilities"), "bite");
    EXPECT_TRUE(project().is_sound());
}

TEST_F(Workbench, ADroppedPictureBecomesTheUnitsArtUntilThatIsUndone) {
    open_with(yard_pack);
    click("units.brute");
    const std::string picture = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">)"
                                R"(<circle cx="4" cy="4" r="3"/></svg>)";
    drop(folder.write("elsewhere/Big Ogre.svg", picture));
    click("answer Import");
    const std::string copy = pack_file(value("units.brute.art"));
    EXPECT_EQ(read_file(copy), picture);
    EXPECT_TRUE(project().is_sound());
    key("ctrl+z");
    EXPECT_FALSE(std::filesystem::exists(copy));

    drop(folder.write("elsewhere/notes.png", "These are notes."));
    EXPECT_FALSE(sees("answer Import"));
    click("answer Close");
    EXPECT_EQ(value("units.brute.art"), "absent");
}

TEST_F(Workbench, AnEntryMovesToANewFile) {
    open_with(yard_pack);
    for (int turn = 0; turn < 8; ++turn) click(ui::Vec2{90, 400}, "5");
    click("Add a file");
    click("New file");
    type("file name", "monsters");
    for (int turn = 0; turn < 8; ++turn) click(ui::Vec2{90, 400}, "4");
    click("units.brute");
    scroll_inspector_to("units.brute file");
    pick("units.brute file", "monsters.toml");
    key("ctrl+s");
    EXPECT_THAT(read_file(pack_file("monsters.toml")), HasSubstr("[units.brute]\nhp = 2"));
    EXPECT_EQ(run_sortie({"check", pack_path()}).status, 0);
}

}  // namespace
}  // namespace sortie::testing
