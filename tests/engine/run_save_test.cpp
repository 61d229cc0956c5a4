#include <filesystem>

#include <gmock/gmock.h>

#include "lab/sim/shards.hpp"
#include "run/format/save.hpp"
#include "support/battles.hpp"
#include "support/runs.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

run::Run reloaded(const run::Run& run) {
    return std::move(run::parse_run_save(*save_text(run))->run);
}

TEST(RunSave, ReloadingAfterEveryActionChangesNothingThatFollows) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        run::Run straight =
            std::move(*run::open_run(seed == 0 ? "convoy" : short_run_pack(), {}, seed));
        run::Run interrupted = straight;
        Random one(seed);
        Random other(seed);
        for (int actions = 0; actions < 40 && !straight.journey().is_over(); ++actions) {
            play_at_random(straight, one);
            play_at_random(interrupted, other);
            interrupted = reloaded(interrupted);
            ASSERT_EQ(state_hash(interrupted), state_hash(straight));
            ASSERT_EQ(interrupted.can_undo(), straight.can_undo());
        }
    }
}

TEST(RunSave, ASpentResetStaysSpent) {
    run::Run run = short_run("stern");
    play(run, {"go 1a", "end", "attack mate blast", "reset", "attack mate blast"});
    run = reloaded(run);
    EXPECT_EQ(refusal_of(run, "reset"), "no-reset");
    EXPECT_FALSE(run.undo());
}

TEST(RunSave, ItCarriesItsContent) {
    const ScratchFolder folder;
    const std::string pack = folder.write("pack.toml", read_file(short_run_pack()));
    const std::string text = *save_text(*run::open_run(pack, {}, 0));
    std::filesystem::remove(pack);
    run::Run run = std::move(run::parse_run_save(text)->run);
    play(run, {"go 1a"});
    shoot_down_the_lane(run);
    EXPECT_EQ(run.journey().scrap, 6);
}

TEST(RunSave, AnImpossibleJourneyIsRefusedEvenWithAGoodChecksum) {
    const run::Run run = short_run();
    const auto fault_after = [&](auto spoil) {
        run::Journey journey = run.journey();
        spoil(journey);
        const auto loaded = run::parse_run_save(*save_text(run::Run(run.shared_world(), journey)));
        return loaded ? "" : loaded.error().message;
    };
    EXPECT_THAT(fault_after([](run::Journey& journey) { journey.scrap = -1; }),
                HasSubstr("'scrap' must be"));
    EXPECT_THAT(fault_after([](run::Journey& journey) {
                    journey.cargo = {0, 0};
                }),
                HasSubstr("without cargo"));
    EXPECT_THAT(fault_after([](run::Journey& journey) { journey.maps[0][2].exits = {}; }),
                HasSubstr("dead end"));
    EXPECT_THAT(fault_after([](run::Journey& journey) { journey.stage = run::Stage::shop; }),
                HasSubstr("does not fit the stop"));
    EXPECT_THAT(fault_after([](run::Journey& journey) { journey.region = 1; }),
                HasSubstr("do not fit the regions"));
    EXPECT_THAT(fault_after([](run::Journey& journey) { journey.resets = 99; }),
                HasSubstr("more resets"));
    EXPECT_THAT(fault_after([](run::Journey& journey) { journey.stock.emplace_back(0); }),
                HasSubstr("stock without a shop"));
    EXPECT_THAT(fault_after([](run::Journey& journey) {
                    journey.maps[0][0].visited = true;
                    journey.stage = run::Stage::won;
                }),
                HasSubstr("does not fit the stop"));
    EXPECT_THAT(fault_after([](run::Journey& journey) {
                    run::Map& map = journey.maps[0];
                    map[0].visited = true;
                    run::Stop beside = map[0];
                    beside.lane = (beside.lane + 1) % 3;
                    map.insert(map.begin(), beside);
                }),
                HasSubstr("no route"));
}

TEST(RunSave, ALostRunKeepsTheBattleThatLostIt) {
    const ScratchFolder folder;
    run::Run run = std::move(*run::open_run(folder.write("doomed.toml", doomed_run_pack()), {}, 0));
    play(run, {"go 1a", "end", "attack mate blast"});
    ASSERT_EQ(run.journey().stage, run::Stage::lost);
    ASSERT_TRUE(reloaded(run).has_lost_battle());
    EXPECT_EQ(reloaded(run).battle().state(), run.battle().state());
}

TEST(LogCache, ChangesNoByteWhateverIsPlayedOrTakenBack) {
    Random random(1);
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        LogCache cache;
        run::Run run = std::move(*run::open_run(short_run_pack(), {}, seed));
        for (int i = 0; i < 40 && !run.journey().is_over(); ++i) {
            if (random.below(3) != 0 || !run.undo()) play_at_random(run, random);
            if (random.below(4) == 0) continue;
            ASSERT_EQ(*save_text(run, cache), *save_text(run));
        }
    }
    LogCache cache;
    GridlessMatch match = quarry_beacon();
    const auto expect_same = [&] { EXPECT_EQ(*save_text(match, cache), *save_text(match)); };
    play(match, {"move scout 6 6", "move scout 10 6", "end"});
    expect_same();
    match.restart();
    play(match, {"move scout 3 6"});
    expect_same();
    match.resume(match.state());
    play(match, {"move scout 4 6"});
    expect_same();
}

TEST(LogCache, WritesOnlyTheNewSteps) {
    LogCache cache;
    GridlessMatch match = quarry_beacon();
    play(match, {"move scout 6 6"});
    ASSERT_TRUE(save_text(match, cache));
    cache.texts.at(0) = "as it was cached";
    play(match, {"move scout 10 6"});
    EXPECT_THAT(*save_text(match, cache),
                AllOf(HasSubstr("as it was cached"), HasSubstr("move scout 10 6")));
}

TEST(Frozen, AShardOfRunsMerges) {
    const auto results = lab::merge_shards({test_file("frozen/run-1/runs.json")});
    ASSERT_TRUE(results) << results.error().message;
    EXPECT_EQ(results->tallies[0][0].layouts.at("lane").battles, 2U * 3);
}

TEST(Frozen, RunsKeepWhatTheyHaveGrown) {
    for (const std::string name : {"battle-run.json", "level-run.json"}) {
        const std::string text = read_file(test_file("frozen/run-2/" + name));
        auto loaded = run::parse_run_save(text);
        ASSERT_TRUE(loaded) << loaded.error().message;
        EXPECT_EQ(loaded->divergence, "");
        EXPECT_EQ(Json::parse(*save_text(loaded->run))["run"], Json::parse(text)["run"]);
        Random random(0);
        while (!loaded->run.journey().is_over()) play_at_random(loaded->run, random);
        EXPECT_EQ(broken_invariant(loaded->run.world(), loaded->run.journey()).value_or(""), "");
    }
}

TEST(Frozen, RunsOpenUndoAndPlayOn) {
    for (const std::string name : {"battle-run.json", "shop-run.json"}) {
        auto loaded = run::parse_run_save(read_file(test_file("frozen/run-1/" + name)));
        ASSERT_TRUE(loaded) << loaded.error().message;
        EXPECT_EQ(loaded->divergence, "");
        EXPECT_EQ(loaded->run.undo(), name == "battle-run.json");
        Random random(0);
        while (!loaded->run.journey().is_over()) play_at_random(loaded->run, random);
        EXPECT_EQ(broken_invariant(loaded->run.world(), loaded->run.journey()).value_or(""), "");
    }
}

}  // namespace
}  // namespace sortie::testing
