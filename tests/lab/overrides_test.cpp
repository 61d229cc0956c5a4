#include <gmock/gmock.h>

#include "engine/pack_files.hpp"
#include "lab/sim/sweep.hpp"
#include "rulesets/grid/rules/cell.hpp"
#include "support/battles.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Result<Pack> demo_with(const std::vector<std::string>& texts) {
    std::vector<Override> overrides;
    overrides.reserve(texts.size());
    for (const std::string& text : texts) overrides.push_back(*lab::parse_override(text));
    return load_pack(test_file("packs/grid-rules"), overrides);
}

TEST(Overrides, ReachValuesDefaultsAndListItems) {
    const auto pack =
        demo_with({"Units.HERO.hp = 1", "units.hero.flying=true", "ai.kill=7", "fair_turns=true",
                   "abilities.lob.range.2=6", "encounters.yard.pieces.foe.at=b2"});
    ASSERT_TRUE(pack) << pack.error().message;
    const grid::Content& content = pack->as<grid::GridPack>()->content;
    EXPECT_EQ(content.units.front().hp, 1);
    EXPECT_TRUE(content.units.front().flying);
    EXPECT_EQ(content.ai.kill, 7);
    EXPECT_TRUE(content.fair_turns);
    EXPECT_EQ(content.abilities[7].range.farthest, 6);
    EXPECT_EQ(pack->as<grid::GridPack>()->encounters[0].pieces[1].at, grid::Cell(1, 1));
}

TEST(Overrides, ASlipIsNamedAndNeverMakesSomethingNew) {
    for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"units.heor.hp=3", "did you mean 'hero'?"},
             {"unit.hero.hp=3", "did you mean 'units'?"},
             {"units.hero.mvoe=3", "did you mean 'move'?"},
             {"units.hero.hp=0", "from 1 to 10000"},
             {"units.hero.hp=2,5", "'2,5'"},
             {"units.hero.hp.max=3", "has no 'max'"},
             {"units..hp=3", "empty key"},
             {"encounters.yard.pieces.fo.hp=1", "did you mean 'foe'?"},
             {"encounters.yard.pieces.foe.at=c3", "rock"}}) {
        const auto pack = demo_with({text});
        ASSERT_FALSE(pack) << text;
        EXPECT_EQ(pack.error().code, "bad-override");
        EXPECT_THAT(pack.error().message, HasSubstr(cause));
    }
}

TEST(Sweeps, AreRangesOrLists) {
    const auto values = [](const char* text) { return lab::parse_sweep(text)->values; };
    EXPECT_THAT(values("a=1..3"), ElementsAre("1", "2", "3"));
    EXPECT_THAT(values("a=2..1"), ElementsAre("2", "1"));
    EXPECT_THAT(values("a=0.1..0.35:0.1"), ElementsAre("0.1", "0.2", "0.3"));
    EXPECT_THAT(values("a=none, forward"), ElementsAre("none", "forward"));
    EXPECT_THAT(values("a=[2,4],[2,5]"), ElementsAre("[2,4]", "[2,5]"));
    for (const char* wrong :
         {"a", "=1", "a=", "a=1..", "a=1...5", "a=1..5:0", "a=1..1e9", "a=1,,2"})
        EXPECT_FALSE(lab::parse_sweep(wrong)) << wrong;
}

}  // namespace
}  // namespace sortie::testing
