#include <gmock/gmock.h>

#include "schema/checksum.hpp"
#include "support/sim.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

class Merge : public ::testing::Test {
protected:
    std::string shard(const std::string& part, Arguments more = {}, int battles = 10) {
        more.insert(more.end(), {"--bot", "random", "--shard", part, "--json"});
        return folder.write(std::to_string(++count_), run_sim("convoy", battles, more).output);
    }

    ScratchFolder folder;

private:
    int count_ = 0;
};

TEST_F(Merge, GivesTheUnshardedResultByteForByte) {
    for (Arguments more :
         std::initializer_list<Arguments>{{},
                                          {"--sweep", "units.ripper.hp=1..2"},
                                          {"--set", "units.hauler.hp=9", "--against", "convoy"}}) {
        Arguments merge{"merge",    shard("3/3", more),   shard("1/3", more), shard("2/3", more),
                        "--report", folder.path("merged")};
        more.insert(more.end(), {"--bot", "random", "--report", folder.path("whole")});
        EXPECT_EQ(run_sortie(merge).output, run_sim("convoy", 10, more).output);
        EXPECT_EQ(read_file(folder.path("merged")), read_file(folder.path("whole")));
        merge.emplace_back("--json");
        more.emplace_back("--json");
        EXPECT_EQ(run_sortie(merge).output, run_sim("convoy", 10, more).output);
    }
}

TEST_F(Merge, TakesEmptyShardsAndReformattedOnes) {
    const std::string tidied =
        folder.write("tidied", nlohmann::json::parse(read_file(shard("2/2", {}, 1))).dump(2));
    EXPECT_EQ(run_sortie({"merge", shard("1/2", {}, 1), tidied, "--json"}).output,
              run_sim("convoy", 1, {"--bot", "random", "--json"}).output);
}

TEST_F(Merge, RefusesShardsThatDoNotMakeOneWhole) {
    const std::string first = shard("1/2");
    const std::string second = read_file(shard("2/2"));
    const std::string edited = folder.write("edit.toml", replaced(chain_pack, "hp = 4", "hp = 3"));
    const auto chain_shard = [&](const std::string& pack, const char* part) {
        return folder.write(std::string("chain") + part[0],
                            run_sim(pack, 2, {"--shard", part, "--json"}).output);
    };
    for (const auto& [files, cause] : std::initializer_list<std::pair<Arguments, const char*>>{
             {{first}, "missing 1 of the 2 shards: 2"},
             {{first, shard("2/2"), shard("1/2")}, "shard 1 is repeated"},
             {{first, shard("2/3")}, "one of 3 shards, not of 2"},
             {{first, shard("2/2", {"--seed", "1"})}, "seed"},
             {{first, shard("2/2", {}, 12)}, "battles 12, not 10"},
             {{first, shard("2/2", {"--set", "units.mortar.hp=3"})}, "units.mortar.hp=3"},
             {{first, shard("2/2", {"--encounter", "dry-gulch"})}, "encounters"},
             {{chain_shard(folder.write("chain.toml", chain_pack), "1/2"),
               chain_shard(edited, "2/2")},
              "packs"},
             {{first, folder.write("cut", second.substr(0, 999))}, "cut short"},
             {{first, folder.write("empty", "")}, "has not finished"},
             {{first, folder.write("edited", replaced(second, "\"games\":5", "\"games\":6"))},
              "checksum"},
             {{first, folder.write("newer", replaced(second, "\"format\":2", "\"format\":3"))},
              "newer version"},
             {{folder.write("whole", run_sim("convoy", 1, {"--json"}).output)}, "--shard I/N"},
             {{folder.write("failed", run_sim("convoy", 4,
                                              {"--shard", "1/1", "--json", "--bot-command", "true",
                                               "--replay", folder.path("replay")})
                                          .output)},
              "stopped after 0 of its 4"}}) {
        Arguments command = files;
        command.insert(command.begin(), "merge");
        const Finished refused = run_sortie(command);
        EXPECT_EQ(refused.status, 1) << cause;
        EXPECT_EQ(refused.output, "");
        EXPECT_THAT(refused.errors, HasSubstr(cause));
    }
}

TEST_F(Merge, RefusesSumsThatNoGamesCouldGiveThoughTheChecksumIsRight) {
    const sortie::Json sound =
        sortie::Json::parse(read_file(shard("1/1", {"--sweep", "units.ripper.hp=1..2"})));
    const auto merged = [&](sortie::Json edited) {
        EXPECT_EQ(add_checksum(edited), std::nullopt);
        return run_sortie({"merge", folder.write("edited", json_text(edited))});
    };
    EXPECT_EQ(merged(sound).status, 0);
    const std::string tally = "/shard/tallies/1/0/";
    const std::string rows = "/shard/study/variants/0/encounters/0/rows";
    for (const auto& [path, value] : std::initializer_list<std::pair<std::string, sortie::Json>>{
             {tally + "wins", 11},
             {tally + "games", 0},
             {tally + "draws", UINT64_MAX},
             {tally + "invariant_failures", 11},
             {tally + "won_on_turn/99", 1},
             {tally + "not_won_on_turn/99", 1},
             {tally + "win_changes/better", UINT64_MAX},
             {tally + "hp_changes/worse", 11},
             {tally + "shared_wins/games", 11},
             {tally + "wares/drill",
              {{"bought", 1}, {"bought_wins", 2}, {"passed", 0}, {"passed_wins", 0}}},
             {tally + "layouts/ford",
              {{"battles", 1}, {"lost", 2}, {"cargo_lost", 0}, {"bonuses", 0}}},
             {"/shard/study/battles", 1'000'000'001},
             {rows + "/1", "."},
             {rows, std::vector<std::string>(1, std::string(21, '.'))},
             {rows, std::vector<std::string>(21, ".")}}) {
        sortie::Json edited = sound;
        edited[sortie::Json::json_pointer(path)] = value;
        const Finished refused = merged(edited);
        EXPECT_EQ(refused.status, 1) << path;
        EXPECT_THAT(refused.errors, HasSubstr("its parts do not fit together")) << path;
    }
}

TEST_F(Merge, JoinsShardsRunUnderGnuParallel) {
    Process shell({"sh", "-ec", R"(export SORTIE="$0" HOME="$1"; cd "$1"
        parallel '"$SORTIE" sim convoy --battles 12 --shard {}/4 --threads 1 --json > shard-{}.json' ::: 1 2 3 4
        "$SORTIE" merge shard-*.json --json)",
                   program(), folder.path()});
    EXPECT_EQ(shell.wait(), 0) << shell.errors();
    EXPECT_EQ(shell.output(), run_sim("convoy", 12, {"--json"}).output);
}

}  // namespace
}  // namespace sortie::testing
