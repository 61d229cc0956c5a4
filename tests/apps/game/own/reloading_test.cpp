#include "apps/game/own/own_game.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "support/runs.hpp"
#include "ui/legibility.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

class Reloading : public OwnPack {
protected:
    Reloading() {
        start(duel_pack);
        click({"The Yard"});
    }

    const grid::Piece& hero() const { return kept().state().get(PieceId(0)); }
    std::string heros_cell() const { return place_text(hero().at); }
};

TEST_F(Reloading, AGoodEditKeepsTheBattleWithTheNewNumbers) {
    click({"a1", "c1"});
    edit("pack.toml", replaced(duel_pack, "hp = 3", "hp = 7"));
    EXPECT_EQ(hero().hp, 7);
    EXPECT_EQ(heros_cell(), "c1");
    EXPECT_THAT(words(), HasSubstr("The pack is reloaded"));
    click({"Undo"});
    EXPECT_EQ(heros_cell(), "a1");
}

TEST_F(Reloading, ABrokenEditIsShownAndTheLastGoodVersionPlaysOn) {
    edit("pack.toml", replaced(duel_pack, "move = 2", "mvoe = 1"));
    EXPECT_THAT(words(), AllOf(HasSubstr("pack.toml:6:18"), HasSubstr("'mvoe'")));
    click({"Play on", "a1", "c1"});
    EXPECT_EQ(heros_cell(), "c1");
    EXPECT_THAT(words(), HasSubstr("'mvoe'"));

    edit("pack.toml", replaced(duel_pack, "move = 2", "move = 1"));
    EXPECT_EQ(heros_cell(), "a1");
    EXPECT_THAT(words(), AllOf(Not(HasSubstr("'mvoe'")), HasSubstr("'move me c1'")));
}

TEST_F(Reloading, ManyFaultsArePagedAndCanBeRead) {
    std::string toml;
    for (int i = 1; i <= 7; ++i) toml += "units.u" + std::to_string(i) + " = { hp = 'many' }\n";
    edit("more.toml", toml);
    EXPECT_THAT(words(), AllOf(HasSubstr("7 faults"), Not(HasSubstr("more.toml:6:"))));
    EXPECT_THAT(ui::text_faults(marks(), platform::least_logical_size), IsEmpty());
    click({"More faults"});
    EXPECT_THAT(words(), HasSubstr("more.toml:7:"));
    edit("more.toml", "");
    EXPECT_FALSE(player().sees("Play on"));
}

TEST_F(Reloading, ARepaintedPictureIsDrawnAndADamagedOneIsNot) {
    EXPECT_GT(count_of(magenta), 1'000);
    edit("hero.png", plain_png(5, 5, lime));
    EXPECT_EQ(count_of(magenta), 0);
    edit("hero.png", "half saved");
    EXPECT_THAT(words(), HasSubstr("'hero.png' is not a PNG"));
    click({"Play on"});
    EXPECT_GT(count_of(lime), 1'000);
}

TEST_F(Reloading, ABattleThatIsGoneLeadsToTheTitle) {
    edit("pack.toml", replaced(duel_pack, "encounters.yard", "encounters.garden"));
    EXPECT_TRUE(player().sees("Quit"));
    EXPECT_THAT(words(), HasSubstr("no longer in it"));
}

TEST_F(Reloading, ThePackMayChangeItsRules) {
    edit("pack.toml", R"(format = 1
ruleset = "gridless"
units.hero = { hp = 2, ap = 2, move = 4, range = 6, damage = 1 }
[encounters.yard]
arena = [9, 9]
objectives = []
pieces = [{ id = "me", unit = "hero", side = "blue", at = [1, 1] }])");
    EXPECT_EQ(kept<gridless::Rules>().state().get(PieceId(0)).hp, 2);
    EXPECT_TRUE(player().sees("Arena"));
}

TEST_F(OwnPack, ARunKeepsItsRulesThroughAReload) {
    const std::string toml = read_file(short_run_pack());
    start(toml);
    click({"New run", "Set out"});
    edit("pack.toml", "broken");
    edit("pack.toml", "text.scrap = 'gold'\n" + replaced(toml, "pay = 3", "pay = 9"));
    player().point_at("Stop 1a");
    EXPECT_THAT(words(), AllOf(HasSubstr("keeps the rules"), HasSubstr("Pays 3 gold.")));
}

}  // namespace
}  // namespace sortie::testing
