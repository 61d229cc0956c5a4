#include "engine/pack_files.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/battles.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* heading = "format = 1\nruleset = 'grid'\n";
constexpr const char* units = "[units.Hero]\nname = 'H\u00e9ro'\nhp = 3\n";
constexpr const char* encounter = R"([encounters.one]
map = """
..
.O
"""
pieces = [{ id = "Us", unit = "Hero", side = "squad", at = "a1" }, { id = "them", unit = "Hero", side = "enemy", at = "b1" }]
)";

std::string clean_pack() { return std::string(heading) + units + encounter; }

/// Everything that was read, or the error.
std::string content_at(const std::string& path) {
    const auto battle = open_battle(path, std::nullopt, 0);
    if (!battle) return battle.error().message;
    return json_text(pack_json((*battle->as<grid::Rules>()).scenario()));
}

std::string content_of(const std::string& bytes) {
    return content_at(ScratchFolder().write("my pack.toml", bytes));
}

TEST(PackFiles, DefaultsAreTheDocumentedOnes) {
    const auto pack = Json::parse(content_of(clean_pack() + "[abilities.lob]\nkind = 'artillery'"));
    EXPECT_EQ(pack["abilities"]["lob"].dump(),
              R"({"kind":"artillery","damage":0,"push":"none","range":[2,999]})");
    EXPECT_EQ(pack["units"]["Hero"].dump(),
              "{\"name\":\"H\u00e9ro\",\"hp\":3,\"move\":0,\"flying\":false,\"pushable\":true,"
              "\"cargo\":false,\"explode\":0,\"abilities\":[]}");
    EXPECT_EQ(pack["encounters"]["one"]["turns"], 5);
    EXPECT_EQ(pack["encounters"]["one"]["opening_plan"], true);
}

TEST(PackFiles, EveryTableIsOptional) { EXPECT_THAT(faults_of(heading), ::testing::IsEmpty()); }

TEST(PackFiles, ReadTheSameAsEditorsSaveThem) {
    const std::string expected = content_of(clean_pack());
    ASSERT_THAT(expected, HasSubstr("H\\u00e9ro"));
    std::string crlf;
    for (const char byte : clean_pack()) crlf += byte == '\n' ? "\r\n" : std::string(1, byte);
    EXPECT_EQ(content_of(crlf), expected);
    EXPECT_EQ(content_of("\ufeff" + crlf), expected);
}

TEST(PackFiles, InAnotherEncodingGetOneFaultThatSaysHowToSaveThem) {
    const std::string windows_1252 = "format = 1\nname = 'H\xe9ro'\n";
    std::string little_endian = "\xff\xfe";
    std::string unmarked;
    for (const char byte : windows_1252) {
        little_endian += {byte, '\0'};
        unmarked += {byte, '\0'};
    }
    for (const auto& [bytes, place] :
         {std::pair{windows_1252, "2:10"}, {little_endian, "1:1"}, {unmarked, "1:2"}}) {
        EXPECT_THAT(faults_of(bytes),
                    ::testing::ElementsAre(::testing::AllOf(
                        HasSubstr(place), HasSubstr("Save As, and pick the encoding UTF-8"))));
    }
}

TEST(PackFiles, ReadTheSameAsPeopleTypeThem) {
    for (const auto& [clean, typed] : {std::pair{"ruleset = 'grid'", "RuleSet = ' GRID '"},
                                       {"hp = 3", "' HP ' = '3'"},
                                       {"hp = 3", "hp = 3.0"},
                                       {"hp = 3", "\u00a0hp\u00a0= 3"},
                                       {"[units.", "[UNITS."},
                                       {"unit = \"Hero\"", "unit = \" hERO\""},
                                       {"\"a1\"", "\" A1 \""},
                                       {"..\n.O", "\n\t. .\n\n  . o "}}) {
        EXPECT_EQ(content_of(replaced(clean_pack(), clean, typed)), content_of(clean_pack()))
            << typed;
    }
}

TEST(PackFiles, AFolderIsReadAsOnePackWithoutEditorsLitter) {
    const ScratchFolder folder;
    folder.write("pack.toml", heading);
    folder.write("a/deep/battle.toml", encounter);
    folder.write("z.toml", std::string(heading) + units);
    for (const char* litter : {".z.toml", "z.toml~", "#z.toml#", "notes.txt", ".git/config.toml"})
        folder.write(litter, "][");
    EXPECT_EQ(content_at(folder.path()), content_of(clean_pack()));
}

TEST(PackFiles, OrderIsPathOrderAndThenWrittenOrder) {
    const auto pack = parse_pack({{"a.toml", "[units.z]\nhp = 1\n[units.b]\nhp = 1"},
                                  {"pack.toml", std::string(heading) + "[units.a]\nhp = 1"}});
    std::string order;
    for (const grid::Unit& unit : pack->as<grid::GridPack>()->content.units) order += unit.id;
    EXPECT_EQ(order, "zba");
}

TEST(PackFiles, AnIdInTwoFilesNamesBoth) {
    const ScratchFolder folder;
    folder.write("pack.toml", clean_pack());
    folder.write("zz.toml", "[units.hero]\nhp = 1");
    EXPECT_THAT(content_at(folder.path()),
                AllOf(HasSubstr("zz.toml:1:8: error:"), HasSubstr("pack.toml:3:8")));
}

TEST(PackFiles, ASyntaxErrorEndsOnlyItsOwnFile) {
    const ScratchFolder folder;
    folder.write("pack.toml", std::string(heading) + units + "move = = 1");
    folder.write("more.toml", replaced(encounter, "map", "truns = 3\nmap"));
    EXPECT_THAT(
        content_at(folder.path()),
        AllOf(HasSubstr("pack.toml:6:"), HasSubstr("more.toml:2:1: error: unknown key 'truns'"),
              Not(HasSubstr("unknown unit"))));
}

TEST(PackFiles, WhatIsNoPackIsNamed) {
    const ScratchFolder folder;
    EXPECT_THAT(content_at(folder.path()), HasSubstr("has no pack.toml"));
    EXPECT_THAT(content_at("convyo"), HasSubstr("did you mean 'convoy'?"));
    EXPECT_THAT(content_of(std::string(9 << 20, '#')), HasSubstr("over the limit of 8 MB"));
}

}  // namespace
}  // namespace sortie::testing
