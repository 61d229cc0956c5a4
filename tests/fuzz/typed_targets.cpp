#include <sstream>

#include <nlohmann/json.hpp>

#include "base/typed_lines.hpp"
#include "engine/play.hpp"
#include "engine/protocol/request.hpp"
#include "engine/protocol/server.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"
#include "run/format/link.hpp"
#include "run/format/save.hpp"
#include "support/arenas.hpp"
#include "support/runs.hpp"

namespace sortie::testing {
namespace {

constexpr std::size_t most_lines = 8;

struct Tables {
    GridMatch grid = convoy("dry-gulch");
    GridlessMatch quarry = quarry_beacon();
    GridlessMatch arena = *load_battle(test_file("frozen/arena-1/two-players-save.json"))
                               ->battle.as<gridless::Rules>();
    run::Run on_the_map = short_run();
    run::Run in_a_shop =
        run::parse_run_save(read_file(test_file("frozen/run-1/shop-run.json")))->run;
};

const Tables& tables() {
    static const Tables all;
    return all;
}

std::vector<std::string> sample_actions() {
    std::vector<std::string> samples{"seed=7&puzzle=hard-3\n", "go 1a\nend\nreset\nchoose 1\n",
                                     "move scout 4 6 6.5 6\nend\n"};
    const auto add = [&](const std::vector<std::string>& texts) {
        for (std::size_t i = 0; i < texts.size(); i += 1 + texts.size() / 12)
            samples.push_back(texts[i] + "\n");
    };
    const auto add_listed = [&](const auto& match) {
        add(texts_of(match.scenario(), legal_actions(match.scenario(), match.state())));
    };
    add_listed(tables().grid);
    add_listed(tables().quarry);
    add_listed(tables().arena);
    add(run::legal_texts(tables().in_a_shop));
    return samples;
}

template <Ruleset R>
void type_into(Match<R>& match, std::string_view line) {
    const auto action = legal_action(match, line);
    if (!action) return require(!action.error().message.empty(), "a refusal is explained");
    const auto again = legal_action(match, action_text(match.scenario(), *action));
    require(again && *again == *action, "an action reads back as it is written");
    require(match.act(*action) && !broken_invariant(match.scenario(), match.state()),
            "a legal action is sound");
}

void type_into(run::Run& run, std::string_view line) {
    const auto events = act(run, line);
    require(
        events ? !broken_invariant(run.world(), run.journey()) : !events.error().message.empty(),
        "an action of a run is sound, or its refusal is explained");
}

void read_as_actions(std::string_view input) {
    static_cast<void>(run::parse_link(input));
    Tables games = tables();
    std::istringstream stream{std::string(input)};
    for (std::size_t count = 0; count < most_lines; ++count) {
        const auto line = read_typed_line(stream, 1'000);
        if (!line || !*line) return;
        type_into(games.grid, **line);
        type_into(games.quarry, **line);
        type_into(games.arena, **line);
        type_into(games.on_the_map, **line);
        type_into(games.in_a_shop, **line);
    }
}

std::string restoring(const Result<std::string>& save) {
    return json_text({{"op", "restore"}, {"snapshot", *save}});
}

std::vector<std::string> sample_requests() {
    std::vector<std::string> samples{
        R"({"op": "new", "pack": "quarry-beacon", "encounter": "quarry-beacon", "seed": 3})",
        R"({"op": "new-run", "pack": "convoy", "squad": "x", "difficulty": "normal", "seed": "3"})",
        R"({"op": "solve", "goal": "lossless", "nodes": 200})",
        restoring(save_text(tables().quarry, Spacing::one_line))};
    for (const char* op : {"state", "undo", "restart", "actions", "describe", "snapshot"})
        samples.push_back(json_text({{"op", op}}) + "\n");
    for (const std::string& action : sample_actions()) {
        for (const char* op : {"act", "preview"})
            samples.push_back(
                json_text({{"op", op}, {"action", action.substr(0, action.find('\n'))}}) + "\n");
    }
    return samples;
}

/// A made-up path could be anyone's file, and a long search is no fault.
bool is_harmless(std::string_view line) {
    const auto request = parse_request(line);
    if (!request) return true;
    if (request->op == Op::open || request->op == Op::open_run)
        return request->subject == "convoy" || request->subject == "quarry-beacon";
    if (request->op == Op::solve) return request->query.node_budget <= 1'000;
    return request->op != Op::save && request->op != Op::load;
}

std::vector<Server> open_servers() {
    std::vector<Server> servers(4);
    servers[1].reply_to(restoring(save_text(tables().grid)));
    servers[2].reply_to(restoring(save_text(tables().quarry)));
    servers[3].reply_to(restoring(save_text(tables().in_a_shop)));
    return servers;
}

void read_as_requests(std::string_view input) {
    static const std::vector<Server> servers = open_servers();
    Server server = servers[draws_for(input).below(servers.size())];
    std::istringstream stream{std::string(input)};
    std::string line;
    for (std::size_t count = 0; count < most_lines && std::getline(stream, line); ++count) {
        if (!is_harmless(line)) continue;
        Server before = server;
        const std::string reply = server.reply_to(line);
        require(reply.find('\n') == std::string::npos, "a reply is one line");
        if (Json::parse(reply).at("ok").get<bool>()) continue;
        constexpr std::string_view look = R"({"op": "state"})";
        require(server.reply_to(look) == before.reply_to(look),
                "a request that fails changes nothing");
    }
}

}  // namespace

FuzzTarget notation_target() { return {"notation", sample_actions, read_as_actions}; }
FuzzTarget protocol_target() { return {"protocol", sample_requests, read_as_requests}; }

}  // namespace sortie::testing
