#include <csignal>
#include <filesystem>

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "support/sim.hpp"

namespace sortie::testing {
namespace {

using Json = nlohmann::json;
using ::testing::AllOf;
using ::testing::HasSubstr;

class BotCommand : public ::testing::Test {
protected:
    Finished play(const std::string& pack, int battles, const std::string& bot,
                  Arguments more = {}) {
        more.insert(more.end(),
                    {"--bot-command", bot, "--json", "--replay", folder.path("replay.json")});
        return run_sim(pack, battles, more);
    }

    ScratchFolder folder;
    std::string chain = folder.write("chain.toml", chain_pack);
};

TEST_F(BotCommand, AProgramPlaysEitherRuleset) {
    const std::string script = folder.write("my bot", R"(#!/bin/sh
        while read -r _; do echo '{"action":"attack me punch east"}'; done)");
    std::filesystem::permissions(script, std::filesystem::perms::owner_all);
    EXPECT_EQ(Json::parse(play(chain, 9, script).output)["wins"], 9);

    const Finished beacon = play("quarry-beacon", 5, R"(while :; do
        for action in 'move scout 6 6' 'move scout 10 6' end 'shoot scout guard' 'shoot scout guard' end; do
            read -r _ || exit; printf '{"op":"act","action":"%s"}\r\n' "$action"
        done; done)");
    EXPECT_EQ(beacon.status, 0);
    EXPECT_EQ(Json::parse(beacon.output)["wins"], 5);
}

TEST_F(BotCommand, ItSeesWhatAPlayerSeesAndNoSeed) {
    const std::string log = folder.path("log");
    const Finished done =
        play("convoy", 1, R"(note() { read -r line && printf '%s\n' "$line" >> ')" + log + R"('; }
        while note; do echo '{"op":"preview","action":"end"}'; note; echo '{"action":"end"}'; done)",
             {"--csv", folder.path("rows")});
    ASSERT_EQ(done.status, 0) << done.errors;
    const std::string text = read_file(log);
    const auto lines = split_lines(text);
    Json first = Json::parse(lines.at(0));
    EXPECT_EQ(first["describe"]["encounter"]["id"], "dry-gulch");
    EXPECT_EQ(first["actions"].back(), "end");
    EXPECT_EQ(Json::parse(lines.at(1))["state"]["phase"], "resolved");
    Json second = Json::parse(lines.at(2));
    EXPECT_EQ(second["state"]["turn"], 2);
    EXPECT_EQ(second["events"][0]["type"], "attack");
    EXPECT_FALSE(second.contains("describe"));

    const std::string rows = read_file(folder.path("rows"));
    const std::size_t seed = rows.find("Dry Gulch,") + 10;
    EXPECT_EQ(text.find(rows.substr(seed, rows.find(',', seed) - seed)), std::string::npos);
    EXPECT_EQ(text.find("\"seed\""), std::string::npos);
}

TEST_F(BotCommand, OneThatMisbehavesIsReportedWithAReplay) {
    for (const auto& [bot, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"exit 3", "exited with status 3"},
             {"read -r _; kill -KILL $$", "ended by signal 9"},
             {"no-such-program-anywhere", "status 127"},
             {"read -r _; echo hello; sleep 600", "replied 'hello'"},
             {R"(read -r _; echo '{"action":"move me d2"}'; sleep 600)",
              "'move me d2', which is illegal (rock)"},
             {"cat /dev/zero", "over 1 MB"}}) {
        std::filesystem::remove(folder.path("replay.json"));
        const Finished failed = play(chain, 1'000, bot);
        EXPECT_EQ(failed.status, 1) << bot;
        EXPECT_THAT(failed.errors, AllOf(HasSubstr("in game 1 (row"), HasSubstr(cause)));
        EXPECT_EQ(Json::parse(failed.output)["complete"], false);
        EXPECT_EQ(run_sortie({"replay", folder.path("replay.json")}).status, 0);
    }
}

TEST_F(BotCommand, NoWayOfStallingHangsTheSimulation) {
    for (const char* bot :
         {"trap '' TERM; sleep 600", R"(yes '{"action":"end"}')",
          R"(while read -r _; do echo '{"op":"preview","action":"end"}'; done)"}) {
        const Finished stalled = play(chain, 1'000'000, bot, {"--bot-timeout", "0.2"});
        EXPECT_EQ(stalled.status, 1) << bot;
        EXPECT_THAT(stalled.errors, HasSubstr("stalled: it gave no action within 0.2 s"));
    }
}

TEST_F(BotCommand, CtrlCEndsAProgramThatIsThinking) {
    const std::string id = folder.write("id", "");
    Process sim({program(), "sim", chain, "--battles", "1", "--bot-timeout", "600", "--bot-command",
                 "echo $$ > '" + id + "'; exec sleep 600"});
    wait_until("the bot to start", [&] { return read_file(id).ends_with('\n'); });
    sim.send_signal(SIGINT);
    EXPECT_EQ(sim.wait(), 130);
    EXPECT_NE(kill(std::stoi(read_file(id)), 0), 0);
}

}  // namespace
}  // namespace sortie::testing
