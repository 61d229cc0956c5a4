#include <filesystem>

#include <gtest/gtest.h>

#include "ai/opponents.hpp"
#include "api/battle.hpp"
#include "formats/pack_files.hpp"
#include "formats/play.hpp"
#include "formats/save.hpp"
#include "support/random_scenarios.hpp"

// What every ruleset must do, on seeded random play. A ruleset joins by being listed in `Rulesets`
// and by overloading the two functions of `support/random_scenarios.hpp`.

namespace sortie::testing {
namespace {

using Rulesets = ::testing::Types<grid::Rules, gridless::Rules>;

constexpr std::uint64_t games = 250;

template <Ruleset R>
std::vector<typename R::Scenario> shipped_scenarios() {
    std::vector<typename R::Scenario> scenarios;
    for (const std::string& name : formats::shipped_pack_names()) {
        const formats::Pack pack = formats::shipped_pack(name);
        if (const auto* ours = std::get_if<formats::PackOf<R>>(&pack)) {
            for (const auto& setup : ours->encounters) scenarios.push_back({ours->content, setup});
            for (const auto& layout : ours->campaign.layouts)
                scenarios.push_back(
                    std::get<Match<R>>(*api::open_battle(pack, layout.id, 0)).scenario());
        }
    }
    return scenarios;
}

template <Ruleset R>
class Conformance : public ::testing::Test {
protected:
    /// Calls `examine(before, action, events, after)` for each action of each game.
    template <class Examine>
    void for_each_action(Examine examine, std::uint64_t game_count = games) {
        const auto shipped = shipped_scenarios<R>();
        for (std::uint64_t game = 0; game < game_count && !HasFailure(); ++game) {
            random_ = Random(game);
            auto scenario = game % 10 == 0 ? shipped[game / 10 % shipped.size()]
                                           : random_scenario(R{}, random_);
            scenario.setup.seed = game;
            Match<R> match(scenario, ai::opponent_for(scenario));
            while (!match.is_over() && !HasFailure()) {
                const Match<R> before = match;
                const auto action = pick_action(match);
                const auto events = match.act(action);
                ASSERT_TRUE(events) << "a listed action was refused in game " << game;
                examine(before, action, *events, match);
            }
            if (HasFailure()) write_replay(match, game);
        }
    }

    typename R::Action wild(const Match<R>& match) {
        return wild_action(match.scenario(), random_);
    }

private:
    typename R::Action pick_action(const Match<R>& match) {
        auto unlisted = wild(match);
        if (!check(match.scenario(), match.state(), unlisted)) return unlisted;
        const auto actions = legal_actions(match.scenario(), match.state());
        return actions[random_.below(actions.size())];
    }

    static void write_replay(const Match<R>& match, std::uint64_t game) {
        const std::string path = std::filesystem::absolute("conformance-" + std::string(R::name) +
                                                           "-" + std::to_string(game) + ".json");
        const auto error = formats::save_battle(match, path);
        ADD_FAILURE() << (error ? error->message : "see it with: sortie replay " + path);
    }

    Random random_{0};
};

TYPED_TEST_SUITE(Conformance, Rulesets, );

template <Ruleset R>
std::uint64_t hash_of(const Match<R>& match) {
    return hash(match.scenario(), match.state());
}

TYPED_TEST(Conformance, InvariantsHoldAfterEveryActionOfBothSides) {
    this->for_each_action([](const auto& before, const auto& action, const auto&,
                             const auto& after) {
        auto state = before.state();
        auto actions = after.steps().back().replies;
        actions.insert(actions.begin(), action);
        for (const auto& each : actions) {
            apply(before.scenario(), state, each);
            EXPECT_EQ(broken_invariant(before.scenario(), state).value_or(""), "");
        }
        EXPECT_TRUE(state == after.state()) << "the rules act otherwise with events switched off";
    });
}

TYPED_TEST(Conformance, PreviewEqualsResult) {
    this->for_each_action(
        [](const auto& before, const auto& action, const auto& events, const auto& after) {
            const auto preview = before.preview(action);
            ASSERT_TRUE(preview);
            ASSERT_LE(preview->events.size(), events.size());
            EXPECT_TRUE(std::equal(preview->events.begin(), preview->events.end(), events.begin()));
            // What it calls foregone comes next, after the event that starts the opponent's phase.
            if (!preview->foregone.empty()) {
                ASSERT_LT(preview->events.size() + preview->foregone.size(), events.size());
                EXPECT_TRUE(std::equal(preview->foregone.begin(), preview->foregone.end(),
                                       &events[preview->events.size() + 1]));
            }
            // Where a preview stops short, the opponent's replies lead from it to the result.
            auto state = preview->state;
            if (!TypeParam::preview_shows_opponent) {
                for (const auto& reply : after.steps().back().replies)
                    apply(before.scenario(), state, reply);
            }
            EXPECT_TRUE(state == after.state());
        });
}

TYPED_TEST(Conformance, EventsRebuildTheScene) {
    this->for_each_action(
        [](const auto& before, const auto&, const auto& events, const auto& after) {
            auto scene = before.state();
            if (before.steps().empty()) {
                scene = start(before.scenario());
                for (const auto& event : before.opening_events())
                    play_event(before.scenario(), scene, event);
            }
            for (const auto& event : events) play_event(before.scenario(), scene, event);
            EXPECT_TRUE(scene == after.state());
        });
}

TYPED_TEST(Conformance, UndoRestoresAnEqualStateButNeverAnEnd) {
    this->for_each_action([](const auto& before, const auto& action, const auto&, auto after) {
        const bool was_end = std::holds_alternative<typename TypeParam::End>(action);
        ASSERT_EQ(after.undo(), !was_end);
        if (was_end) return;
        EXPECT_TRUE(after.state() == before.state());
        EXPECT_EQ(hash_of(after), hash_of(before));
        EXPECT_EQ(after.steps().size(), before.steps().size());
    });
}

TYPED_TEST(Conformance, RestartAndTheSameActionsGiveTheSameState) {
    this->for_each_action([](const auto&, const auto&, const auto&, const auto& after) {
        if (!after.is_over()) return;
        auto again = after;
        again.restart();
        EXPECT_FALSE(again.can_undo());
        for (const auto& step : after.steps()) ASSERT_TRUE(again.act(step.action));
        EXPECT_TRUE(again.state() == after.state());
    });
}

TYPED_TEST(Conformance, HashChangesWithTheState) {
    this->for_each_action([](const auto& before, const auto&, const auto&, const auto& after) {
        EXPECT_NE(hash_of(before), hash_of(after));
    });
}

TYPED_TEST(Conformance, SaveAndLoadRestoreAnEqualStateAndUndo) {
    this->for_each_action(
        [](const auto& before, const auto&, const auto&, const auto& after) {
            const auto text = formats::save_text(after);
            auto loaded = formats::parse_save(*text);
            ASSERT_TRUE(loaded) << loaded.error().message;
            auto& match = std::get<Match<TypeParam>>(loaded->battle);
            EXPECT_TRUE(match.state() == after.state());
            EXPECT_EQ(*formats::save_text(match), *text);
            ASSERT_EQ(match.undo(), after.can_undo());
            EXPECT_TRUE(match.state() == (after.can_undo() ? before : after).state());
        },
        games / 5);
}

TYPED_TEST(Conformance, ARefusalIsExplainedAndChangesNothing) {
    int refusals = 0;
    this->for_each_action([&](const auto&, const auto&, const auto&, const auto& after) {
        auto match = after;
        const auto result =
            formats::act(match, formats::action_text(match.scenario(), this->wild(match)));
        if (result) return;
        ++refusals;
        EXPECT_TRUE(find_keyword<typename TypeParam::Refusal>(result.error().code))
            << result.error().message;
        EXPECT_NE(result.error().message, "");
        EXPECT_TRUE(match.state() == after.state());
        EXPECT_EQ(match.steps().size(), after.steps().size());
    });
    EXPECT_GT(refusals, 100);
}

TYPED_TEST(Conformance, ListedActionsAreLegalAndSurviveNotation) {
    this->for_each_action([](const auto&, const auto&, const auto&, const auto& after) {
        const auto actions = legal_actions(after.scenario(), after.state());
        EXPECT_EQ(actions.empty(), after.is_over());
        for (const auto& action : actions) {
            const auto read =
                formats::legal_action(after, formats::action_text(after.scenario(), action));
            EXPECT_TRUE(read && *read == action);
        }
    });
}

}  // namespace
}  // namespace sortie::testing
