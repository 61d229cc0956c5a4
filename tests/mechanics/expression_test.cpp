#include <gmock/gmock.h>

#include "mechanics/expression_parser.hpp"
#include "sortie/parts/random.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

/// A piece is a number, and each question gives that number times its index.
struct Numbers {
    std::vector<int> all{1, 2, 3};

    const std::vector<int>& pieces() const { return all; }
    static int answer(Question question, const int* one, const int* other) {
        if (question.is(Fact::identity)) return *one;
        if (question.kind == 100) return question.index;
        return question.kind == 101 ? *one * question.index : *one - *other;
    }
};

const Lexicon lexicon{
    {{"turn", {100, 7}}, {"dark-mana", {100, 40}}, {"dark", {100, 5}}, {"élan", {100, 9}}},
    {{"hp", {101, 10}}, {"hp-1", {101, 100}}},
    {{"gap", {102, 0}}},
    {{"is", {{"ogre", {101, 2}}}}}};

/// `self` is 3, and there is no `other`.
std::optional<int> value_of(const std::string& text) {
    const auto parsed = parse_expression(text, lexicon);
    EXPECT_TRUE(parsed) << text << ": " << parsed.error();
    const int self = 3;
    return parsed ? evaluate(*parsed, Numbers(), Subjects<int>{&self}) : std::nullopt;
}

std::string fault_in(const std::string& text) {
    const auto parsed = parse_expression(text, lexicon);
    return parsed ? "" : parsed.error();
}

TEST(Expression, BindsAsArithmeticDoes) {
    EXPECT_EQ(value_of("2 + 3 * 4"), 14);
    EXPECT_EQ(value_of("(2 + 3) * 4"), 20);
    EXPECT_EQ(value_of("10 - 3 - 2"), 5);
    EXPECT_EQ(value_of("-2 * -3"), 6);
    EXPECT_EQ(value_of("1 + 1 == 2 and 3 < 2 or not 1 > 2"), 1);
    EXPECT_EQ(value_of("true or false and false"), 1);
    EXPECT_EQ(value_of("if(turn > 6, min(1, 2), max(3, abs(-4)))"), 1);
    EXPECT_EQ(value_of("IF(TURN > 7, min(1, 2), max(3, abs(-4)))"), 4);
}

TEST(Expression, NeverOverflowsOrDividesByZero) {
    EXPECT_EQ(value_of("-7 / 2"), -3);
    EXPECT_EQ(value_of("7 / 0 + 7 % 0"), 0);
    EXPECT_EQ(value_of("1000000 * 1000000 * 1000000"), 1'000'000);
    EXPECT_EQ(value_of("-1000000 - 1000000"), -1'000'000);
}

TEST(Expression, TakesTheLongestKnownNameBeforeADash) {
    EXPECT_EQ(value_of("dark-mana"), 40);
    EXPECT_EQ(value_of("dark-turn"), -2);
    EXPECT_EQ(value_of("self.hp-2"), 28);
    EXPECT_EQ(value_of("self.hp-1"), 300);
}

TEST(Expression, TakesAnyNameThatCanBeAnId) {
    EXPECT_EQ(value_of("ÉLAN-dark"), 4);
    EXPECT_THAT(fault_in("turn≥1"), HasSubstr("'≥' where an operator"));
}

TEST(Expression, AsksAboutPiecesAndCountsThem) {
    EXPECT_EQ(value_of("is(self, ogre)"), 6);
    EXPECT_EQ(value_of("count(it != self and gap(self, it) < 2)"), 1);
    EXPECT_EQ(value_of("true or other.hp"), std::nullopt);
    EXPECT_EQ(value_of("count(it.hp) + it.hp"), std::nullopt);
}

TEST(Expression, AFaultSaysWhatToWrite) {
    EXPECT_THAT(fault_in("turnn > 1"), HasSubstr("'turn'"));
    EXPECT_THAT(fault_in("is(self, orge)"), HasSubstr("'ogre'"));
    EXPECT_THAT(fault_in("hp > 1"), HasSubstr("write 'self.hp'"));
    EXPECT_THAT(fault_in("turn = 1"), HasSubstr("write '=='"));
    EXPECT_THAT(fault_in("turn && turn"), HasSubstr("as words"));
    EXPECT_THAT(fault_in("1 < turn < 3"), HasSubstr("with 'and'"));
    EXPECT_THAT(fault_in("turn * 0.5"), HasSubstr("whole numbers"));
    EXPECT_THAT(fault_in("min(1"), HasSubstr("it ends where ','"));
    EXPECT_THAT(fault_in(""), HasSubstr("it ends"));
    EXPECT_THAT(fault_in("count(count(1))"), HasSubstr("cannot hold another"));
    EXPECT_THAT(fault_in("99999999999999"), HasSubstr("at most"));
    EXPECT_THAT(fault_in(std::string(33, '(') + "1" + std::string(33, ')')), HasSubstr("nest"));
    EXPECT_THAT(fault_in(std::string(501, '-')), HasSubstr("longer than 500"));
}

TEST(Expression, AnyJumbleIsRefusedOrHasAValue) {
    const std::vector<std::string> tokens{
        "1",   "999999", "turn", "self", "it",      "other", ".",    "hp",    "(",      ")",
        ",",   "-",      "*",    "/",    "<",       "==",    "not",  "and",   "count(", "min(",
        "if(", "gap(",   "is(",  "ogre", "self.hp", " ",     "\xff", "\u00e9"};
    Random random(1);
    int accepted = 0;
    for (int i = 0; i < 20'000; ++i) {
        std::string text;
        for (std::uint64_t left = random.below(7); left > 0; --left)
            text += tokens[random.below(tokens.size())] + (i % 2 == 0 ? " " : "");
        const auto parsed = parse_expression(text, lexicon);
        ASSERT_TRUE(parsed || !parsed.error().empty()) << text;
        if (!parsed) continue;
        ++accepted;
        const int piece = 2;
        EXPECT_LE(std::abs(*evaluate(*parsed, Numbers(), Subjects<int>{&piece, &piece, &piece})),
                  max_value)
            << text;
    }
    EXPECT_GT(accepted, 500);
}

}  // namespace
}  // namespace sortie::testing
