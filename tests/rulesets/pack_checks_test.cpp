#include <filesystem>

#include <gtest/gtest.h>

#include "engine/pack_files.hpp"
#include "lab/checks.hpp"
#include "support/battles.hpp"
#include "support/files.hpp"

namespace sortie::testing {
namespace {

void expect_checks_pass(const std::string& path_or_name) {
    const auto pack = load_pack(path_or_name);
    ASSERT_TRUE(pack) << pack.error().message;
    const auto results = lab::run_checks(*pack);
    EXPECT_FALSE(results.empty());
    for (const lab::CheckResult& result : results) {
        if (result.failure) ADD_FAILURE() << result.failure->text();
    }
}

TEST(PackChecks, EverySentenceOfTheGridRules) { expect_checks_pass(test_file("packs/grid-rules")); }

TEST(PackChecks, EverySentenceOfTheOptionalGridRules) {
    expect_checks_pass(test_file("packs/grid-options"));
}

TEST(PackChecks, EverySentenceOfTheGridlessRules) {
    expect_checks_pass(test_file("packs/gridless-rules"));
}

TEST(PackChecks, EverySentenceOfTheOptionalGridlessRules) {
    expect_checks_pass(test_file("packs/gridless-options"));
    expect_checks_pass(test_file("packs/gridless-edges.toml"));
    expect_checks_pass(test_file("packs/gridless-pool.toml"));
}

TEST(PackChecks, ShippedPacks) {
    for (const std::string& name : shipped_pack_names()) {
        if (name != "starter") expect_checks_pass(name);  // It has no encounter to check.
    }
}

TEST(PackChecks, ConvoyAsItWasFirstReleased) {
    expect_checks_pass(test_file("packs/first-convoy"));
}

TEST(PackChecks, ConvoysRelicsPerksAndTiles) {
    const ScratchFolder folder;
    const std::string pack = folder.copy_shipped("convoy");
    std::filesystem::copy(test_file("packs/convoy-rigs"), pack + "/test-rigs");
    expect_checks_pass(pack);
}

TEST(Convoy, EachEncounterIsWonWithCareAndLostByDoingNothing) {
    for (const std::string encounter : {"dry-gulch", "powder-keg", "broken-span"}) {
        GridMatch match = convoy(encounter);
        while (!match.is_over()) {
            for (const grid::Action& action : sensible_turn(match)) ASSERT_TRUE(match.act(action));
        }
        EXPECT_EQ(match.state().outcome, grid::Outcome::won) << encounter;

        match.restart();
        while (!match.is_over()) play(match, {"end"});
        EXPECT_EQ(match.state().outcome, grid::Outcome::lost) << encounter;
    }
}

}  // namespace
}  // namespace sortie::testing
