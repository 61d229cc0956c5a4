#include <filesystem>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/pack_files.hpp"
#include "engine/play.hpp"
#include "support/battles.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr const char* arena_pack = R"(format = 1
ruleset = "gridless"
long_moves = true
[units.scout]
hp = 2
ap = 2
move = 4.5
range = 6
damage = 1
[encounters.one]
arena = [20, 12]
objectives = [{ id = "hill", at = [10, 6], radius = 2 }]
pieces = [{ id = "us", unit = "scout", side = "blue", at = [2, 6] }]
)";

template <class R = gridless::Rules>
Match<R> battle_of(const std::string& pack) {
    const auto read = *pack_from(pack).template as<PackOf<R>>();
    const typename R::Scenario scenario{read.content, read.encounters.at(0)};
    return {scenario, opponent_for(scenario)};
}

std::string as_read(const std::string& pack) {
    return json_text(pack_json(battle_of(pack).scenario()));
}

std::vector<std::string> faults_with(const std::string& clean, const std::string& typed) {
    return faults_of(replaced(arena_pack, clean, typed));
}

TEST(Tolerance, OtherSpellingsOfAValueReadTheSame) {
    for (const auto& [clean, typed] : {std::pair{"hp = 2", "\thp\t=\t2.0"},
                                       {"hp = 2", "hp = ' 2.00 '"},
                                       {"hp = 2", "hp = +2"},
                                       {"hp = 2", "hp = \"２\""},
                                       {"hp = 2", "hp\u3000=\u202f2\u200b"},
                                       {"4.5", "\"4.5\""},
                                       {"4.5", "45E-1"},
                                       {"true", "TRUE"},
                                       {"true", "'True'"},
                                       {"format = 1", "FORMAT = '1.0'"},
                                       {"[20, 12]", "['20', 12.0,]"}}) {
        EXPECT_EQ(as_read(replaced(arena_pack, clean, typed)), as_read(arena_pack)) << typed;
    }
}

TEST(Tolerance, IdsInAnyScriptMatchInAnyCaseAndKeepTheirSpelling) {
    for (const auto& [defined, used] :
         {std::pair<std::string, std::string>{"Éclaireur", "éCLAIREUR"},
          {"Éclaireur", "e\u0301claireur"},
          {"ıRMAK", "İrmak"},
          {"მზვერავი", "ᲛᲖᲕᲔᲠᲐᲕᲘ"},
          {"Разведчик", "РАЗВЕДЧИК"},
          {"Σκοπός", "ΣΚΟΠΌΣ"},
          {"斥候", "斥候"},
          {"كشاف", "كشاف"}}) {
        std::string pack = replaced(arena_pack, "units.scout", "units." + defined);
        pack = replaced(replaced(pack, "scout", used), "\"us\"", fmt::format("'{}'", defined));
        GridlessMatch match = battle_of(pack);
        EXPECT_EQ(match.scenario().content.units[0].id, defined);
        EXPECT_THAT(play(match, {"move " + used + " 3 6"}), ElementsAre("move " + defined));
    }
}

TEST(Tolerance, AColumnCountsTheCharactersAsTyped) {
    EXPECT_THAT(faults_of("format = 1\nruleset = 'grid'\nunits.斥候.hp = 0"),
                ElementsAre(StartsWith("pack.toml:3:15: error: 'hp' must be")));
}

TEST(Tolerance, WhatIsAmbiguousOrNotTomlHasItsCauseNamed) {
    for (const auto& [clean, typed, cause] : {std::tuple{"4.5", "4,5", "decimal point"},
                                              {"4.5", "'4,5'", "decimal point"},
                                              {"radius = 2", "radius = 2,5", "decimal point"},
                                              {"[2, 6]", "[2,5, 6]", "decimal point"},
                                              {"4.5", ".5", "a 0 before"},
                                              {"format", "```toml\nformat", "Markdown"},
                                              {"\"blue\"", "“blue”", "straight quotes"},
                                              {"\"gridless\"", "\"gridless”", "straight quotes"},
                                              {"\"blue\"", "\"‘blue’\"", "curly quotes"},
                                              {"\"blue\"", "blue", "needs quotes"},
                                              {"hp = 2", "hp ＝ 2", "full-width"},
                                              {"hp = 2", "hp = 2.5", "whole number"}}) {
        EXPECT_THAT(faults_with(clean, typed), ElementsAre(HasSubstr(cause))) << typed;
    }
}

TEST(Tolerance, NoValueIsWrappedOrClamped) {
    for (const std::string typed : {"65538", "4294967298", "18446744073709551618", "2e400", "-2",
                                    "inf", "nan", "true", "[2]", "2.0000000001"}) {
        EXPECT_THAT(faults_with("hp = 2", "hp = " + typed), ElementsAre(StartsWith("pack.toml:5:")))
            << typed;
    }
    EXPECT_THAT(faults_with("hp = 2", "hp = 2\nHP = 3"), ElementsAre(StartsWith("pack.toml:6:")));
}

TEST(Tolerance, TypedActionsReadTheSame) {
    GridlessMatch clean = quarry_beacon();
    play(clean, {"move scout 5.5 6"});
    for (const char* typed : {"  MOVE\tScout  5.50 6.0\r", R"(move "scout" '5.5' "6")",
                              "\ufeffmove\u00a0scout\u3000５.５ +6"}) {
        GridlessMatch match = quarry_beacon();
        play(match, {typed});
        EXPECT_EQ(match.state(), clean.state()) << typed;
    }
}

TEST(Tolerance, ATypedActionThatIsAmbiguousHasItsCauseNamed) {
    GridlessMatch match = quarry_beacon();
    const auto refusal = [&](const char* typed) { return act(match, typed).error(); };
    EXPECT_THAT(refusal("move scout 5,5 6").message, HasSubstr("decimal point"));
    EXPECT_THAT(refusal("move “scout” 5 6").message, HasSubstr("curly quotes"));
    EXPECT_THAT(refusal("move scout 1e30 6").message, HasSubstr("'1e30' is outside the arena"));
    EXPECT_EQ(refusal("move scout \u22121 6").code, "out-of-arena");
}

TEST(Tolerance, AFolderMayHaveAnyNameAndALinkBackToItself) {
    const ScratchFolder folder;
    folder.write("Mes jeux/été 戦/Pack.TOML", arena_pack);
    for (const std::string litter : {"._Pack.TOML", "~$pack.toml", ".#pack.toml", "pack.toml.bak",
                                     "__MACOSX/pack.toml", "Thumbs.db"})
        folder.write("Mes jeux/été 戦/" + litter, "][");
    std::filesystem::create_directory_symlink(".", folder.path("Mes jeux/été 戦/again"));
    const auto source = find_pack(folder.path("Mes jeux/été 戦"));
    ASSERT_TRUE(source) << source.error().message;
    ASSERT_EQ(source->files.size(), 1U);
    EXPECT_EQ(source->files[0].text, arena_pack);
}

std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

TEST(Limits, NestingIsRefusedBeforeTheParserRecurses) {
    for (const std::string& deep :
         {"a = " + repeated("[", 200'000), "a = " + repeated("{b=", 200'000),
          repeated("a.", 200'000) + "a = 1", "[" + repeated("a.", 200'000) + "a]"}) {
        EXPECT_THAT(faults_of(deep), ElementsAre(HasSubstr("nest more than 32 deep")));
    }
}

TEST(Limits, ValuesAreCountedOverAllFiles) {
    const std::string half = "a = [" + repeated("1,", 500'000) + "]";
    EXPECT_EQ(fault_list(read_source({{{"a", half}, {"b", half}}}).faults),
              "b:1:1: error: a pack has at most 1000000 values");
}

TEST(Limits, CountsAreRefusedJustPastTheStatedOnes) {
    std::string most = "format = 1\nruleset = 'grid'\n[units]\n";
    for (int i = 0; i < 10'000; ++i) most += "u" + std::to_string(i) + " = { hp = 1 }\n";
    EXPECT_THAT(faults_of(most), ElementsAre());
    EXPECT_THAT(faults_of(most + "more = { hp = 1 }"), ElementsAre(HasSubstr("more than 10000")));
    EXPECT_THAT(faults_of("a = [" + repeated("1,", 1'000'000) + "]"),
                ElementsAre(HasSubstr("at most 1000000 values")));
    EXPECT_THAT(faults_of(repeated("[[a]]\n", 100'001)),
                ElementsAre(AllOf(StartsWith("pack.toml:100001:"), HasSubstr("at most 100000"))));
    EXPECT_THAT(faults_with("\"us\"", "'" + repeated("é", 128) + "'"), ElementsAre());
    EXPECT_THAT(faults_with("\"us\"", "'" + repeated("é", 129) + "'"),
                Contains(HasSubstr("longer than 128")));
}

}  // namespace
}  // namespace sortie::testing
