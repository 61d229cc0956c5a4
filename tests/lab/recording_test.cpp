#include "lab/recording.hpp"

#include <gmock/gmock.h>

#include "base/pick.hpp"
#include "engine/pack_files.hpp"
#include "lab/checks.hpp"
#include "sortie/parts/random.hpp"
#include "support/battles.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// Of the pack's only check. Empty if it passes.
std::string failure_in(const std::string& pack) {
    return lab::run_checks(pack_from(pack)).at(0).failure.value_or(Fault{}).message;
}

std::string first_round() {
    GridlessMatch match = quarry_beacon();
    play(match, {"move scout 6 6", "move scout 10 6", "end"});
    return *lab::recorded_pack(match);
}

TEST(Recording, HoldsTheActionsOfBothSidesAndWhatCameOfThem) {
    EXPECT_THAT(first_round(), HasSubstr(R"(move scout 6 6
move scout 10 6
end
reply move guard 12 6
reply shoot guard scout
reply end

expect scout at 10 6
expect scout hp 1
expect scout ap 2
expect guard at 12 6
expect guard hp 2
expect guard ap 0
expect beacon status contested
expect score 0 0
expect turn 2
expect outcome ongoing
)"));
    EXPECT_EQ(failure_in(first_round()), "");
}

TEST(Recording, RepliesTakeThePlaceOfTheOpponent) {
    EXPECT_EQ(failure_in(replaced(first_round(), "brain = \"guard\"", "brain = \"idle\"")), "");
    EXPECT_THAT(failure_in(replaced(first_round(), "reply shoot guard scout\n", "")),
                HasSubstr("'expect scout hp 1': expected 1, actual 2"));

    GridMatch match = convoy("powder-keg", UINT64_MAX);
    play(match, {"end"});
    const std::string pack = *lab::recorded_pack(match);
    EXPECT_THAT(pack, AllOf(HasSubstr("reply announce "), HasSubstr("18446744073709551615")));
    EXPECT_EQ(failure_in(replaced(pack, "cargo_damage = 24", "cargo_damage = 0")), "");
    EXPECT_THAT(*lab::recorded_steps(match, lab::Replies::planned), Not(HasSubstr("reply")));
}

TEST(Recording, AReplyIsHeldToTheRules) {
    const auto with = [](const char* old, const char* text) {
        return failure_in(replaced(first_round(), old, text));
    };
    EXPECT_THAT(with("guard 12 6", "guard 9.99 6"), HasSubstr("refused as too-far"));
    EXPECT_THAT(with("reply move guard", "reply move scout"), HasSubstr("refused as not-yours"));
    EXPECT_THAT(with("reply end\n", ""), HasSubstr("stop before the enemy's turn is over"));
    EXPECT_THAT(with("6 6\n", "6 6\nreply end\n"), HasSubstr("but the player is"));
    EXPECT_THAT(faults_of(replaced(first_round(), "expect turn 2", "reply end")),
                ::testing::ElementsAre(HasSubstr("straight after the action that it answers")));
}

template <class R>
void expect_recordings_pass(const PackOf<R>& pack) {
    Random random(7);
    for (const auto& encounter : pack.encounters) {
        const typename R::Scenario scenario{pack.content, encounter};
        Match<R> match(scenario, opponent_for(scenario));
        for (int taken = 0; taken < 6 && !match.is_over(); ++taken) {
            const auto actions = legal_actions(scenario, match.state());
            const bool ends_turn = taken % 3 == 2;
            ASSERT_TRUE(match.act(ends_turn ? typename R::End{} : pick(actions, random)));
        }
        EXPECT_EQ(failure_in(*lab::recorded_pack(match)), "") << encounter.id;
    }
}

TEST(Recording, OfAnyEncounterIsAPackWhoseCheckPasses) {
    for (const std::string& name :
         {std::string("convoy"), std::string("frontier"), test_file("packs/grid-options"),
          test_file("packs/gridless-options")})
        with_pack(*load_pack(name), [](const auto& pack) { expect_recordings_pass(pack); });
}

}  // namespace
}  // namespace sortie::testing
