#include <gmock/gmock.h>

#include "support/arenas.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

/// The terrain is on line 8 from column 12, and the pieces on line 9 from column 11.
std::vector<std::string> arena_faults(const std::string& terrain, const std::string& pieces = "",
                                      const std::string& more = "") {
    return faults_of(arena_pack("arena = [20, 12]\nobjectives = []\nterrain = [" + terrain +
                                "]\npieces = [" + pieces + "]\n" + more));
}

auto one_fault(const std::string& place, const std::string& words) {
    return ElementsAre(AllOf(StartsWith("pack.toml:" + place), HasSubstr(words)));
}

TEST(ArenaFaults, APolygonThatCrossesOrTouchesItselfIsLocatedAtTheSecondSide) {
    EXPECT_THAT(
        arena_faults("{ kind = 'wall', corners = [[1, 1], [3, 3], [3, 1], [1, 3]] }"),
        one_fault(
            "8:56:",
            "crosses itself: its side from (1, 1) to (3, 3) meets the one from (3, 1) to (1, 3)"));
    EXPECT_THAT(
        arena_faults("{ kind = 'pit', corners = [[1, 1], [5, 1], [5, 5], [3, 1], [1, 5]] }"),
        one_fault("8:", "crosses itself"));
    EXPECT_THAT(arena_faults("{ kind = 'pit', corners = [[1, 1], [2, 2], [3, 3]] }"),
                one_fault("8:", "crosses itself"));
    EXPECT_THAT(arena_faults("{ kind = 'pit', corners = [[1, 1], [4, 1], [4, 1], [4, 4]] }"),
                one_fault("8:", "(4, 1) twice"));
}

TEST(ArenaFaults, APolygonMayRunEitherWayRepeatItsFirstCornerAndHaveCornersInLine) {
    EXPECT_THAT(
        arena_faults(
            "{ kind = 'wall', corners = [[1, 1], [1, 3], [2, 3], [3, 3], [3, 1], [1, 1]] }"),
        IsEmpty());
}

TEST(ArenaFaults, APieceThatDoesNotFitIsLocatedAtItsPlace) {
    const std::string terrain =
        "{ kind = 'wall', at = [5, 5], radius = 2 }, { kind = 'pit', box = [[7, 3], [9, 7]] }";
    const auto at = [&](const std::string& unit, const std::string& place) {
        return arena_faults(
            terrain, "{ at = " + place + ", id = 'me', unit = '" + unit + "', side = 'blue' }");
    };
    EXPECT_THAT(at("dot", "[5, 6]"),
                one_fault("9:18:", "'me' is 'at' [5,6], inside the wall at (5, 5)"));
    EXPECT_THAT(at("body", "[5, 7.499999]"), one_fault("9:18:", "its body overlaps the wall"));
    EXPECT_THAT(at("body", "[8, 6]"), one_fault("9:18:", "inside the pit"));
    EXPECT_THAT(at("dot", "[7, 5]"), one_fault("9:18:", "on a joint"));
    EXPECT_THAT(at("body", "[0.4, 1]"), one_fault("9:18:", "over the arena's edge"));
    EXPECT_THAT(at("body", "[5, 7.5]"), IsEmpty());
    EXPECT_THAT(at("body", "[9, 5]"), IsEmpty());
    EXPECT_THAT(arena_faults("",
                             "{ id = 'a', unit = 'body', side = 'blue', at = [2, 2] },\n{ id = "
                             "'b', unit = 'dot', side = 'red', at = [2.3, 2] }"),
                one_fault("10:", "overlaps 'a'"));
}

TEST(ArenaFaults, EachMistakeInAFeatureIsNamedOnce) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{ kind = 'wal', box = [[1, 1], [2, 2]] }", "did you mean 'wall'?"},
        {"{ kind = 'wall', at = [1, 1] }", "needs one shape"},
        {"{ kind = 'wall', box = [[1, 1], [1, 2]] }", "no area"},
        {"{ kind = 'wall', box = [[1, 1], [21, 2]] }", "outside the arena"},
        {"{ kind = 'wall', cost = 2, box = [[1, 1], [2, 2]] }", "slow ground only"},
        {"{ kind = 'pit', art = 'silo', at = [1, 1], radius = 1 }", "round walls only"},
        {"{ kind = 'barrier', cover_reach = 2, box = [[1, 1], [2, 2]] }", "needs 'cover'"}};
    for (const auto& [terrain, words] : cases)
        EXPECT_THAT(arena_faults(terrain), one_fault("8:", words));
}

TEST(ArenaFaults, TooMuchTerrainIsRefused) {
    std::string boxes;
    for (std::size_t i = 0; i <= gridless::max_terrain_corners / 4; ++i)
        boxes += "{ kind = 'wall', box = [[1, 1], [2, 2]] },";
    EXPECT_THAT(arena_faults(boxes),
                one_fault("8:", "the limit is " + std::to_string(gridless::max_terrain_corners)));
}

TEST(ArenaFaults, BrainsIntentsAndEliminationMustMakeSense) {
    const std::string gun =
        "[abilities.gun]\nkind = 'shot'\nrange = 3\nannounced = true\n"
        "[units.gunner]\nhp = 1\nap = 1\nmove = 1\nrange = 0\ndamage = 0\nabilities = ['gun']";
    const auto red = [&](const std::string& keys) {
        return arena_faults("", "{ id = 'a', side = 'red', at = [2, 2], " + keys + " }", gun);
    };
    EXPECT_THAT(red("unit = 'dot', brain = 'huntr'"), one_fault("9:", "did you mean 'hunter'?"));
    EXPECT_THAT(red("unit = 'dot', intent = { ability = 'gun', at = [3, 2] }"),
                one_fault("9:", "does not have it"));
    EXPECT_THAT(red("unit = 'gunner', intent = { ability = 'gun', at = [6, 2] }"),
                one_fault("9:", "out-of-range"));
    EXPECT_THAT(red("unit = 'gunner', intent = { ability = 'gun', at = [5, 2] }"), IsEmpty());
    EXPECT_THAT(arena_faults("", "", "elimination = true"),
                one_fault("10:", "needs a blue piece and a red one"));
    EXPECT_THAT(arena_faults("", "", "[brains.Guard]\nkind = 'hunter'"),
                one_fault("10:", "built-in brain"));
}

}  // namespace
}  // namespace sortie::testing
