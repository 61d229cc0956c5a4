#include <csignal>
#include <filesystem>

#include <gmock/gmock.h>

#include "support/runs.hpp"
#include "support/sim.hpp"

namespace sortie::testing {
namespace {

using Json = nlohmann::json;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class Findings : public ::testing::Test {
protected:
    static Json finding(const Json& report, const std::string& kind) {
        for (const Json& each : report["findings"]) {
            if (each["kind"] == kind) return each;
        }
        return {{"text", "none among " + report["findings"].dump()}};
    }
    static std::string said(const Json& report, const std::string& kind) {
        return finding(report, kind)["text"];
    }
    static Json runs_json(const std::string& pack, int runs, Arguments more = {}) {
        more.insert(more.begin(), {"sim", pack, "--runs", std::to_string(runs), "--json"});
        return Json::parse(run_sortie(more).output);
    }

    ScratchFolder folder;
    std::string chain = folder.write("chain.toml", chain_pack);
};

TEST_F(Findings, ADefeatHasItsCauseAndAGameThatShowsIt) {
    Json json = sim_json(chain, 6, {"--set", "units.brute.hp=9", "--games", folder.path("games")});
    ASSERT_EQ(json["defeats"].size(), 1U);
    EXPECT_EQ(json["defeats"][0]["final_blow"], "unit/brute");
    EXPECT_EQ(json["hp_lost_to"], Json({{"unit/brute", 6 * 2}}));
    EXPECT_EQ(json["aimed_at"], Json({{"hero", 6}}));
    EXPECT_THAT(said(json, "stuck"), HasSubstr("failed to win all 6"));
    const std::string file = finding(json, "defeat")["examples"][0]["file"];
    EXPECT_THAT(run_sortie({"replay", file}).output, HasSubstr("lost"));
}

TEST_F(Findings, ABattleThatIsLostFarMoreThanTheOthersIsASpike) {
    const std::string row = std::string(chain_pack).substr(std::string(chain_pack).find("[enc"));
    const auto copy = [&](const std::string& name) {
        return replaced(replaced(row, "encounters.row", "encounters." + name), "Row", name);
    };
    const std::string pack =
        folder.write("three.toml", chain_pack + copy("easy") +
                                       replaced(copy("boss"), R"("barrel")", R"("brute")"));
    EXPECT_THAT(said(sim_json(pack, 90), "spike"),
                AllOf(HasSubstr("boss is a spike: it is lost 100%"), HasSubstr("lost 0%")));
}

/// The hero cannot act. The brute kills it if it can, and otherwise bites the cargo.
constexpr const char* lure_pack = R"(format = 1
ruleset = "grid"
[abilities]
bite = { kind = "melee", damage = 1 }
[units]
hero = { name = "Hero", hp = 1 }
twin = { hp = 1 }
rock = { hp = 9 }
cart = { name = "Cart", hp = 2, cargo = true }
brute = { hp = 9, abilities = ["bite"] }
[ai]
kill = 1000
[encounters.lure]
turns = 2
map = ".....\n....."
pieces = [
  { id = "me", unit = "hero", side = "squad", at = "a1" },
  { id = "it", unit = "brute", side = "enemy", at = "b1" },
  { id = "cart", unit = "cart", side = "neutral", at = "c1" },
  { id = "far", unit = "rock", side = "squad", at = "e1" },
]
)";

TEST_F(Findings, AToughHeroThatStopsLuringTheEnemiesIsExplained) {
    const std::string pack = folder.write("lure.toml", lure_pack);
    Json json = sim_json(pack, 30, {"--set", "units.hero.hp=5", "--against", pack});
    EXPECT_THAT(said(json, "change"), HasSubstr("from 100% to 0%"));
    EXPECT_THAT(said(json, "aims"), AllOf(HasSubstr("at Cart more (from 50% to 100%"),
                                          HasSubstr("at Hero less (from 50% to 0%")));
    EXPECT_THAT(said(json, "damage"), HasSubstr("Cart took more"));
}

TEST_F(Findings, TwoSweepsTryEveryPair) {
    const std::string page = folder.path("page.html");
    Json json = sim_json(chain, 2,
                         {"--sweep", "units.brute.hp=4,5", "--sweep", "units.barrel.explode=1..3",
                          "--report", page});
    std::vector<int> wins;
    for (const Json& value : json["values"]) wins.push_back(value["wins"]);
    // The brute loses 2 HP before the blast.
    EXPECT_THAT(wins, ElementsAre(0, 2, 2, 0, 0, 2));
    EXPECT_THAT(read_file(page), HasSubstr("units.barrel.explode"));
}

TEST_F(Findings, ARunIsCountedStopByStopAndItsLayoutPlaysAlone) {
    Json json = runs_json(short_run_pack(), 4);
    std::vector<int> battles;
    for (const Json& stop : json["stops"]) {
        EXPECT_EQ(stop["reached"], 4);
        battles.push_back(stop["battles"]);
    }
    EXPECT_THAT(battles, ElementsAre(4, 0, 0, 4, 0, 4));
    EXPECT_EQ(sim_json(short_run_pack(), 3, {"--encounter", "lane"})["wins"], 3);
    EXPECT_EQ(sim_json(short_run_pack(), 3, {"--encounter", "lane", "--seasoned"})["wins"], 3);
}

TEST_F(Findings, AFreeGainThatLosesRunsIsExplainedAndNotCalledWorthless) {
    const std::string pack = folder.write("amulet.toml", std::string(lure_pack) + R"([run]
cargo = ["cart"]
[squads]
pair = { units = ["hero", "twin"] }
[difficulties.usual]
[relics]
amulet = { name = "Amulet", price = 0, hp = 4 }
[layouts.pass]
turns = 2
map = ".....\n....."
berths = ["c1"]
deploy = ["a1", "e1"]
lairs = ["e2"]
enemies = 0
pieces = [{ id = "it", unit = "brute", side = "enemy", at = "b1" }]
[regions.road]
rows = [["shop"]]
layouts = ["pass"]
boss = "pass"
enemies = ["rock"]
)");
    EXPECT_THAT(said(runs_json(pack, 80), "ware"),
                AllOf(HasSubstr("won 0% of the runs in which it took Amulet"),
                      HasSubstr("It is free"), HasSubstr("at Cart more"), Not(HasSubstr("never"))));
}

TEST_F(Findings, AStoppedSimulationGoesOnToTheSameBytes) {
    const auto command = [&](const std::string& name) {
        return Arguments{program(),
                         "sim",
                         "convoy",
                         "--battles",
                         "40",
                         "--threads",
                         "1",
                         "--json",
                         "--csv",
                         folder.path(name),
                         "--checkpoint",
                         folder.path("kept"),
                         "--bot-command",
                         folder.path("bot")};
    };
    // It always ends its turn, and waits while the gate is there, so the stop comes part way.
    folder.write("bot", R"sh(#!/bin/sh
cd "$(dirname "$0")"
while read -r line; do
    echo >>asked
    while [ -e gate ] && [ "$(wc -l <asked)" -gt 30 ]; do sleep 0.05; done
    echo '{"action": "end"}'
done
)sh");
    std::filesystem::permissions(folder.path("bot"), std::filesystem::perms::owner_all);
    folder.write("gate", "");
    folder.write("asked", "");
    Process first(command("resumed.csv"));
    wait_until("some games", [&] { return read_file(folder.path("asked")).size() > 30; });
    first.send_signal(SIGINT);
    std::filesystem::remove(folder.path("gate"));
    EXPECT_EQ(first.wait(), 130);

    Process second(command("resumed.csv"));
    EXPECT_EQ(second.wait(), 0);
    EXPECT_THAT(second.errors(), HasSubstr("resuming after"));
    Process whole(command("whole.csv"));
    EXPECT_EQ(whole.wait(), 0);
    EXPECT_THAT(whole.errors(), Not(HasSubstr("resuming")));
    EXPECT_EQ(second.output(), whole.output());
    EXPECT_EQ(read_file(folder.path("resumed.csv")), read_file(folder.path("whole.csv")));
}

}  // namespace
}  // namespace sortie::testing
