#include <gmock/gmock.h>

#include "lab/tune/search/influence.hpp"
#include "support/dice_games.hpp"

namespace sortie::testing {
namespace {

using ::testing::ElementsAre;
using Values = DiceGames::Values;

lab::TuningGoals goals_with(std::vector<lab::RateFilter> rates, lab::Interval band,
                            lab::Count parts = 1) {
    lab::TuningGoals all{{lab::GameSeries{}}, {{"aim", "games", 0, std::move(rates), band}}};
    all.series[0].parts = parts;
    all.series[0].most = lab::games_to_decide(all.goals[0], all.series[0]);
    return all;
}

lab::TuningGoals win_rate_of(double rate) {
    return goals_with({lab::RateFilter{}}, {rate - 0.03, rate + 0.03});
}

std::vector<std::string> texts_of(const lab::Suggestion& suggestion) {
    std::vector<std::string> texts;
    texts.reserve(suggestion.changes.size());
    for (const Override& change : suggestion.changes) texts.push_back(change.text());
    return texts;
}

/// 70% as it is. The ogre's HP and the hero's each move that by 10 points, and the hat by none.
struct OgreFight {
    std::vector<lab::Parameter> parameters{whole_parameter("ogre", 6, 14, 10),
                                           whole_parameter("hero", 1, 6, 4),
                                           whole_parameter("hat", 1, 5, 3)};
    DiceGames games(double rate, std::uint64_t seed = 0) const {
        return {win_rate_of(rate), parameters,
                [](Values& values, std::size_t, std::size_t) {
                    return std::clamp(0.7 + 0.1 * (10 - values["ogre"] + values["hero"] - 4), 0.0,
                                      1.0);
                },
                seed};
    }
};

TEST(TuningSearch, FindsTheSmallestChangeAndThenOneThatLeavesItAlone) {
    const OgreFight fight;
    int alternatives = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        DiceGames games = fight.games(0.4, seed);
        const lab::SearchResult result = lab::find_changes(fight.parameters, games, {});
        // Three tenths of the ogre's HP are a smaller change than three quarters of the hero's.
        EXPECT_THAT(texts_of(result.suggestions.at(0)), ElementsAre("ogre=13"));
        for (std::size_t i = 1; i < result.suggestions.size(); ++i, ++alternatives)
            EXPECT_THAT(texts_of(result.suggestions[i]), ElementsAre("hero=1"));
    }
    // A right setting measures two standard errors off, and is dropped, on one seed in twenty.
    EXPECT_GE(alternatives, 34);
}

TEST(TuningSearch, WhereNoSettingWillDoItGivesTheNearestAsAMiss) {
    const OgreFight fight;
    DiceGames games = fight.games(0.4);
    const lab::SearchResult result =
        lab::find_changes({whole_parameter("ogre", 9, 11, 10)}, games, {});
    EXPECT_TRUE(result.has_tried_all);
    ASSERT_EQ(result.suggestions.size(), 1U);
    EXPECT_THAT(texts_of(result.suggestions[0]), ElementsAre("ogre=11"));
    EXPECT_FALSE(lab::all_hold(result.suggestions[0].measurements));
}

TEST(TuningSearch, StopsAtItsBudget) {
    const OgreFight fight;
    DiceGames games = fight.games(0.45);
    const lab::SearchResult result = lab::find_changes(fight.parameters, games, {200, 3});
    EXPECT_TRUE(result.is_out_of_budget);
    EXPECT_LT(result.settings_tried, 10U);
}

TEST(TuningSearch, NeverSuggestsASettingThatMakesThePackInvalid) {
    const std::vector parameters{whole_parameter("a", 1, 5, 3), whole_parameter("b", 1, 5, 3)};
    DiceGames games(win_rate_of(0.3), parameters, [](Values& values, std::size_t, std::size_t) {
        return values["a"] > values["b"] ? -1 : 0.5 - 0.2 * (values["a"] - 3);
    });
    const lab::SearchResult result = lab::find_changes(parameters, games, {40'000, 1});
    EXPECT_THAT(texts_of(result.suggestions.at(0)), ElementsAre("a=4", "b=4"));
}

TEST(TuningSearch, ClosesAGapBetweenSquads) {
    const std::vector parameters{whole_parameter("weak", 2, 9, 3)};
    DiceGames games(goals_with({{0U, std::nullopt}, {1U, std::nullopt}}, {0, 0.1}, 2), parameters,
                    [](Values& values, std::size_t, std::size_t squad) {
                        return squad == 0 ? 0.6 : std::min(0.2 * (values["weak"] - 2), 1.0);
                    });
    // It is 20% at 3, and gains 20 points a step.
    EXPECT_THAT(texts_of(lab::find_changes(parameters, games, {}).suggestions.at(0)),
                ElementsAre("weak=5"));
}

TEST(TuningSearch, RanksValuesByWhatTheyDoToTheWinRate) {
    const std::vector parameters{whole_parameter("none", 1, 9, 5), whole_parameter("some", 1, 9, 5),
                                 whole_parameter("much", 1, 9, 5)};
    DiceGames games(win_rate_of(0.5), parameters, [](Values& values, std::size_t, std::size_t) {
        return 0.5 + 0.08 * (values["some"] - 5) + 0.2 * (values["much"] - 5);
    });
    const auto ranking = lab::rank_influences(parameters, games);
    ASSERT_GE(ranking.size(), 2U);
    EXPECT_EQ(ranking[0].parameter, 2U);
    EXPECT_NEAR(std::abs(ranking[0].win_change), 0.4, 0.1);
    EXPECT_EQ(ranking[1].parameter, 1U);
}

}  // namespace
}  // namespace sortie::testing
