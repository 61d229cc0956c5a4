#include "engine/protocol/server.hpp"

#include <ostream>

#include "base/line_reader.hpp"
#include "engine/pack_files.hpp"
#include "engine/protocol/request.hpp"
#include "engine/replies.hpp"
#include "engine/report.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "run/format/notation.hpp"
#include "run/format/output.hpp"
#include "storage/saves/output.hpp"

namespace sortie {
namespace {

/// Room for the largest save as a snapshot, with its quotes escaped.
constexpr std::size_t max_line_bytes = 2 * max_save_bytes;

Json play(AnyBattle& battle, const Request& request) {
    switch (request.op) {
        case Op::act: return reply_with(battle->act(request.subject));
        case Op::preview: return reply_with(battle->preview(request.subject));
        case Op::actions: return {{"ok", true}, {"actions", battle->actions()}};
        case Op::describe: return description(battle);
        case Op::solve: return solution_reply(battle->solve_turn(request.query));
        case Op::restart: battle->restart(); return state_reply(battle);
        case Op::undo: {
            const auto error = battle->undo();
            return error ? failure(*error) : state_reply(battle);
        }
        default: return state_reply(battle);
    }
}

Json ask_battle(const run::Run& run, const Request& request) {
    AnyBattle battle = run.battle();
    return play(battle, request);
}

/// `state` is there in a battle, and in the reply to the action that ends one.
Json run_reply(const run::Run& run, const run::Fight::Events* events = nullptr) {
    Json reply{{"ok", true}};
    if (run.is_in_battle() || (events != nullptr && !events->empty())) {
        const run::Fight& battle = run.battle();
        reply =
            events != nullptr
                ? report_of<grid::Rules>(battle.scenario(), {battle.state(), *events, {}}).json()
                : state_reply(battle);
    } else if (events != nullptr) {
        reply["events"] = Json::array();
    }
    reply["hash"] = state_hash(run);
    reply["run"] = run::run_json(run.world(), run.journey());
    return reply;
}

Json act_in(run::Run& run, std::string_view action) {
    const auto events = act(run, action);
    return events ? run_reply(run, &*events) : failure(events.error());
}

Json preview_in(run::Run run, std::string_view action) {
    if (!run.is_in_battle() || !same_word(action, "end")) return act_in(run, action);
    const auto preview = run.battle().preview(grid::End{});
    if (preview->state.outcome != grid::Outcome::ongoing) return act_in(run, action);
    Json reply = report_of<grid::Rules>(run.battle().scenario(), *preview).json();
    reply["hash"] = state_hash(run, preview->state);
    reply["run"] = run::run_json(run.world(), run.journey());
    return reply;
}

Json play(run::Run& run, const Request& request) {
    switch (request.op) {
        case Op::act: return act_in(run, request.subject);
        case Op::preview: return preview_in(run, request.subject);
        case Op::actions: return {{"ok", true}, {"actions", run::legal_texts(run)}};
        case Op::restart:
            return failure(run::stakes_error(run.journey(), run::Refusal::no_restart));
        case Op::undo: {
            const auto error = undo(run);
            return error ? failure(*error) : run_reply(run);
        }
        case Op::describe: {
            Json reply = pack_json(run.world());
            reply.erase("format");
            reply.erase("encounters");
            reply.update(run.is_in_battle() ? ask_battle(run, request) : Json{{"ok", true}});
            return reply;
        }
        case Op::solve:
            if (run.is_in_battle()) return ask_battle(run, request);
            return failure(run::stakes_error(run.journey(), run.journey().is_over()
                                                                ? run::Refusal::run_over
                                                                : run::Refusal::not_here));
        default: return run_reply(run);
    }
}

Result<OpenedGame> fetch(const Request& request) {
    const auto fresh = [](auto result) -> Result<OpenedGame> {
        if (!result) return result.error();
        return OpenedGame{std::move(*result), ""};
    };
    if (request.op == Op::open)
        return fresh(open_battle(request.subject, request.encounter, request.seed));
    if (request.op == Op::open_run)
        return fresh(run::open_run(request.subject, request.run, request.seed));
    return request.op == Op::load ? load_any_save(request.subject)
                                  : parse_any_save(request.subject);
}

Json store(const Game& game, const Request& request) {
    const auto spacing = request.op == Op::save ? Spacing::indented : Spacing::one_line;
    const auto text = std::visit([&](const auto& each) { return save_text(each, spacing); }, game);
    if (!text) return failure(text.error());
    if (request.op == Op::snapshot) return {{"ok", true}, {"snapshot", *text}};
    const auto error = write_output(request.subject, Output::checkpoint, *text);
    return error ? failure(*error) : Json{{"ok", true}};
}

Json answer(std::optional<Game>& game, const Request& request) {
    std::string notice;
    if (request.op <= Op::restore) {
        auto fetched = fetch(request);
        if (!fetched) return failure(fetched.error());
        game = std::move(fetched->game);
        notice = fetched->notice;
    }
    if (!game)
        return failure({"no-battle", "no battle is open: send 'new', 'load' or 'restore' first"});
    if (request.op == Op::save || request.op == Op::snapshot) return store(*game, request);
    Json reply = std::visit([&](auto& each) { return play(each, request); }, *game);
    if (!notice.empty()) reply["warning"] = notice;
    return reply;
}

}  // namespace

std::string Server::reply_to(std::string_view line) {
    if (line.size() > max_line_bytes) return json_text(failure(line_too_long(max_line_bytes)));
    const auto request = parse_request(line);
    return json_text(request ? answer(game_, *request) : failure(request.error()));
}

void serve(std::istream& input, std::ostream& output) {
    Server server;
    while (const auto line = read_line(input, max_line_bytes)) {
        output << (*line ? server.reply_to(**line) : json_text(failure(line->error()))) << '\n'
               << std::flush;
    }
}

}  // namespace sortie
