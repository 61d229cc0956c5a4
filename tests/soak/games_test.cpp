#include <iostream>
#include <thread>

#include <gtest/gtest.h>
#include <malloc.h>
#include <sys/resource.h>

#include "engine/pack_files.hpp"
#include "lab/sim/simulation.hpp"
#include "run/format/opening.hpp"
#include "support/battles.hpp"
#include "support/effort.hpp"
#include "support/random_packs.hpp"

// A simulation tests every invariant after every action, and that the events lead to the new state.

namespace sortie::testing {
namespace {

class Games : public ::testing::Test {
protected:
    /// Calls `play_some` in ten rounds. The last must leave no more on the heap than the first did.
    template <class PlaySome>
    void in_rounds(PlaySome play_some) {
        std::size_t first_heap = 0;
        for (int round = 0; round < 10 && !HasFailure(); ++round) {
            play_some();
            if (round == 0) first_heap = report("after a tenth");
        }
        constexpr std::size_t allocator_caches = std::size_t{256} * 1024;
        EXPECT_LE(report("at the end"), first_heap + allocator_caches);
    }

    void play(const Pack& pack, Bot bot, lab::Count games,
              const std::optional<RunChoice>& runs = std::nullopt) {
        if (games == 0) return;
        lab::ExperimentRequest request;
        request.battles = games;
        if (runs) request.runs.emplace(*runs);
        request.seed = random.next();
        request.player.bot = bot;
        const auto experiment = lab::prepare(request, nullptr, pack);
        ASSERT_TRUE(experiment) << experiment.error().message;
        std::atomic<bool> stop = false;
        const auto examine = [&](const lab::PlayedGame& game) {
            ++played_;
            if (game.record.incident) fail(*game.record.incident);
        };
        EXPECT_TRUE(
            lab::simulate(*experiment, {{}, std::thread::hardware_concurrency(), stop, examine})
                .complete);
    }

    Random random{1};

private:
    std::size_t report(const char* when) const {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        const std::size_t heap = mallinfo2().uordblks;
        std::cout << played_ << " games " << when << ": " << heap / 1024 << " KB of heap, "
                  << usage.ru_maxrss / 1024 << " MB at the peak\n"
                  << std::flush;
        return heap;
    }

    void fail(const lab::GameFailure& incident) const {
        const std::string path = "soak-" + std::to_string(played_) + ".json";
        const bool is_kept = incident.replay && !save_battle(*incident.replay, path);
        ADD_FAILURE() << "game " << played_ << ": " << incident.error.message
                      << (is_kept ? "\nsee it with: sortie replay " + path : "");
    }

    lab::Count played_ = 0;
};

TEST_F(Games, ShippedBattles) {
    const Pack convoy = shipped_pack("convoy");
    const Pack quarry = shipped_pack("quarry-beacon");
    const Pack frontier = shipped_pack("frontier");
    in_rounds([&] {
        play(convoy, Bot::random, effort(30, 30'000));
        play(convoy, Bot::greedy, effort(15, 15'000));
        play(quarry, Bot::random, effort(4, 4'050));
        play(quarry, Bot::greedy, effort(1, 500));
        play(frontier, Bot::random, effort(1, 400));
        play(frontier, Bot::greedy, effort(0, 50));
    });
}

TEST_F(Games, BattlesOfRandomPacks) {
    in_rounds([&] {
        for (auto packs = effort(5, 2'500); packs > 0 && !HasFailure(); --packs) {
            const Pack pack = random_battle_pack(random);
            play(pack, Bot::random, 18);
            play(pack, Bot::greedy, 2);
        }
    });
}

TEST_F(Games, ShippedRuns) {
    const std::array packs{shipped_pack("convoy"), shipped_pack("barrow")};
    in_rounds([&] {
        for (const Pack& pack : packs) {
            const auto world = run::world_of(pack);
            for (const run::Difficulty& difficulty : world->campaign.difficulties) {
                const RunChoice choice{std::nullopt, difficulty.id};
                const bool is_slow = difficulty.fair_turns;  // Each of its turns takes a search.
                play(pack, Bot::random, is_slow ? effort(0, 10) : effort(1, 14), choice);
                play(pack, Bot::greedy, is_slow ? effort(0, 10) : effort(1, 40), choice);
            }
        }
    });
}

TEST_F(Games, RunsOfRandomPacks) {
    const auto world = run::world_of(shipped_pack("convoy"));
    in_rounds([&] {
        for (auto packs = effort(1, 100); packs > 0 && !HasFailure(); --packs) {
            const Pack pack = random_run_pack(*world, random);
            play(pack, Bot::random, 2, RunChoice{});
            play(pack, Bot::greedy, 3, RunChoice{});
        }
    });
}

}  // namespace
}  // namespace sortie::testing
