#include <csignal>
#include <filesystem>

#include <gmock/gmock.h>

#include "support/sim.hpp"

namespace sortie::testing {
namespace {

using Json = nlohmann::json;
using ::testing::AllOf;
using ::testing::HasSubstr;

/// The chain is always won, until the brute has a fifth HP or the blast is weakened.
class Tune : public ::testing::Test {
protected:
    static Finished tune(const std::string& pack, const Arguments& more) {
        Arguments arguments{"tune", pack};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return run_sortie(arguments);
    }
    static Arguments harder(Arguments more) {
        more.insert(more.end(), {"--battles", "--target", "..10", "--vary", "units.brute.hp=1..9",
                                 "--vary", "units.barrel.explode=1..3"});
        return more;
    }
    /// A few hundred real runs, whose results depend on their seeds.
    Arguments starter(Arguments more) const {
        more.insert(more.begin(), {"--runs", "64", "--target", "..80", "--json", "--vary",
                                   "units.queen.hp=10,20,30", "--checkpoint", folder.path("kept")});
        return more;
    }
    std::vector<std::filesystem::path> logs() const {
        std::vector<std::filesystem::path> paths;
        std::error_code none_yet;
        for (const auto& file :
             std::filesystem::recursive_directory_iterator(folder.path("kept"), none_yet)) {
            if (file.is_regular_file()) paths.push_back(file.path());
        }
        return paths;
    }

    ScratchFolder folder;
    std::string text = replaced(chain_pack, R"(["bite"] })", R"(["bite"] }  # the big one)");
    std::string chain = folder.write("chain.toml", text);
};

TEST_F(Tune, GivesChangesThatSimTakesAndWritesNothing) {
    const Finished done = tune(chain, harder({"--json"}));
    EXPECT_EQ(done.status, 0);
    Json json = Json::parse(done.output);
    EXPECT_EQ(json["set"], Json::array({"units.brute.hp=5"}));
    EXPECT_EQ(json["alternatives"][1]["set"], Json::array({"units.barrel.explode=1"}));
    EXPECT_EQ(json["before"][0]["win_rate"], 1);
    EXPECT_EQ(json["win_rate"], 0);
    EXPECT_THAT(json["diff"].get<std::string>(),
                AllOf(HasSubstr("\n-brute = { hp = 4,"), HasSubstr("\n+brute = { hp = 5,")));
    EXPECT_EQ(sim_json(chain, 5, {"--set", json["set"][0]})["wins"], 0);
    EXPECT_EQ(read_file(chain), text);
}

TEST_F(Tune, WritesOnlyTheValueAndARepeatChangesNothingMore) {
    EXPECT_EQ(tune(chain, harder({"--write"})).status, 0);
    const std::string tuned = replaced(text, "hp = 4", "hp = 5");
    EXPECT_EQ(read_file(chain), tuned);
    EXPECT_THAT(tune(chain, harder({"--write"})).output, HasSubstr("meets the targets as it is"));
    EXPECT_EQ(read_file(chain), tuned);
}

TEST_F(Tune, SaysWhenTheTargetCannotBeMetAndThenWritesNothing) {
    const Finished done =
        tune(chain, {"--target", "50", "--vary", "units.brute.hp=1..9", "--write"});
    EXPECT_EQ(done.status, 1);
    EXPECT_THAT(done.output, HasSubstr("cannot be met with these values: every setting was tried"));
    EXPECT_EQ(read_file(chain), text);
}

TEST_F(Tune, ProposesTheValuesThatMatter) {
    const Finished done = tune(chain, {"--target", "..10", "--json"});
    EXPECT_EQ(Json::parse(done.output)["set"], Json::array({"units.brute.hp=5"}));
}

TEST_F(Tune, CheckHoldsAPackToItsTargetsAndTuneAimsAtThem) {
    const std::string held =
        folder.write("held.toml", text + "[targets]\nhard = { at_most = 10 }\n");
    const Finished missed = run_sortie({"check", held});
    EXPECT_EQ(missed.status, 1);
    EXPECT_THAT(missed.errors, HasSubstr("held.toml:22:1: error: the target 'hard' is missed"));
    EXPECT_EQ(run_sortie({"check", held, "--no-targets"}).status, 0);
    EXPECT_EQ(tune(held, {"--write"}).status, 0);
    const Finished met = run_sortie({"check", held});
    EXPECT_EQ(met.status, 0);
    EXPECT_THAT(met.output, HasSubstr("meets its targets"));
}

TEST_F(Tune, ATargetThatMakesNoSenseIsAFaultOfThePack) {
    for (const auto& [keys, cause] : {std::pair{"bot = 'greedy'", "needs 'wins'"},
                                      {"at_least = 60, at_most = 40", "above its 'at_most'"},
                                      {"spread = 10", "needs 'each'"},
                                      {"wins = 40, encounter = 'rwo'", "'rwo'"},
                                      {"wins = 40, play = 'runs'", "has no regions"}}) {
        const Finished done = run_sortie(
            {"check", folder.write("bad.toml", text + "[targets]\nt = { " + keys + " }\n")});
        EXPECT_EQ(done.status, 1) << keys;
        EXPECT_THAT(done.errors, HasSubstr(cause));
    }
}

TEST_F(Tune, WrongRequestsNameTheirCause) {
    for (const auto& [arguments, cause] : std::vector<std::pair<Arguments, std::string>>{
             {{}, "nothing to aim at"},
             {{"--target", "140"}, "--target"},
             {{"--target", "60..40"}, "lower end"},
             {{"--target", "40", "--vary", "units.ogre.hq=1..3"}, "ogre"},
             {{"--target", "40", "--vary", "units.brute.hp=0..3"}, "hp"},
             {{"--target", "40", "--vary", "units.brute.hp=1,2", "--vary", "units.Brute.hp=3,4"},
              "varied twice"}}) {
        const Finished done = tune(chain, arguments);
        EXPECT_EQ(done.status, 2) << cause;
        EXPECT_THAT(done.errors, HasSubstr(cause));
    }
}

TEST_F(Tune, ThreadsShardsAndAKillInMidLineChangeNoByte) {
    const std::string alone = tune("starter", starter({"--threads", "1"})).output;
    EXPECT_EQ(Json::parse(alone)["met"], true);
    EXPECT_TRUE(logs().empty());

    EXPECT_EQ(tune("starter", starter({"--shard", "2/2", "--threads", "3"})).output, alone);
    ASSERT_EQ(logs().size(), 1U);
    // The other shard finds every game played.
    EXPECT_EQ(tune("starter", starter({"--shard", "1/2"})).output, alone);
    ASSERT_EQ(logs().size(), 1U);
    std::filesystem::resize_file(logs()[0], std::filesystem::file_size(logs()[0]) / 2);
    EXPECT_EQ(tune("starter", starter({})).output, alone);
}

TEST_F(Tune, CtrlCKeepsTheGamesSoFar) {
    Process process({program(), "tune", "starter", "--runs", "1000000", "--target", "50", "--json",
                     "--within", "1", "--checkpoint", folder.path("kept")});
    wait_until("some games", [&] { return !logs().empty(); });
    process.send_signal(SIGINT);
    EXPECT_EQ(process.wait(), 130);
    EXPECT_EQ(Json::parse(process.output())["complete"], false);
    EXPECT_THAT(process.errors(), HasSubstr("will go on from here"));
    EXPECT_FALSE(logs().empty());
}

}  // namespace
}  // namespace sortie::testing
