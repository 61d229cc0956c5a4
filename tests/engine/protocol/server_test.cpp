#include "engine/protocol/server.hpp"

#include <filesystem>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/files.hpp"

namespace sortie::testing {
namespace {

using Reply = nlohmann::json;
using ::testing::HasSubstr;

class Protocol : public ::testing::Test {
protected:
    Reply send_line(const std::string& line) { return Reply::parse(server_.reply_to(line)); }
    Reply send(const Reply& request) { return send_line(request.dump()); }
    Reply op(const char* name) { return send({{"op", name}}); }
    Reply act(const char* action) { return send({{"op", "act"}, {"action", action}}); }
    Reply open_beacon() {
        return send({{"op", "new"}, {"pack", "quarry-beacon"}, {"encounter", "quarry-beacon"}});
    }
    Reply open_demo(const std::string& pack = test_file("frozen/format-1/grid.toml")) {
        return send({{"op", "new"}, {"pack", pack}, {"encounter", "DEMO"}, {"seed", 7}});
    }

private:
    Server server_;
};

TEST_F(Protocol, AGridlessStateHasTheDocumentedShape) {
    EXPECT_EQ(open_beacon()["state"], Reply::parse(R"({
        "turn": 1, "outcome": "ongoing", "phase": "blue", "score": {"blue": 0, "red": 0}, "arena": [20, 12],
        "objectives": [{"id": "beacon", "status": "empty", "at": [10, 6], "radius": 2}],
        "pieces": [
          {"id": "scout", "unit": "scout", "side": "blue", "at": [2, 6], "hp": 2, "max_hp": 2, "ap": 2},
          {"id": "guard", "unit": "guard", "side": "red", "at": [14, 6], "hp": 2, "max_hp": 2, "ap": 2}]})"));
    EXPECT_EQ(act("move scout 4.4 2.8")["state"]["pieces"][0]["at"].dump(), "[4.4,2.8]");
}

TEST_F(Protocol, ARunShowsItsRoutesKeepsItsStakesAndSurvivesASnapshot) {
    const Reply opened = send(
        {{"op", "new-run"}, {"pack", test_file("packs/short-run.toml")}, {"difficulty", "stern"}});
    EXPECT_FALSE(opened.contains("state"));
    EXPECT_EQ(opened["run"]["stops"][0],
              Reply::parse(
                  R"({"id": "1a", "kind": "battle", "exits": ["2a"], "visited": false, "open": true,
        "layout": "lane", "mission": "protect", "pay": 3, "bonuses": [{"goal": "intact", "scrap": 2}, {"goal": "swift", "scrap": 1, "count": 1}]})"));
    EXPECT_EQ(op("actions")["actions"], Reply::array({"go 1a"}));
    EXPECT_EQ(op("solve")["code"], "not-here");
    EXPECT_EQ(act("end")["code"], "not-here");

    EXPECT_EQ(act("go 1a")["state"]["phase"], "deploy");
    act("end");
    const Reply foreseen = send({{"op", "preview"}, {"action", "attack mate blast"}});
    EXPECT_EQ(act("attack mate blast"), foreseen);
    EXPECT_EQ(op("undo")["code"], "no-undo");
    EXPECT_EQ(op("restart")["code"], "no-restart");
    const Reply snapshot = op("snapshot")["snapshot"];

    act("end");
    const Reply last = act("end");
    EXPECT_EQ(last["state"]["outcome"], "won");
    EXPECT_EQ(last["run"]["stage"], "map");
    EXPECT_EQ(last["run"]["cargo"], Reply::array({3, 0}));
    EXPECT_EQ(send({{"op", "restore"}, {"snapshot", snapshot}})["hash"], foreseen["hash"]);
    EXPECT_EQ(send({{"op", "new-run"}, {"pack", "quarry-beacon"}})["code"], "no-run");
    EXPECT_EQ(op("state")["hash"], foreseen["hash"]);
}

TEST_F(Protocol, ThePreviewOfAnEndTellsOfTheDamageForBlocking) {
    send({{"op", "new"}, {"pack", test_file("packs/grid-options")}, {"encounter", "burrow"}});
    act("move me c1");
    const Reply preview = send({{"op", "preview"}, {"action", "end"}});
    EXPECT_EQ(preview["state"]["pieces"][0]["hp"], 3);
    EXPECT_EQ(
        preview["then"][1],
        Reply::parse(
            R"({"type": "damage", "id": "me", "at": "c1", "amount": 1, "hp": 2, "cause": "block"})"));
}

TEST_F(Protocol, AGridStateHasTheDocumentedShape) {
    Reply state = open_demo()["state"];
    EXPECT_EQ(state["map"][2], "..#.....");
    EXPECT_TRUE(state["pieces"][0].at("intent").is_null());
    EXPECT_EQ(state["pieces"][1], Reply::parse(R"({
        "id": "m1", "unit": "mortar", "side": "enemy", "at": "d4", "hp": 2, "max_hp": 2, "moved": false,
        "acted": false, "intent": {"ability": "lob", "dir": "south", "distance": 3, "order": 1}})"));
}

TEST_F(Protocol, EventsCarryAllThatARendererNeeds) {
    open_demo();
    EXPECT_EQ(
        act(" MOVE Ram C4 ")["events"],
        Reply::parse(
            R"([{"type": "move", "id": "ram", "from": "b4", "to": "c4", "path": ["b4", "c4"]}])"));
    EXPECT_EQ(act("attack ram punch east")["events"], Reply::parse(R"([
        {"type": "attack", "id": "ram", "from": "c4", "to": "d4", "ability": "punch", "dir": "east"},
        {"type": "damage", "id": "m1", "at": "d4", "amount": 1, "hp": 1, "cause": "attack"},
        {"type": "push", "id": "m1", "from": "d4", "to": "e4"}])"));
}

TEST_F(Protocol, APreviewIsTheResultAndChangesNothing) {
    const Reply first = open_beacon();
    const Reply preview = send({{"op", "preview"}, {"action", "end"}});
    EXPECT_EQ(op("state"), first);
    EXPECT_EQ(act("end"), preview);
}

TEST_F(Protocol, ActionsAreListedUntilTheBattleIsOver) {
    open_beacon();
    const Reply actions = op("actions")["actions"];
    EXPECT_THAT(actions.get<std::vector<std::string>>(),
                ::testing::IsSupersetOf({"move scout 6 6", "end"}));
    EXPECT_EQ(act("end")["state"]["outcome"], "red");
    EXPECT_EQ(op("actions")["actions"], Reply::array());
    EXPECT_EQ(act("end")["code"], "battle-over");
    EXPECT_EQ(op("restart")["state"]["outcome"], "ongoing");
}

TEST_F(Protocol, ASolvedPlanIsPlayableAndSolvingChangesNothing) {
    const Reply first = send({{"op", "new"}, {"pack", "convoy"}, {"encounter", "powder-keg"}});
    const Reply solved = op("solve");
    EXPECT_EQ(op("state"), first);
    EXPECT_EQ(solved["proven"], true);
    EXPECT_GT(solved["nodes"], 10);
    const Reply hurried = send({{"op", "solve"}, {"nodes", 10}});
    EXPECT_EQ(hurried["proven"], false);
    EXPECT_EQ(hurried["nodes"], 10);
    EXPECT_EQ(send({{"op", "solve"}, {"goal", "lossless"}})["lossless"], solved["lossless"]);
    ASSERT_FALSE(solved["plan"].empty());
    for (const Reply& action : solved["plan"]) {
        EXPECT_NE(action, "end");
        EXPECT_EQ(send({{"op", "act"}, {"action", action}})["ok"], true);
    }
}

TEST_F(Protocol, SolveRefusesWhatItCannotAnswer) {
    open_beacon();
    EXPECT_EQ(op("solve")["proven"], false);
    for (const Reply& option : {Reply{{"goal", "lossless"}}, Reply{{"goal", "worst"}},
                                Reply{{"nodes", 0}}, Reply{{"ndoes", 5}}}) {
        Reply request = option;
        request["op"] = "solve";
        EXPECT_EQ(send(request)["code"], "bad-request") << option;
    }
    act("end");
    EXPECT_EQ(op("solve")["code"], "battle-over");
}

TEST_F(Protocol, DescribeGivesTheNumbersInForce) {
    open_demo();
    Reply reply = op("describe");
    EXPECT_EQ(reply["ruleset"], "grid");
    EXPECT_EQ(reply["units"]["barrel"]["explode"], 2);
    EXPECT_EQ(reply["abilities"]["bolt"]["push"], "none");
    EXPECT_EQ(reply["encounter"]["turns"], 4);
    EXPECT_EQ(reply["seed"], 7);
}

TEST_F(Protocol, ASnapshotRestoresEvenAfterAnotherBattle) {
    const Reply first = open_demo();
    const Reply moved = act("move ram c4");
    const Reply snapshot = op("snapshot")["snapshot"];
    open_beacon();
    EXPECT_EQ(send({{"op", "restore"}, {"snapshot", snapshot}})["hash"], moved["hash"]);
    EXPECT_EQ(op("undo"), first);
}

TEST_F(Protocol, ASaveOpensAfterItsPackIsGone) {
    const ScratchFolder folder;
    open_demo(folder.write("pack.toml", read_file(test_file("frozen/format-1/grid.toml"))));
    const Reply ended = act("end");
    EXPECT_EQ(send({{"op", "save"}, {"path", folder.path("save")}}), Reply({{"ok", true}}));
    std::filesystem::remove(folder.path("pack.toml"));
    open_beacon();
    EXPECT_EQ(send({{"op", "load"}, {"path", folder.path("save")}})["state"], ended["state"]);
}

TEST_F(Protocol, ABadLineNamesItsCauseAndKeepsTheBattle) {
    EXPECT_EQ(op("state")["code"], "no-battle");
    const Reply first = open_beacon();
    struct Case {
        std::string line;
        const char* code;
        const char* cause;
    };
    for (const Case& each : std::initializer_list<Case>{
             {"", "bad-json", "empty"},
             {"{\"op\":", "bad-json", "unexpected end"},
             {"{\"op\":\"\xff\"}", "bad-json", "UTF-8"},
             {std::string(100'000, '['), "bad-json", "nests"},
             {"[1]", "bad-request", "JSON object"},
             {R"({"op":5})", "bad-request", "'op' must be a string"},
             {R"({"op":"stat"})", "unknown-op", "did you mean 'state'?"},
             {R"({"op":"act"})", "bad-request", "'action'"},
             {R"({"op":"act","action":"move scout 6"})", "bad-action", "move ID X Y"},
             {R"({"op":"act","action":"move scout nan 6"})", "bad-action", "'nan'"},
             {R"({"op":"act","action":"move scout 1e300 6"})", "out-of-arena", "outside the arena"},
             {R"({"op":"act","action":"move scuot 3 6"})", "unknown-id", "did you mean 'scout'?"},
             {R"({"op":"act","action":"move scout 6.01 6"})", "too-far", "4.01 m"},
             {R"({"op":"preview","action":"shoot scout guard"})", "out-of-range", "12 m"},
             {R"({"op":"undo"})", "nothing-to-undo", "nothing to undo"},
             {R"({"op":"new","pack":"nowhere"})", "no-pack", "'nowhere'"},
             {R"({"op":"new","pack":"convoy","encounter":"dry-gulp"})", "no-encounter",
              "'dry-gulch'"},
             {R"({"op":"new","pack":"convoy","seed":-1})", "bad-request", "'seed'"},
             {R"({"op":"new","pack":"convoy","sede":1})", "bad-request", "did you mean 'seed'?"},
             {R"({"op":"restore","snapshot":"{"})", "bad-save", "cut short"},
             {R"({"op":"load","path":"no/such/file"})", "file", "no/such/file"},
             {R"({"op":"save","path":""})", "file", "empty"}}) {
        Reply reply = send_line(each.line);
        EXPECT_EQ(reply["ok"], false) << each.line;
        EXPECT_EQ(reply["code"], each.code) << each.line;
        EXPECT_THAT(reply.value("error", ""), HasSubstr(each.cause));
        EXPECT_EQ(op("state"), first);
    }
}

TEST(Serve, AnswersEachLineWhateverItsEnding) {
    std::istringstream input(
        "\xef\xbb\xbf{\"op\":\"new\",\"pack\":\"convoy\"}\r\nnonsense\n{\"op\":\"state\"}");
    std::stringstream output;
    serve(input, output);
    std::vector<bool> oks;
    for (std::string line; std::getline(output, line);) oks.push_back(Reply::parse(line)["ok"]);
    EXPECT_THAT(oks, ::testing::ElementsAre(true, false, true));
}

}  // namespace
}  // namespace sortie::testing
