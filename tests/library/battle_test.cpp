#include <gmock/gmock.h>
#include <sortie/battle.hpp>

namespace sortie {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

Battle quarry() { return *Battle::open("quarry-beacon"); }

TEST(LibraryBattle, ShowsPiecesInMetresAndInCells) {
    const Battle::Piece scout = quarry().state().pieces.at(0);
    EXPECT_EQ(std::tie(scout.id, scout.side, scout.at.text), std::tuple("scout", "blue", "2 6"));
    EXPECT_EQ(std::tie(scout.at.x, scout.at.y, scout.hp), std::tuple(2.0, 6.0, 2));

    int cargo = 0;
    for (const Battle::Piece& piece : Battle::open("convoy", "dry-gulch")->state().pieces) {
        EXPECT_EQ(piece.at.x, piece.at.text.at(0) - 'a');
        EXPECT_EQ(piece.at.y, piece.at.text.at(1) - '1');
        cargo += piece.is_cargo ? 1 : 0;
    }
    EXPECT_GT(cargo, 0);
}

TEST(LibraryBattle, APreviewShowsTheActionAndChangesNothing) {
    Battle battle = quarry();
    const std::string before = battle.state().hash;
    const auto preview = battle.preview("move scout 5.25 6");
    ASSERT_TRUE(preview);
    EXPECT_EQ(battle.state().hash, before);
    ASSERT_EQ(preview->events.size(), 1U);
    EXPECT_EQ(preview->events[0].type, "move");
    EXPECT_EQ(preview->events[0].to->text, "5.25 6");
    EXPECT_EQ(battle.act("move scout 5.25 6")->state.hash, preview->state.hash);
    EXPECT_TRUE(battle.undo());
    EXPECT_EQ(battle.state().hash, before);
    EXPECT_FALSE(battle.undo());
}

TEST(LibraryBattle, RefusalsNameTheirCause) {
    EXPECT_EQ(quarry().act("move scout 6.01 6").error().code, "too-far");
    EXPECT_EQ(Battle::open("conboy").error().code, "no-pack");
    EXPECT_THAT(Battle::open("convoy", "dry-gulsh").error().message, HasSubstr("dry-gulch"));
    EXPECT_EQ(Battle::load("{").error().code, "bad-save");
}

TEST(LibraryBattle, ACopyAndASaveEachGoOnAlone) {
    Battle battle = quarry();
    ASSERT_TRUE(battle.act("move scout 6 6"));
    Battle copy = battle;
    auto loaded = Battle::load("\xef\xbb\xbf" + *battle.save());
    ASSERT_TRUE(loaded);
    for (const char* action :
         {"move scout 10 6", "end", "shoot scout guard", "shoot scout guard", "end"}) {
        ASSERT_TRUE(copy.act(action)) << action;
        ASSERT_TRUE(loaded->act(action)) << action;
    }
    EXPECT_EQ(copy.state().outcome, "blue");
    EXPECT_EQ(loaded->state().hash, copy.state().hash);
    EXPECT_TRUE(copy.is_over() && copy.actions().empty() && !copy.solve());
    EXPECT_THAT(battle.actions(), Contains("end"));

    copy.restart();
    EXPECT_EQ(copy.state().hash, quarry().state().hash);
}

}  // namespace
}  // namespace sortie
