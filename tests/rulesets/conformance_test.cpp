#include "sortie/conformance.hpp"

#include <filesystem>

#include <gtest/gtest.h>

#include "base/pick.hpp"
#include "engine/battle.hpp"
#include "engine/pack_files.hpp"
#include "engine/play.hpp"
#include "engine/save.hpp"
#include "rulesets/grid/ai/fair_turns.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "rulesets/gridless/ai/red_side.hpp"
#include "rulesets/gridless/format/notation.hpp"
#include "support/battles.hpp"
#include "support/effort.hpp"
#include "support/random_scenarios.hpp"

// The laws of `sortie/conformance.hpp`, and those of saves and notation, on seeded random play with
// actions that are not listed too.

namespace sortie::testing {
namespace {

using Rulesets = ::testing::Types<grid::Rules, gridless::Rules>;

const std::uint64_t games = effort(250, 10'000);

template <Ruleset R>
std::vector<typename R::Scenario> shipped_scenarios() {
    std::vector<typename R::Scenario> scenarios;
    for (const std::string& name : shipped_pack_names()) {
        const Pack pack = shipped_pack(name);
        if (const auto* ours = pack.template as<PackOf<R>>()) {
            for (const auto& setup : ours->encounters) scenarios.push_back({ours->content, setup});
            for (const auto& layout : pack.boards("layouts"))
                scenarios.push_back(
                    (*open_battle(pack, layout.id, 0)->template as<R>()).scenario());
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
            Match<R> match(scenario, opponent_for(scenario));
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
        return pick(actions, random_);
    }

    static void write_replay(const Match<R>& match, std::uint64_t game) {
        const std::string path = std::filesystem::absolute("conformance-" + std::string(R::name) +
                                                           "-" + std::to_string(game) + ".json")
                                     .string();
        const auto error = save_battle(match, path);
        ADD_FAILURE() << (error ? error->message : "see it with: sortie replay " + path);
    }

    Random random_{0};
};

TYPED_TEST_SUITE(Conformance, Rulesets, );

template <Ruleset R>
std::uint64_t hash_of(const Match<R>& match) {
    return hash(match.scenario(), match.state());
}

TYPED_TEST(Conformance, KeepsTheLawsOfEveryRuleset) {
    this->for_each_action(
        [](const auto& before, const auto& action, const auto& events, const auto& after) {
            EXPECT_EQ(broken_law<TypeParam>({before, action, events, after}), "");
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
            const auto text = save_text(after);
            auto loaded = parse_save(*text);
            ASSERT_TRUE(loaded) << loaded.error().message;
            auto& match = *loaded->battle.template as<TypeParam>();
            EXPECT_TRUE(match.state() == after.state());
            EXPECT_EQ(*save_text(match), *text);
            ASSERT_EQ(match.undo(), after.can_undo());
            EXPECT_TRUE(match.state() == (after.can_undo() ? before : after).state());
        },
        games / 5);
}

TYPED_TEST(Conformance, ARefusalIsExplainedAndChangesNothing) {
    int refusals = 0;
    this->for_each_action([&](const auto&, const auto&, const auto&, const auto& after) {
        auto match = after;
        const auto result = act(match, action_text(match.scenario(), this->wild(match)));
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
            const auto read = legal_action(after, action_text(after.scenario(), action));
            EXPECT_TRUE(read && *read == action);
        }
    });
}

}  // namespace
}  // namespace sortie::testing
