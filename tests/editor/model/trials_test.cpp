#include <future>

#include <gmock/gmock.h>

#include "editor/model/balance.hpp"
#include "editor/model/steps.hpp"
#include "rulesets/grid/editor/model/inspection.hpp"
#include "rulesets/grid/format/sentences.hpp"
#include "rulesets/gridless/editor/model/inspection.hpp"
#include "support/arenas.hpp"
#include "support/sim.hpp"
#include "support/yard.hpp"

namespace sortie::testing {
namespace {

/// Plays each decision's chosen plan, which must lead to where the next one starts.
template <class R>
void expect_true_account(const Match<R>& match) {
    const auto reasons = editor::model::reasons_for(match);
    std::vector<typename R::Action> chosen;
    for (const auto& decision : reasons.decisions) {
        const auto& all = decision.alternatives;
        ASSERT_EQ(
            std::count_if(all.begin(), all.end(), [](const auto& each) { return each.is_chosen; }),
            1);
        const auto& taken =
            *std::find_if(all.begin(), all.end(), [](const auto& each) { return each.is_chosen; });
        EXPECT_EQ(taken.score, all.front().score) << taken.text;
        const auto plan = std::any_cast<editor::model::BoardPlan<R>>(taken.plan).actions;
        chosen.insert(chosen.end(), plan.begin(), plan.end());
    }
    std::vector<typename R::Action> played =
        match.steps().empty() ? match.opening() : match.steps().back().replies;
    std::erase_if(played, [&](const auto& action) {
        return action_text(match.scenario(), action).find(' ') == std::string::npos;
    });
    EXPECT_EQ(texts_of(match.scenario(), chosen), texts_of(match.scenario(), played));
}

TEST(Reasons, GiveEachWeightItsShare) {
    const std::string pack = std::string(yard_pack) + "[ai]\nsquad_damage = 40\n";
    const auto battle = open_battle(pack_from(pack), "yard", 0);
    const auto reasons = editor::model::reasons_for(*battle->as<grid::Rules>());
    ASSERT_EQ(reasons.decisions.size(), 1U);
    const auto& best = reasons.decisions[0].alternatives.front();
    EXPECT_EQ(best.text, "move b1, announce bite west");
    EXPECT_TRUE(best.is_chosen);
    const auto squad = std::find(reasons.weights.begin(), reasons.weights.end(), "squad_damage") -
                       reasons.weights.begin();
    EXPECT_EQ(best.terms.at(static_cast<std::size_t>(squad)), 40 * editor::model::score_point);
}

TEST(Reasons, TellWhatWasReallyPlayedOnAGrid) {
    for (const std::uint64_t seed : {0U, 1U, 2U}) {
        GridMatch match = convoy("powder-keg", seed);
        play(match, {"end"});
        expect_true_account(match);
    }
}

TEST(Reasons, TellWhatWasReallyPlayedInAnArena) {
    const auto pack = *shipped_pack("frontier").as<PackOf<gridless::Rules>>();
    for (const auto& encounter : pack.encounters) {
        GridlessMatch match = frontier(encounter.id);
        if (match.scenario().has_two_players()) continue;
        SCOPED_TRACE(encounter.id);
        play(match, {"end"});
        expect_true_account(match);
    }
}

TEST(Steps, ShowTheBoardAfterEachEventOfAChain) {
    const std::string pack =
        replaced(replaced(yard_pack, "[units.brute]", "[units.brute]\ntraits = [\"thorns\"]"),
                 "at = \"d1\"", "at = \"b1\"") +
        R"([traits.thorns]
triggers = [{ on = "damaged", effects = [{ do = "hit", area = "other", damage = 2 }] }]
)";
    auto battle = *open_battle(pack_from(pack), "yard", 0);
    ASSERT_TRUE(battle->act("attack me punch east"));
    const auto all = editor::model::steps_in(*battle.as<grid::Rules>()).moments;
    using editor::model::Moment;
    const auto trigger = std::find_if(all.begin(), all.end(), [](const Moment& each) {
        return each.kind == Moment::Kind::trigger;
    });
    ASSERT_EQ(all.end() - trigger, 2);
    EXPECT_EQ(trigger->text, "it's thorns acts (on damaged, other me)");
    const auto hit_points = [](const Moment& moment) {
        const auto plan = std::any_cast<editor::model::BoardPlan<grid::Rules>>(moment.plan());
        return std::pair<int, int>(plan.state.get(PieceId(0)).hp, plan.state.get(PieceId(1)).hp);
    };
    EXPECT_EQ(hit_points(all.front()), std::pair(3, 2));
    EXPECT_EQ(hit_points(*trigger), std::pair(3, 1));
    EXPECT_EQ(hit_points(all.back()), std::pair(1, 1));
}

TEST(Balance, EndsWithTheFiguresOfTheSimCommand) {
    const auto read = [](const std::string& text) {
        return std::make_shared<const PackReading>(read_source({{{"pack.toml", text}}}));
    };
    const std::string before = replaced(yard_pack, "hp = 3", "hp = 1");
    const std::string after = replaced(before, "turns = 3", "turns = 6");
    lab::ExperimentRequest request;
    request.battles = 100;
    request.player.bot = Bot::random;
    std::atomic<bool> stop = false;
    std::vector<editor::model::Balance> reports;
    editor::model::balance_task(request, read(before), read(after))(
        stop, [&](const auto& report) { reports.push_back(report); });

    const ScratchFolder folder;
    const auto wins = [&](const std::string& text) {
        return sim_json(folder.write("pack.toml", text), 100, {"--bot", "random"})["wins"]
                   .get<double>() /
               100;
    };
    ASSERT_GT(reports.size(), 1U);
    EXPECT_EQ(reports.back().games, 100U);
    EXPECT_DOUBLE_EQ(reports.back().before->wins.rate, wins(before));
    EXPECT_DOUBLE_EQ(reports.back().after.wins.rate, wins(after));
}

TEST(BackgroundTask, StopsOldWorkAndDropsItsReport) {
    editor::model::BackgroundTask<int> task;
    std::promise<void> has_begun;
    task.start([&](std::atomic<bool>& stop, const auto& report) {
        has_begun.set_value();
        while (!stop) std::this_thread::yield();
        report(1);
    });
    has_begun.get_future().wait();
    task.start([](auto& /*stop*/, const auto& /*report*/) {});
    wait_until("the task", [&] { return !task.is_busy(); });
    EXPECT_EQ(task.latest(), nullptr);
}

}  // namespace
}  // namespace sortie::testing
