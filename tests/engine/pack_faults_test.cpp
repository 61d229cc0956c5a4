#include <gmock/gmock.h>

#include "support/battles.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr const char* grid_pack = R"(format = 1
ruleset = "grid"
[abilities.lob]
kind = "artillery"
range = [2, 3]
[units.mortar]
hp = 2
abilities = ["lob"]
[encounters.demo]
opening_plan = false
map = """
..#.
...O
"""
pieces = [
  { id = "us", unit = "mortar", side = "squad", at = "a1" },
  { id = "them", unit = "mortar", side = "enemy", at = "a2", intent = { ability = "lob", dir = "east", distance = 2 } },
]
[checks.one]
encounter = "demo"
steps = """
expect us hp 2
"""
)";

constexpr const char* gridless_pack = R"(format = 1
ruleset = "gridless"
[units.scout]
hp = 2
ap = 2
move = 4
range = 6
damage = 1
[encounters.demo]
arena = [20, 12]
objectives = [{ id = "beacon", at = [10, 6], radius = 2 }]
pieces = [{ id = "us", unit = "scout", side = "blue", at = [2, 6] }]
)";

struct Mistake {
    const char* right;
    const char* wrong;
    const char* place;
    const char* cause;
};

/// Each mistake, made alone, gives exactly one fault.
void expect_faults(const char* pack, std::initializer_list<Mistake> mistakes) {
    EXPECT_THAT(faults_of(pack), ElementsAre());
    for (const Mistake& mistake : mistakes) {
        EXPECT_THAT(
            faults_of(replaced(pack, mistake.right, mistake.wrong)),
            ElementsAre(AllOf(StartsWith("pack.toml:" + std::string(mistake.place) + ": error: "),
                              HasSubstr(mistake.cause))))
            << mistake.wrong;
    }
}

TEST(PackFaults, InTheHeading) {
    expect_faults(grid_pack, {
                                 {"format = 1", "", "1:1", "'format' is missing"},
                                 {"format = 1", "format = 2", "1:10", "newer than this version"},
                                 {"format = 1", "format = true", "1:10", "'format' must be 1"},
                                 {"ruleset = \"grid\"", "", "1:1", "'ruleset' is missing"},
                                 {"\"grid\"", "\"gird\"", "2:11", "did you mean 'grid'?"},
                                 {"\"grid\"", "\u201cgrid\u201d", "2:11", "straight quotes"},
                                 {"[checks.one]", "[chekcs.one]", "19:2", "did you mean 'checks'?"},
                             });
}

TEST(PackFaults, InKeysAndValues) {
    expect_faults(
        grid_pack,
        {
            {"hp = 2", "hp = 2\nflyng = true", "8:1",
             "unknown key 'flyng'; did you mean 'flying'?"},
            {"hp = 2", "hp = 2\nHP = 3", "8:1", "'HP' is defined twice"},
            {"hp = 2", "", "6:1", "'hp' is missing from 'mortar'"},
            {"hp = 2", "hp = 0", "7:6", "'hp' must be a whole number from 1 to 10000, not 0"},
            {"hp = 2", "hp = 2.5", "7:6", "not 2.5"},
            {"hp = 2", "hp = 2,5", "7:7", "decimal point"},
            {"hp = 2", "hp = true", "7:6", "not true"},
            {"hp = 2", "hp = \"two\"", "7:6", "not the text 'two'"},
            {"hp = 2", "hp = 4294967298", "7:6", "not 4294967298"},
            {"hp = 2", "hp = 2\ncargo = 1", "8:9", "true or false"},
            {"[2, 3]", "[0, 3]", "5:10", "'range'"},
            {"[2, 3]", "[3, 2]", "5:13", "from 3 to"},
            {"opening_plan = false", "opening_plan = false\nturns = 1001", "11:9",
             "from 1 to 1000"},
            {"[units.mortar]", "[abilities.jab]\nkind = 'melee'\nrange = [1, 2]\n[units.mortar]",
             "8:1", "artillery and ranged abilities only"},
            {"\"artillery\"", "\"artilery\"", "4:8", "did you mean 'artillery'?"},
        });
}

TEST(PackFaults, InIdsAndReferences) {
    expect_faults(
        grid_pack,
        {
            {"[\"lob\"]", "[\"lbo\"]", "8:14", "unknown ability 'lbo'; did you mean 'lob'?"},
            {"[\"lob\"]", R"(["lob", "LOB"])", "8:21", "twice"},
            {"[encounters.demo]", "[units.MORTAR]\nhp = 1\n[encounters.demo]", "9:8",
             "defined twice; the first is at pack.toml:6:8"},
            {"[encounters.demo]", "[units.'big gun']\nhp = 1\n[encounters.demo]", "9:8",
             "'big gun' is not an id"},
            {"\"them\"", "\"US\"", "17:10", "the piece 'US' is defined twice"},
            {"unit = \"mortar\"", "unit = \"morter\"", "16:23", "did you mean 'mortar'?"},
            {"encounter = \"demo\"", "encounter = \"dmeo\"", "20:13", "did you mean 'demo'?"},
        });
}

TEST(PackFaults, OnTheBoard) {
    expect_faults(grid_pack, {
                                 {"...O", "..O", "13:1",
                                  "row 2 of 'map' has 3 cells, but the first row has 4"},
                                 {"...O", "...0", "13:4", "cannot hold '0'"},
                                 {"..#.\n...O", "....", "11:7", "it is 4x1"},
                                 {"..#.", ".................", "12:1", "16x16"},
                                 {"\"a1\"", "\"c1\"", "16:54", "rock"},
                                 {"\"a1\"", "\"d2\"", "16:54", "chasm"},
                                 {"\"a1\"", "\"e1\"", "16:54", "off the board"},
                                 {"\"a1\"", "\"a2\"", "17:56", "which 'us' has taken"},
                                 {"\"a1\"", "\"a1\", hp = 3", "16:65", "from 1 to 2"},
                                 {"\"squad\"", "\"neutral\"", "15:1", "squad piece"},
                                 {"opening_plan = false", "", "17:71", "opening_plan = false"},
                                 {"distance = 2", "distance = 1", "17:71", "out of range"},
                                 {", distance = 2", "", "17:71", "takes a distance"},
                                 {"\"east\"", "\"west\"", "17:71", "off the board"},
                             });
}

TEST(PackFaults, InCheckSteps) {
    const char* step = "expect us hp 2";
    expect_faults(
        grid_pack,
        {
            {step, "\n  expect uz gone", "23:3", "unknown piece 'uz'; did you mean 'us'?"},
            {step, "expcet us hp 2", "22:1", "did you mean 'expect'?"},
            {step, "expect us hp two", "22:1", "'two' is not a whole number"},
            {step, "expect us ap 2", "22:1", "the grid rules can expect"},
            {step, "expect outcome blue", "22:1", "'blue' is not an outcome"},
            {step, "refuse move us b1", "22:1", "because CODE"},
            {step, "refuse move us b1 because to-far", "22:1", "did you mean 'too-far'?"},
            {step, "refuse move ghost b1 because no-piece", "22:1", "unknown piece 'ghost'"},
            {step, "attack us lob up 2", "22:1", "'up' is not a direction"},
        });
}

TEST(PackFaults, InAnArena) {
    expect_faults(gridless_pack,
                  {
                      {"[20, 12]", "[1000.000001, 12]", "10:10", "to 1000, not 1000.000001"},
                      {"[20, 12]", "[20]", "10:9", "x and y"},
                      {"move = 4", "move = nan", "6:8", "not nan"},
                      {"move = 4", "move = -1", "6:8", "not -1"},
                      {"[2, 6]", "[2, 12.5]", "12:60", "outside the arena"},
                      {"[10, 6]", "[21, 6]", "11:37", "outside the arena"},
                      {"[2, 6]", "[2, 6], brain = 'idle'", "12:68", "red pieces only"},
                      {"damage = 1", "damage = 1\n[ai]", "9:2", "unknown key 'ai'"},
                  });
}

TEST(PackFaults, AllAreListedInTheOrderOfTheFile) {
    std::string pack = replaced(grid_pack, "expect us hp 2", "jump us");
    pack = replaced(pack, "\"a1\"", "\"z9\"");
    pack = replaced(pack, "hp = 2", "hp = -1");
    EXPECT_THAT(faults_of(pack),
                ElementsAre(StartsWith("pack.toml:7:"), StartsWith("pack.toml:16:"),
                            StartsWith("pack.toml:22:")));
}

TEST(PackFaults, DeepNestingIsRefusedBeforeItCanOverflowTheStack) {
    std::string dotted = "a";
    for (int i = 0; i < 200'000; ++i) dotted += ".a";
    EXPECT_THAT(faults_of(dotted + " = 1"), ElementsAre(HasSubstr("nest more than")));
    EXPECT_THAT(faults_of("a = " + std::string(200'000, '[')),
                ElementsAre(HasSubstr("nest more than")));
}

}  // namespace
}  // namespace sortie::testing
