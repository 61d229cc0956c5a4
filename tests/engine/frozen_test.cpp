#include <filesystem>

#include <gtest/gtest.h>

#include "base/characters.hpp"
#include "editor/draft/drafts.hpp"
#include "engine/pack_files.hpp"
#include "lab/checks.hpp"
#include "lab/report/statistics.hpp"
#include "lab/sim/shards.hpp"
#include "sortie/parts/hash.hpp"
#include "support/battles.hpp"
#include "support/files.hpp"

// Files as a release wrote them. They are never edited: a change that breaks one breaks what users
// have stored.

namespace sortie::testing {
namespace {

std::vector<std::string> frozen(const std::string& ending) {
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test_file("frozen"))) {
        if (entry.path().string().ends_with(ending)) paths.push_back(entry.path().string());
    }
    EXPECT_GE(paths.size(), 2U);
    return paths;
}

TEST(Frozen, PacksOpenAndPassTheirChecks) {
    for (const std::string& path : frozen(".toml")) {
        const auto pack = load_pack(path);
        ASSERT_TRUE(pack) << pack.error().message;
        for (const lab::CheckResult& result : lab::run_checks(*pack)) {
            if (result.failure) ADD_FAILURE() << result.failure->text();
        }
    }
}

TEST(Frozen, UnsavedWorkIsRestored) {
    const ScratchFolder folder;
    const std::string pack =
        folder.write("one.toml", read_file(test_file("frozen/workshop-1/own-look.toml")));
    // The work is filed under a name that comes from the pack's path.
    Draft namer = open_draft(pack);
    must(namer.erase({"name"}));
    must(namer.keep_recovery(folder.path("drafts")));
    const std::filesystem::path kept = *std::filesystem::directory_iterator(folder.path("drafts"));
    folder.write("drafts/" + kept.filename().string(),
                 read_file(test_file("frozen/workshop-1/unsaved.draft")));

    Draft draft = open_draft(pack);
    must(draft.recover(folder.path("drafts")));
    EXPECT_NE(find_node(draft.root(), {"encounters", "ford-2"}), nullptr);
    EXPECT_EQ(code_of(draft.save()), "");
}

TEST(Frozen, UnsavedWorkOnAFoldersPackTomlAloneIsRestoredToTheFolder) {
    const ScratchFolder folder;
    const std::string pack =
        folder.write("game/pack.toml", read_file(test_file("frozen/workshop-1/own-look.toml")));
    Hasher name;
    name.text("pack", std::filesystem::canonical(pack).string());
    folder.write("drafts/" + hash_text(name.digest()) + ".draft",
                 read_file(test_file("frozen/workshop-1/unsaved.draft")));
    Draft draft = open_draft(pack);
    must(draft.recover(folder.path("drafts")));
    EXPECT_NE(find_node(draft.root(), {"encounters", "ford-2"}), nullptr);
}

TEST(Frozen, ShardsMerge) {
    const auto results = lab::merge_shards(frozen("-shard.json"));
    ASSERT_TRUE(results) << results.error().message;
    EXPECT_EQ(lab::total_of(results->tallies.back()).games, 6U);
}

// Each is `me` being bitten for three turns, 4 times for each damage of 1, 2 and 9. The last is
// lost.
TEST(Frozen, ShardsOfEitherFormatCompareHpOnlyWhereBothWon) {
    for (const char* path : {"frozen/shard-1/bites.json", "frozen/shard-2/bites.json"}) {
        const auto results = lab::merge_shards({test_file(path)});
        ASSERT_TRUE(results) << results.error().message;
        const lab::Tally& won = results->tallies[1][0];
        EXPECT_EQ(won.hp_changes.worse, 4U) << path;
        EXPECT_EQ(won.shared_wins.hp_before, 4U * 3);
        EXPECT_EQ(won.shared_wins.hp_after, 4U * 6);
        const lab::Tally& lost = results->tallies[2][0];
        EXPECT_EQ(lost.shared_wins.games + lost.hp_changes.better + lost.hp_changes.worse, 0U);
    }
}

TEST(Frozen, SavesReplayUndoAndPlayOn) {
    for (const std::string& path : frozen("-save.json")) {
        auto loaded = load_battle(path);
        ASSERT_TRUE(loaded) << loaded.error().message;
        EXPECT_EQ(loaded->divergence, "") << path;
        EXPECT_FALSE(loaded->battle->undo()) << path;
        while (!loaded->battle->is_over()) ASSERT_TRUE(loaded->battle->act("end"));
    }
}

}  // namespace
}  // namespace sortie::testing
