#include <gmock/gmock.h>

#include "lab/checks.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr const char* yard = R"(format = 1
ruleset = "grid"
[abilities.bite]
kind = "melee"
damage = 1
[units.hero]
hp = 3
move = 2
[units.wolf]
hp = 2
move = 3
abilities = ["bite"]
[units.crate]
hp = 1
cargo = true
[encounters.yard]
map = """
.....
.....
"""
pieces = [
  { id = "us", unit = "hero", side = "squad", at = "a1" },
  { id = "them", unit = "wolf", side = "enemy", at = "e1" },
  { id = "load", unit = "crate", side = "neutral", at = "a2" },
]
)";

constexpr const char* duel = R"(format = 1
ruleset = "gridless"
[units]
scout = { hp = 1, ap = 1, move = 1, range = 1, damage = 1 }
guard = { hp = 2, ap = 2, move = 4, range = 6, damage = 2 }
[encounters.duel]
arena = [20, 12]
objectives = [{ id = "beacon", at = [10, 6], radius = 2 }]
pieces = [
  { id = "us", unit = "scout", side = "blue", at = [2, 6] },
  { id = "them", unit = "guard", side = "red", at = [12.01, 6] },
]
)";

/// Each as `LINE: MESSAGE`.
std::vector<std::string> warnings_of(const std::string& pack) {
    const PackReading reading = read_source({{{"pack.toml", pack}}});
    EXPECT_EQ(fault_list(reading.faults), "");
    std::vector<std::string> texts;
    for (const Fault& warning : lab::find_warnings(reading))
        texts.push_back(std::to_string(warning.place.line) + ": " + warning.message);
    return texts;
}

/// With column c of this terrain, between the wolf and its prey.
std::string divided_yard(const std::string& terrain) {
    return replaced(yard, ".....\n.....", ".." + terrain + "..\n.." + terrain + "..");
}

TEST(Warnings, ShippedPacksHaveNone) {
    for (const std::string& name : shipped_pack_names())
        EXPECT_EQ(fault_list(lab::find_warnings(*read_sound_pack(name))), "");
}

TEST(Warnings, APackWithFaultsHasNone) {
    const auto reading = read_source({{{"p", replaced(yard, "\"wolf\"", "\"wlof\"")}}});
    EXPECT_EQ(reading.faults.size(), 1U);
    EXPECT_THAT(lab::find_warnings(reading), IsEmpty());
}

TEST(Warnings, NameWhatIsNeverUsed) {
    const std::string ghost = "[units.ghost]\nhp = 1\n";
    EXPECT_THAT(warnings_of(yard + ghost + "[abilities.wail]\nkind = 'melee'"),
                ElementsAre(HasSubstr("26: the unit 'ghost' is never used"),
                            HasSubstr("28: the ability 'wail' is never used")));
    EXPECT_THAT(
        warnings_of(replaced(yard, "damage = 1", "effects = [{ do = 'summon', unit = 'ghost' }]") +
                    ghost),
        IsEmpty());
    EXPECT_THAT(
        warnings_of(yard + std::string("reinforcements = [{ id = 'late', unit = 'pup', at = "
                                       "'e2', turn = 2 }]\n[units.pup]\nhp = 1")),
        ElementsAre("26: the enemy 'late' can never attack: the unit 'pup' has no ability"));
    EXPECT_THAT(warnings_of(replaced(duel, "\"scout\"", "\"guard\"")),
                ElementsAre(HasSubstr("4: the unit 'scout' is never used")));
}

TEST(Warnings, RockAndChasmsCutOffAWalkerButCragsAndWaterDoNot) {
    for (const char* terrain : {"#", "O"}) {
        EXPECT_THAT(warnings_of(divided_yard(terrain)),
                    ElementsAre(HasSubstr("23: the enemy 'them' can never attack: from nowhere"),
                                HasSubstr("24: no enemy can reach the cargo 'load' on a2")));
    }
    for (const char* terrain : {".", "%", "~"})
        EXPECT_THAT(warnings_of(divided_yard(terrain)), IsEmpty()) << terrain;
}

TEST(Warnings, FlightAndRangeCrossWhatTheRulesLetThem) {
    const auto with = [](const char* terrain, const char* old, const char* text) {
        return warnings_of(replaced(divided_yard(terrain), old, text)).size();
    };
    EXPECT_EQ(with("#", "move = 3", "move = 3\nflying = true"), 0U);
    EXPECT_EQ(with("O", "melee", "projectile"), 0U);
    EXPECT_EQ(with("#", "melee", "projectile"), 2U);
    // From column d, the cargo is three cells off and the squad can come within two.
    EXPECT_EQ(with("#", "\"melee\"", "'artillery'\nrange = [2, 3]"), 0U);
    EXPECT_EQ(with("#", "\"melee\"", "'artillery'\nrange = [2, 2]"), 1U);
    EXPECT_EQ(with("#", "\"melee\"", "'artillery'\nrange = [1, 1]"), 2U);
}

TEST(Warnings, AnAbilityThatDoesNothingIsNoAttack) {
    EXPECT_THAT(warnings_of(replaced(yard, "damage = 1", "")),
                ElementsAre(HasSubstr("the unit 'wolf' has no ability with damage or a push"),
                            HasSubstr("no enemy can reach the cargo")));
    EXPECT_THAT(warnings_of(replaced(yard, "damage = 1", "push = 'forward'")), IsEmpty());
}

TEST(Warnings, EscortedCargoMustBeAbleToArriveInTime) {
    const std::string escort = yard + std::string("mission = 'escort'\nzone = 'e2'\n");
    EXPECT_THAT(warnings_of(escort + "turns = 4"), IsEmpty());
    EXPECT_THAT(
        warnings_of(escort + "turns = 3"),
        ElementsAre("24: the cargo 'load' cannot reach the zone by driving east for 3 turns"));
    EXPECT_THAT(warnings_of(replaced(escort, ".....\n.....", ".....\n..O..")),
                ElementsAre(HasSubstr("cannot reach the zone")));
}

TEST(Warnings, ARedPieceNeedsAWeaponAndAChanceToUseIt) {
    EXPECT_THAT(warnings_of(duel), IsEmpty());
    const std::string unarmed = replaced(duel, "damage = 2", "damage = 0");
    EXPECT_THAT(warnings_of(unarmed),
                ElementsAre(HasSubstr("11: the enemy 'them' can never attack: the unit 'guard' "
                                      "has no damage")));
    EXPECT_THAT(warnings_of(replaced(unarmed, "\"red\"", "'red', brain = 'idle'")), IsEmpty());
    EXPECT_THAT(warnings_of(replaced(duel, "ap = 2", "ap = 0")), ElementsAre(HasSubstr("no AP")));
    const std::string rooted = replaced(duel, "move = 4", "move = 0");
    EXPECT_THAT(warnings_of(rooted), ElementsAre(HasSubstr("fires only from an objective")));
    EXPECT_THAT(warnings_of(replaced(rooted, "12.01", "12")), IsEmpty());
}

}  // namespace
}  // namespace sortie::testing
