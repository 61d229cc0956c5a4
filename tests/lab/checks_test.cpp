#include "lab/checks.hpp"

#include <gmock/gmock.h>

#include "support/battles.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

lab::CheckResult run(const std::string& steps) {
    const std::string pack = read_file(test_file("packs/gridless-rules/pack.toml"));
    return lab::run_checks(
               pack_from(pack + "[checks.it]\nencounter = 'field'\nsteps = '''\n" + steps + "'''"),
               lab::Tracing::on)
        .front();
}

std::string failure_of(const std::string& steps) {
    return run(steps).failure.value_or(Fault{}).message;
}

TEST(Checks, EachKindOfExpectationCanFail) {
    EXPECT_THAT(failure_of("expect me at 2 6.000001"), EndsWith("expected 2 6.000001, actual 2 6"));
    EXPECT_THAT(failure_of("expect me hp 1"), EndsWith("expected 1, actual 2"));
    EXPECT_THAT(failure_of("expect me ap 0"), EndsWith("expected 0, actual 2"));
    EXPECT_THAT(failure_of("expect me gone"), EndsWith("expected gone, actual at 2 6 with 2 HP"));
    EXPECT_THAT(failure_of("expect beacon status red"), EndsWith("expected red, actual empty"));
    EXPECT_THAT(failure_of("expect score 0 1"), EndsWith("expected 0 1, actual 0 0"));
    EXPECT_THAT(failure_of("expect turn 2"), EndsWith("expected 2, actual 1"));
    EXPECT_THAT(failure_of("expect outcome draw"), EndsWith("expected draw, actual ongoing"));
}

TEST(Checks, CannotPassForTheWrongReason) {
    EXPECT_THAT(failure_of("refuse move me 7 6 because no-ap"),
                HasSubstr("expected refused as no-ap, actual refused as too-far"));
    EXPECT_THAT(failure_of("refuse move me 3 6 because too-far"), EndsWith("actual legal"));
    EXPECT_THAT(failure_of("move me 7 6"), HasSubstr("expected legal, actual refused as too-far"));
    EXPECT_THAT(failure_of("undo"), HasSubstr("nothing-to-undo"));
}

TEST(Checks, StopAtTheFirstFailureAndNameItsStep) {
    EXPECT_EQ(failure_of("# a remark\nEXPECT Me AT 2.0 6e0\n\nexpect turn 5\nexpect turn 6"),
              "check 'it' failed at step 2, 'expect turn 5': expected 5, actual 1");
}

TEST(Checks, ATraceHasARowForEachActionOfBothSides) {
    const auto trace = run("move me 6 6\nend").trace;
    ASSERT_EQ(trace.size(), 7U);
    EXPECT_THAT(trace[0],
                ElementsAre("turn", "side", "action", "me", "foe", "beacon", "score", "outcome"));
    EXPECT_THAT(trace[5], ElementsAre("1", "red", "shoot foe me", "(6, 6) hp 1 ap 1",
                                      "(12, 6) hp 2 ap 0", "red", "0-0", "ongoing"));
    EXPECT_EQ(trace[6][6], "0-1");
}

}  // namespace
}  // namespace sortie::testing
