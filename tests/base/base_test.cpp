#include <gmock/gmock.h>

#include "base/keyword.hpp"
#include "sortie/parts/hash.hpp"
#include "sortie/parts/random.hpp"

namespace sortie {
namespace {

TEST(Random, MatchesThePublishedSplitMix64Sequence) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

TEST(Random, DerivedStreamsDependOnTheOrderOfTheirKeys) {
    EXPECT_EQ(Random::derived_from({1, 2}).next(), Random::derived_from({1, 2}).next());
    EXPECT_NE(Random::derived_from({1, 2}).next(), Random::derived_from({2, 1}).next());
}

TEST(Hasher, AFieldAtItsDefaultChangesNoHash) {
    Hasher old;
    old.number("hp", 3);
    Hasher grown = old;
    grown.number("shield", 0);
    grown.text("status", "");
    EXPECT_EQ(grown.digest(), old.digest());
    grown.number("shield", 1);
    EXPECT_NE(grown.digest(), old.digest());
}

TEST(Hasher, TheBorderBetweenTagAndValueCounts) {
    Hasher first;
    Hasher second;
    first.text("ab", "c");
    second.text("a", "bc");
    EXPECT_NE(first.digest(), second.digest());
}

TEST(Text, WordsMatchInAnyCaseAndSpacing) {
    EXPECT_TRUE(same_word(" \tMove\xc2\xa0", "mOVE"));
    EXPECT_FALSE(same_word("move", "moves"));
    EXPECT_THAT(split_words("  move\tram \xc2\xa0 c4\r"),
                ::testing::ElementsAre("move", "ram", "c4"));
}

TEST(Text, OnlyACloseSpellingIsSuggested) {
    constexpr auto keys = keyword_list("hp", "move", "abilities");
    EXPECT_EQ(nearest_spelling("mvoe", keys), "move");
    EXPECT_EQ(nearest_spelling("ABILTIES", keys), "abilities");
    EXPECT_EQ(nearest_spelling("colour", keys), std::nullopt);
}

TEST(Text, ControlAndMalformedBytesNeverReachATerminal) {
    EXPECT_EQ(printable("a\x1b[2J\xff\xc3\xa9\n"), "a\\x1b[2J\\xff\xc3\xa9\\x0a");
    EXPECT_LT(in_quotes(std::string(10'000, 'x')).size(), 100U);
}

}  // namespace
}  // namespace sortie
