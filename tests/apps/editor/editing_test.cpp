#include <gmock/gmock.h>

#include "apps/editor/designer.hpp"
#include "rulesets/grid/rules/area.hpp"
#include "support/yard.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Editing : public Designer {
protected:
    void open_yard() {
        folder.write("mön jeu/pack.toml", yard_pack);
        open();
    }
};

TEST_F(Editing, AUnitIsCreatedPlacedPlayedSavedAndReopened) {
    open_yard();
    click("New unit");
    type("units.new-unit id", "ogre");
    type("units.ogre.hp", "7");
    click("units.ogre.abilities +");
    pick("units.ogre.abilities.1", "bite");
    click("tool Pieces");
    pick("brush side", "enemy");
    click("a2");
    ASSERT_TRUE(project().is_sound());

    key("F5");
    ASSERT_NE(editor().game(), nullptr);
    click("a1");
    click("Attack 1");
    click("a2");
    const auto& match = *(editor().game()->battle())->as<grid::Rules>();
    EXPECT_EQ(match.state().piece_at({0, 1})->hp, 6);
    key("F5");
    EXPECT_EQ(read_file(pack_file("pack.toml")), yard_pack);

    key("ctrl+s");
    std::string expected =
        replaced(yard_pack, "[encounters.yard]",
                 "[units.ogre]\nhp = 7\nmove = 3\nabilities = [\"bite\"]\n\n[encounters.yard]");
    expected = replaced(
        expected, "\"d1\" },\n",
        "\"d1\" },\n  { id = \"ogre1\", unit = \"ogre\", at = \"a2\", side = \"enemy\" },\n");
    EXPECT_EQ(read_file(pack_file("pack.toml")), expected);

    open();
    EXPECT_FALSE(project().has_lost_work());
    click("a2");
    EXPECT_EQ(selection(), "encounters.yard.pieces.3");
    EXPECT_EQ(value("units.ogre.hp"), "7");
    EXPECT_EQ(run_sortie({"check", pack_path()}).status, 0);
}

TEST_F(Editing, ANewUnitJoinsTheSideThatAnEncounterLacks) {
    open_yard();
    click("New unit");
    click("New encounter");
    EXPECT_TRUE(project().is_sound());
    for (const char* cell : {"b5", "g4"}) {
        click(cell);
        key("Delete");
    }
    drag("units.brute", "d1");
    drag("units.new-unit", "a1");
    EXPECT_EQ(value("encounters.new-encounter.pieces.1.side"), "squad");
    EXPECT_TRUE(project().is_sound());
}

TEST_F(Editing, AnEffectIsAddedAfterTheOneThatTheShortFormStoodFor) {
    open_yard();
    click("New ability");
    type("abilities.new-ability.damage", "4");
    click("abilities.new-ability.effects +");
    EXPECT_TRUE(project().is_sound());
    EXPECT_EQ(value("abilities.new-ability.effects.0.damage"), "4");
    EXPECT_EQ(selection(), "abilities.new-ability.effects.2");
    key("ctrl+z");
    EXPECT_EQ(value("abilities.new-ability.damage"), "4");
}

TEST_F(Editing, ShortcutsWorkInARussianLayout) {
    server.set_layout("ru");
    open_yard();
    click("New unit");
    key("ctrl+Cyrillic_yeru");  // Where S is.
    EXPECT_THAT(read_file(pack_file("pack.toml")), HasSubstr("new-unit"));
    key("ctrl+Cyrillic_ya");  // Where Z is.
    EXPECT_EQ(value("units.new-unit"), "absent");
}

TEST_F(Editing, ATextBoxSelectsAllWithTheAOfAFrenchLayout) {
    server.set_layout("fr");
    open_yard();
    click("encounters.yard.name");
    for (const char* keys : {"End", "ctrl+a", "x", "Return"}) key(keys);
    EXPECT_EQ(value("encounters.yard.name"), "x");
}

TEST_F(Editing, AStrokeOfTerrainIsOneStepOfUndo) {
    open_yard();
    const std::string bare = value("encounters.yard.map");
    click("tool Terrain");
    click("Water");
    drag("a3", "d3");
    click("b3", "3");
    EXPECT_EQ(value("encounters.yard.map"), "  . . . .\n  . . . .\n  ~ . ~ ~\n  . . . .\n");
    key("ctrl+z");
    EXPECT_THAT(value("encounters.yard.map"), HasSubstr("~ ~ ~ ~"));
    key("ctrl+z");
    EXPECT_EQ(value("encounters.yard.map"), bare);
    EXPECT_FALSE(project().draft().is_dirty());
    click("Redo");
    EXPECT_THAT(value("encounters.yard.map"), HasSubstr("~ ~ ~ ~"));
}

TEST_F(Editing, PiecesAreDraggedDroppedAndAimed) {
    open_yard();
    drag("d1", "c3");
    EXPECT_EQ(value("encounters.yard.pieces.1.at"), "c3");
    drag("units.hero", "d4");
    EXPECT_EQ(value("encounters.yard.pieces.2.at"), "d4");
    EXPECT_EQ(value("encounters.yard.pieces.2.side"), "squad");

    click("tool Intents");
    click("c3");
    click("c2");
    EXPECT_EQ(value("encounters.yard.pieces.1.intent.ability"), "bite");
    EXPECT_EQ(value("encounters.yard.pieces.1.intent.dir"), "north");
    click("a4");
    EXPECT_EQ(notice(), "it has no ability that can aim at a4 from c3");

    click("tool Areas");
    pick("area", "Cells in smoke");
    drag("a2", "b2");
    EXPECT_EQ(value("encounters.yard.smoke"), "a2 b2");
    EXPECT_TRUE(project().is_sound());
}

TEST_F(Editing, AnArenasPartsAreDrawnDraggedAndTyped) {
    make_pack("quarry-beacon");
    open();
    const auto at = [&](float x, float y) { return in_arena({x, y}, 20); };
    const std::string arena = "encounters.quarry-beacon.";
    drag(at(2.1F, 6), at(3.1F, 4.5F));
    EXPECT_EQ(value(arena + "pieces.0.at"), "3 4.5");
    type(arena + "pieces.1.at.1", "3.141592");
    click(at(3.1F, 4.5F));
    EXPECT_EQ(value(arena + "pieces.0.at"), "3.141592 4.5");

    drag(at(10, 7), at(11, 7));
    drag(at(13, 6), at(12.5F, 6));
    EXPECT_EQ(value(arena + "objectives.0.at"), "11 6");
    EXPECT_EQ(value(arena + "objectives.0.radius"), "1.5");

    click("tool Box");
    drag(at(7, 3), at(5, 1));
    EXPECT_EQ(value(arena + "terrain.0.box"), "5 1 7 3");
    click("tool Polygon");
    pick("kind", "pit");
    for (const ui::Vec2 corner : {at(15, 9), at(18, 9), at(16, 11), at(15, 9)}) click(corner);
    EXPECT_EQ(value(arena + "terrain.1.corners"), "15 9 18 9 16 11");
    key("Escape");
    drag(at(6, 2), at(6, 10));
    EXPECT_EQ(value(arena + "terrain.0.box"), "5 9 7 11");
    EXPECT_TRUE(project().is_sound());
}

TEST_F(Editing, AFaultShowsAtOnceLeadsToItsValueAndStopsPlay) {
    open_yard();
    click("units.brute");
    type("units.brute.hp", "2.5");
    ASSERT_EQ(project().diagnostics().size(), 1U);
    EXPECT_THAT(project().diagnostics()[0].fault.message, HasSubstr("whole number"));
    key("F5");
    EXPECT_EQ(editor().game(), nullptr);
    click("units.hero");
    click("fault 1");
    EXPECT_EQ(selection(), "units.brute");
    key("ctrl+z");
    EXPECT_TRUE(project().diagnostics().empty());
}

TEST_F(Editing, RenamingDuplicatingAndDeletingKeepReferencesRight) {
    open_yard();
    click("abilities");
    click("abilities.punch");
    type("abilities.punch id", "jab");
    EXPECT_EQ(value("units.hero.abilities"), "jab");
    EXPECT_THAT(value("checks.two-punches.steps"), HasSubstr("attack me jab east"));
    key("ctrl+d");
    EXPECT_EQ(selection(), "abilities.jab-2");
    key("Delete");
    EXPECT_EQ(value("abilities.jab-2"), "absent");

    click("units.brute");
    key("Delete");
    key("Escape");
    EXPECT_EQ(value("units.brute.hp"), "2");
    click("delete");
    click("answer Delete");
    EXPECT_FALSE(project().is_sound());
}

TEST_F(Editing, ASyntaxErrorIsMendedInTheText) {
    folder.write("mön jeu/pack.toml", std::string("?") + yard_pack);
    open();
    click("fault 1");
    click(area_of("source").at(200, 40));
    key("ctrl+Home");
    key("Delete");
    key("ctrl+s");
    EXPECT_EQ(read_file(pack_file("pack.toml")), yard_pack);
    key("ctrl+t");
    EXPECT_TRUE(sees("a1"));
}

TEST_F(Editing, APlayTestBecomesACheckThatAnEditCanBreak) {
    open_yard();
    key("F5");
    click("a1");
    click("Attack 1");
    click("b1");
    click("End Turn");
    key("F8");
    EXPECT_EQ(editor().game(), nullptr);
    const std::string steps = value("checks.yard-played.steps");
    EXPECT_THAT(steps, HasSubstr("attack me punch east"));
    EXPECT_THAT(steps, HasSubstr("expect me hp 2"));
    EXPECT_EQ(editor::Drawer::Tab::checks, editor().drawer().tab);
    ASSERT_EQ(project().check_report()->checks.size(), 2U);
    EXPECT_FALSE(project().check_report()->checks[1].failure);

    click("units.hero");
    click("units.hero.hp +");
    EXPECT_FALSE(project().check_report()->checks[0].failure);
    EXPECT_TRUE(project().check_report()->checks[1].failure);
}

TEST_F(Editing, TheStepsAreThoseOfWhatIsSelected) {
    open_yard();
    click("tab Steps");
    click("abilities");
    click("abilities.punch");
    EXPECT_TRUE(sees("moment 3"));  // The title, the attack and its damage.
    EXPECT_FALSE(sees("moment 4"));
    for (const char* name : {"Down", "Down", "Down", "Up"}) key(name);
    EXPECT_EQ(editor().drawer().steps().shown(), 1U);
    EXPECT_FALSE(sees("tool Terrain"));
    click("checks");
    click("checks.two-punches");
    EXPECT_TRUE(sees("moment 4"));
    key("Escape");
    EXPECT_TRUE(sees("tool Terrain"));
}

TEST_F(Editing, AnAbilityHasNoStepsInAPackWithNoUnit) {
    folder.write("mön jeu/pack.toml", R"(format = 1
ruleset = "gridless"
abilities.slug = { kind = "shot", range = 4, damage = 1 }
encounters.field = { arena = [20, 12], objectives = [], pieces = [] }
)");
    open();
    ASSERT_TRUE(project().is_sound());
    click("tab Steps");
    click("abilities");
    click("abilities.slug");
    EXPECT_EQ(selection(), "abilities.slug");
    EXPECT_FALSE(sees("moment 1"));
}

TEST_F(Editing, ARegionIsAGraphWhoseStopsOpenWhatTheyHold) {
    make_pack("starter");
    open();
    type("search", "badlands");
    click("regions.badlands");
    const ui::Rect stage = area_of("graph");
    click(stage.at(stage.width / 2, stage.height * 0.9F));  // The boss is in the last of five rows.
    EXPECT_EQ(selection(), "layouts.nest");
}

TEST_F(Editing, TheSolverTheReasonsAndTheWinRatesFollowTheEdits) {
    open_yard();
    key("F7");
    EXPECT_TRUE(sees("solved"));
    key("F6");
    EXPECT_TRUE(sees("candidate 1"));
    EXPECT_FALSE(sees("candidate 2"));  // Its only bite is from b1.
    EXPECT_FALSE(sees("tool Terrain"));
    click("tab Balance");
    EXPECT_EQ(editor().drawer().win_rates(), "100%");

    // Now the hero can neither kill it, nor get away, nor live through a bite.
    click("units.brute");
    type("units.brute.hp", "50");
    click("units.hero");
    type("units.hero.hp", "1");
    type("units.hero.move", "0");
    EXPECT_EQ(editor().drawer().win_rates(), "100% → 0%");
    EXPECT_THAT(notice(), Not(HasSubstr("cannot")));
}

}  // namespace
}  // namespace sortie::testing
