#include <filesystem>

#include <gmock/gmock.h>

#include "formats/run/store.hpp"
#include "lab/sim/shards.hpp"
#include "support/runs.hpp"

namespace sortie::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::UnorderedElementsAre;

run::Run reloaded(const run::Run& run) {
    return std::move(formats::parse_run_save(*formats::save_text(run))->run);
}

TEST(RunSave, ReloadingAfterEveryActionChangesNothingThatFollows) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        run::Run straight =
            std::move(*api::open_run(seed == 0 ? "convoy" : short_run_pack(), {}, seed));
        run::Run interrupted = straight;
        Random one(seed);
        Random other(seed);
        for (int actions = 0; actions < 40 && !straight.journey().is_over(); ++actions) {
            play_at_random(straight, one);
            play_at_random(interrupted, other);
            interrupted = reloaded(interrupted);
            ASSERT_EQ(api::state_hash(interrupted), api::state_hash(straight));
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
    const std::string text = *formats::save_text(*api::open_run(pack, {}, 0));
    std::filesystem::remove(pack);
    run::Run run = std::move(formats::parse_run_save(text)->run);
    play(run, {"go 1a"});
    shoot_down_the_lane(run);
    EXPECT_EQ(run.journey().scrap, 6);
}

TEST(RunSave, AnImpossibleJourneyIsRefusedEvenWithAGoodChecksum) {
    const run::Run run = short_run();
    const auto fault_after = [&](auto spoil) {
        run::Journey journey = run.journey();
        spoil(journey);
        const auto loaded =
            formats::parse_run_save(*formats::save_text(run::Run(run.shared_world(), journey)));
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

class Store : public ::testing::Test {
protected:
    /// Returns the hash of what it kept.
    std::string keep_after(const std::vector<std::string>& actions) {
        play(run, actions);
        EXPECT_EQ(store.keep(run).value_or(Error{}).message, "");
        return api::state_hash(run);
    }
    std::pair<std::string, std::string> hash_and_notice() const {
        const auto found = formats::RunStore(path).open();
        return {found.run ? api::state_hash(*found.run) : "", found.notice};
    }

    ScratchFolder folder;
    std::string path = folder.path("run.json");
    formats::RunStore store{path};
    run::Run run = short_run();
    std::string newer = replaced(*formats::save_text(run), R"("format": 1)", R"("format": 2)");
};

TEST_F(Store, ADamagedSaveIsKeptAsideAndTheOneBeforeIsOffered) {
    const std::string before = keep_after({"go 1a"});
    const std::string last = keep_after({"end"});
    EXPECT_EQ(hash_and_notice(), std::pair(last, std::string()));

    const std::string damaged = read_file(path).substr(0, 900);
    folder.write("run.json", damaged);
    const auto [hash, notice] = hash_and_notice();
    EXPECT_EQ(hash, before);
    EXPECT_THAT(notice, AllOf(HasSubstr("cut short"), HasSubstr("run.damaged.json"),
                              HasSubstr("the save before it")));
    EXPECT_EQ(read_file(folder.path("run.damaged.json")), damaged);
    EXPECT_EQ(hash_and_notice().first, before) << "it is offered until something else is saved";
}

TEST_F(Store, ASaveFromANewerVersionIsLeftAloneAndNeverWrittenOver) {
    folder.write("run.json", newer);
    const auto found = store.open();
    EXPECT_FALSE(found.run);
    EXPECT_THAT(found.notice, AllOf(HasSubstr("newer version"), HasSubstr("run.format-1.json")));
    const std::string ours = keep_after({"go 1a"});
    EXPECT_EQ(read_file(path), newer);
    EXPECT_EQ(hash_and_notice().first, ours);

    EXPECT_THAT(formats::write_save(path, "{}").value_or(Error{}).message,
                HasSubstr("newer version"));
    EXPECT_EQ(read_file(path), newer);
}

TEST_F(Store, SoIsOneThatAppearsDuringPlay) {
    keep_after({});
    folder.write("run.json", newer);
    const std::string ours = keep_after({"go 1a"});
    EXPECT_THAT(store.take_notice(), HasSubstr("newer version"));
    EXPECT_EQ(read_file(path), newer);
    EXPECT_EQ(hash_and_notice().first, ours);
}

TEST_F(Store, TwoCopiesOfTheGameEachKeepTheirOwnRun) {
    keep_after({"go 1a"});
    formats::RunStore other_store(path);
    run::Run other = *other_store.open().run;
    play(other, {"end"});
    EXPECT_FALSE(other_store.keep(other));

    const std::string ours = keep_after({"end", "attack mate blast"});
    EXPECT_THAT(store.take_notice(), AllOf(HasSubstr("another copy"), HasSubstr("run.copy.json")));
    EXPECT_EQ(hash_and_notice().first, api::state_hash(other));
    EXPECT_EQ(api::state_hash(*formats::RunStore(folder.path("run.copy.json")).open().run), ours);
    EXPECT_FALSE(other_store.keep(other));
    EXPECT_EQ(other_store.take_notice(), "");
}

TEST_F(Store, WhatAKilledWriterLeftIsSweptAwayOnceItIsOld) {
    const std::string old = folder.write(".sortie-1-1.tmp", "{");
    std::filesystem::last_write_time(old,
                                     std::filesystem::last_write_time(old) - std::chrono::hours(2));
    folder.write(".sortie-2-1.tmp", "{");
    keep_after({});
    EXPECT_THAT(folder.names(), UnorderedElementsAre("run.json", ".sortie-2-1.tmp"));
}

TEST_F(Store, ANewRunSetsAnUnfinishedOneAside) {
    keep_after({"go 1a"});
    const std::string unfinished = read_file(path);
    run = short_run("stern");
    store.begin();
    keep_after({});
    EXPECT_EQ(read_file(folder.path("run.replaced.json")), unfinished);
}

TEST_F(Store, NoEarlierSaveOutlivesTheEndOfARun) {
    Random random(1);
    keep_after({});
    while (!run.journey().is_over()) {
        play_at_random(run, random);
        keep_after({});
    }
    EXPECT_THAT(folder.names(), UnorderedElementsAre("run.json"));
}

TEST(Frozen, AShardOfRunsMerges) {
    const auto results = lab::merge_shards({test_file("frozen/run-1/runs.json")});
    ASSERT_TRUE(results) << results.error().message;
    EXPECT_EQ(results->tallies[0][0].layouts.at("lane").battles, 2U * 3);
}

TEST(Frozen, RunsOpenUndoAndPlayOn) {
    for (const std::string name : {"battle-run.json", "shop-run.json"}) {
        auto loaded = formats::parse_run_save(read_file(test_file("frozen/run-1/" + name)));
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
