// A ruleset that only registers itself, in examples/nim_ruleset.cpp, gets every command.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "support/process.hpp"

namespace sortie::testing {
namespace {

using ::testing::HasSubstr;

class Nim : public ::testing::Test {
protected:
    static Finished nim(Arguments arguments, const std::string& input = "") {
        arguments.insert(arguments.begin(), SORTIE_NIM);
        Process process(std::move(arguments), input);
        const int status = process.wait();
        return {status, process.output(), process.errors()};
    }

    ScratchFolder folder;
    const std::string pack = test_file("../examples/nim.toml");
};

TEST_F(Nim, PacksAreValidatedAndTheirChecksRun) {
    EXPECT_THAT(nim({"check", pack}).output, HasSubstr("1 of 1 checks passed"));
    const auto faults_with = [&](const std::string& old, const std::string& with) {
        const Finished checked =
            nim({"check", folder.write("pack.toml", replaced(read_file(pack), old, with))});
        EXPECT_EQ(checked.status, 1);
        return checked.errors;
    };
    EXPECT_THAT(faults_with("heaps =", "heeps ="), HasSubstr("did you mean 'heaps'?"));
    EXPECT_THAT(faults_with("a has 0", "a has 1"), HasSubstr("expected 1, actual 0"));
    EXPECT_THAT(faults_with("a has 0", "a hp 1"),
                HasSubstr("the nim rules can expect HEAP has N, turn N or outcome WORD"));
    EXPECT_THAT(run_sortie({"check", pack}).errors, HasSubstr("'ruleset'"));
    EXPECT_EQ(nim({"check", "quarry-beacon"}).status, 0);
}

TEST_F(Nim, ItIsPlayedInTheTerminalAndSavedAndReplayed) {
    const std::string save = folder.path("nim.json");
    const Finished played =
        nim({"play", pack, "--save", save}, "take a 9\ntake c 1\nundo\ntake a 2\nend\n");
    EXPECT_THAT(played.errors, HasSubstr(" no window, so the game plays in the terminal"));
    EXPECT_THAT(played.errors, HasSubstr("Refused (too-many)"));
    EXPECT_THAT(played.output, HasSubstr("heap a loses 2\n\na o\nb oooo\nc ooooo\n"));
    EXPECT_THAT(nim({"replay", save}).output, HasSubstr("Every hash matches. Turn 2"));
    const std::string recorded =
        folder.write("recorded.toml", nim({"replay", save, "--as-check"}).output);
    EXPECT_THAT(nim({"check", recorded}).output, HasSubstr("1 of 1 checks passed"));
}

TEST_F(Nim, ItSpeaksTheProtocol) {
    const std::string save = folder.path("nim.json");
    std::string requests;
    for (const nlohmann::json& request :
         std::vector<nlohmann::json>{{{"op", "new"}, {"pack", pack}},
                                     {{"op", "actions"}},
                                     {{"op", "solve"}},
                                     {{"op", "act"}, {"action", "take b 4"}},
                                     {{"op", "save"}, {"path", save}},
                                     {{"op", "restart"}},
                                     {{"op", "load"}, {"path", save}},
                                     {{"op", "describe"}}})
        requests += request.dump() + "\n";
    const std::string output = nim({"serve"}, requests).output;
    const auto reply = [lines = split_lines(output)](std::size_t index) {
        return nlohmann::json::parse(lines.at(index));
    };
    EXPECT_EQ(reply(1)["actions"].size(), 3 + 4 + 5);
    // The only move that leaves an exclusive or of 0: 1, 4 and 5.
    EXPECT_EQ(reply(2)["plan"], nlohmann::json({"take a 2"}));
    EXPECT_EQ(reply(3)["events"][0]["amount"], 4);
    EXPECT_EQ(reply(6)["state"]["heaps"], nlohmann::json({3, 0, 5}));
    EXPECT_EQ(reply(6)["hash"], reply(3)["hash"]);
    EXPECT_EQ(reply(7)["ruleset"], "nim");
}

TEST_F(Nim, BotsPlayItInSim) {
    const auto wins_of = [&](const std::string& bot) {
        const Finished run = nim({"sim", pack, "--battles", "100", "--bot", bot, "--json",
                                  "--report", folder.path("report.html")});
        EXPECT_EQ(run.status, 0) << run.errors;
        return nlohmann::json::parse(run.output)["wins"].get<int>();
    };
    EXPECT_EQ(wins_of("solver"), 100);  // The first player has a forced win.
    EXPECT_EQ(wins_of("expert"), 100);
    EXPECT_THAT(wins_of("random"), ::testing::AllOf(::testing::Gt(20), ::testing::Lt(80)));
}

}  // namespace
}  // namespace sortie::testing
