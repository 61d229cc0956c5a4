#include "schema/decimal.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include "schema/node.hpp"

namespace sortie {
namespace {

Decimal number(std::string_view text) { return Decimal::parse(text).value(); }

TEST(Decimal, ReadsDigitsThatADoubleWouldSpoil) {
    EXPECT_EQ(number("4.1").millionths_nearest(), 4'100'000);
    EXPECT_EQ(number("+41e-1").millionths_nearest(), 4'100'000);
    EXPECT_EQ(number("0.0000004999999999999999999999").millionths_nearest(), 0);
    EXPECT_EQ(number(".0000005").millionths_nearest(), 1);
}

TEST(Decimal, RoundsTowardAnAnchor) {
    EXPECT_EQ(number("1.0000009").millionths_toward(0), 1'000'000);
    EXPECT_EQ(number("1.0000001").millionths_toward(2'000'000), 1'000'001);
    EXPECT_EQ(number("1.0000009").millionths_toward(1'000'000), 1'000'000);
    EXPECT_EQ(number("-0.0000009").millionths_toward(5), 0);
    EXPECT_EQ(number("1e-400").millionths_toward(5), 1);
}

TEST(Decimal, RefusesWhatIsNoNumber) {
    for (const char* text : {"", "-", ".", "nan", "inf", "1,5", "1e", "0x10", "1 2", "4m"}) {
        EXPECT_FALSE(Decimal::parse(text)) << text;
    }
}

TEST(Decimal, HugeNumbersNeverWrap) {
    EXPECT_EQ(number("18446744073709551615").natural(), UINT64_MAX);
    EXPECT_FALSE(number("18446744073709551616").natural());
    EXPECT_FALSE(number("-1").natural());
    EXPECT_GT(number("4294967297").whole(), 1'000'000);
    EXPECT_GT(number("1e999999999999999999999").millionths_nearest(), 1'000'000'000'000);
}

TEST(Decimal, JsonSpellsALengthWithItsOwnDigits) {
    EXPECT_EQ(json_text({5.270038, 0.000001, UINT64_MAX, true, "1.50e1 \" 2.50"}),
              R"([5.270038,0.000001,18446744073709551615,true,"1.50e1 \" 2.50"])");
}

TEST(Decimal, ReadsBackWhatItWrites) {
    EXPECT_EQ(millionths_text(10'000'000), "10");
    EXPECT_TRUE(rc::check([] {
        const auto value = *rc::gen::inRange<std::int64_t>(-10'000'000'000, 10'000'000'000);
        RC_ASSERT(number(millionths_text(value)).millionths_nearest() == value);
    }));
}

}  // namespace
}  // namespace sortie
