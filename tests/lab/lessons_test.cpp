#include <gmock/gmock.h>

#include "engine/pack_files.hpp"
#include "lab/checks.hpp"
#include "support/battles.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Its steps are on line 15.
std::string with_steps(const std::string& steps) {
    return R"(format = 1
ruleset = "gridless"
[units.scout]
hp = 1
ap = 1
move = 4
range = 6
damage = 1
[lessons.first]
arena = [20, 12]
objectives = []
pieces = [{ id = "me", unit = "scout", side = "blue", at = [2, 6] },
          { id = "foe", unit = "scout", side = "red", at = [6, 6] }]
steps = [
)" + steps +
           "]";
}

TEST(Lessons, AMalformedStepIsALocatedFault) {
    EXPECT_THAT(faults_of(with_steps("{ say = 'a' }")),
                ElementsAre(HasSubstr("15:1: error: a lesson's step needs either")));
    EXPECT_THAT(faults_of(with_steps("{ say = 'a', do = 'end', point = 'me' }")),
                ElementsAre(HasSubstr("not both")));
    EXPECT_THAT(faults_of(with_steps("{ say = 'a', do = 'shoot me fo' }")),
                ElementsAre(HasSubstr("15:19: error: in 'do'")));
    EXPECT_THAT(faults_of(with_steps("{ say = 'a', point = 'you' }")),
                ElementsAre(HasSubstr("15:22: error: in 'point'")));
    EXPECT_THAT(faults_of(with_steps("{ do = 'end' }, 3")),
                ElementsAre(HasSubstr("'say' is missing"), HasSubstr("a table")));
}

TEST(Lessons, CheckFindsTheStepThatCannotBeTaken) {
    const auto failure = [](const std::string& steps) {
        const auto fault = lab::run_lessons(pack_from(with_steps(steps))).at(0).failure;
        return fault ? fault->message : "";
    };
    EXPECT_EQ(failure("{ say = 'a', point = 'foe' }, { say = 'b', do = 'shoot me foe' }"), "");
    EXPECT_THAT(failure("{ say = 'a', do = 'move me 9 6' }"),
                HasSubstr("at step 1: (9, 6) is too far"));
    EXPECT_THAT(failure("{ say = 'a', do = 'shoot me foe' }, { say = 'b', point = 'foe' }"),
                HasSubstr("at step 2: foe is not on the board"));
}

TEST(Lessons, TheShippedOnesCanBePlayedThrough) {
    for (const std::string& name : shipped_game_names()) {
        const auto results = lab::run_lessons(shipped_pack(name));
        EXPECT_EQ(results.empty(), name == "barrow");
        for (const lab::CheckResult& result : results) EXPECT_FALSE(result.failure) << result.id;
    }
}

}  // namespace
}  // namespace sortie::testing
