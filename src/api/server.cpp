#include "api/server.hpp"

#include <ostream>

#include "api/replies.hpp"
#include "api/request.hpp"
#include "api/solve.hpp"
#include "formats/line_reader.hpp"
#include "formats/output.hpp"
#include "formats/run/notation.hpp"
#include "formats/run/output.hpp"

namespace sortie::api {
namespace {

/// Room for the largest save as a snapshot, with its quotes escaped.
constexpr std::size_t max_line_bytes = 2 * formats::max_save_bytes;

/// The ops that leave the battle as it is.
template <Ruleset R>
Json inspect(const Match<R>& match, const Request& request) {
    const auto& scenario = match.scenario();
    switch (request.op) {
        case Op::preview: return preview_reply(match, request.subject);
        case Op::actions:
            return {{"ok", true},
                    {"actions", action_list(scenario, legal_actions(scenario, match.state()))}};
        case Op::describe: return description<R>(scenario);
        case Op::solve: {
            const auto solution = solve(match, request.query);
            return solution ? solution_reply(scenario, *solution) : failure(solution.error());
        }
        default: return state_reply(scenario, match.state());
    }
}

template <Ruleset R>
Json play(Match<R>& match, const Request& request) {
    if (request.op == Op::act) {
        const auto events = formats::act(match, request.subject);
        return events ? action_reply(match.scenario(), match.state(), *events)
                      : failure(events.error());
    }
    if (request.op == Op::restart) match.restart();
    if (const auto error = request.op == Op::undo ? formats::undo(match) : std::nullopt)
        return failure(*error);
    return inspect(match, request);
}

Json play(Battle& battle, const Request& request) {
    return std::visit([&](auto& match) { return play(match, request); }, battle);
}

/// `state` is there in a battle, and in the reply to the action that ends one.
Json run_reply(const run::Run& run, const run::Fight::Events* events = nullptr) {
    Json reply{{"ok", true}};
    if (run.is_in_battle() || (events != nullptr && !events->empty())) {
        const run::Fight& battle = run.battle();
        reply = events != nullptr ? action_reply(battle.scenario(), battle.state(), *events)
                                  : state_reply(battle.scenario(), battle.state());
    } else if (events != nullptr) {
        reply["events"] = Json::array();
    }
    reply["hash"] = state_hash(run);
    reply["run"] = formats::run_json(run.world(), run.journey());
    return reply;
}

Json act_in(run::Run& run, std::string_view action) {
    const auto events = formats::act(run, action);
    return events ? run_reply(run, &*events) : failure(events.error());
}

Json preview_in(run::Run run, std::string_view action) {
    if (!run.is_in_battle() || !same_word(action, "end")) return act_in(run, action);
    const auto preview = run.battle().preview(grid::End{});
    if (preview->state.outcome != grid::Outcome::ongoing) return act_in(run, action);
    Json reply = preview_reply(run.battle(), action);
    reply["hash"] = state_hash(run, preview->state);
    reply["run"] = formats::run_json(run.world(), run.journey());
    return reply;
}

Json play(run::Run& run, const Request& request) {
    switch (request.op) {
        case Op::act: return act_in(run, request.subject);
        case Op::preview: return preview_in(run, request.subject);
        case Op::actions: return {{"ok", true}, {"actions", formats::legal_texts(run)}};
        case Op::restart:
            return failure(formats::stakes_error(run.journey(), run::Refusal::no_restart));
        case Op::undo: {
            const auto error = formats::undo(run);
            return error ? failure(*error) : run_reply(run);
        }
        case Op::describe: {
            Json reply = formats::pack_json(run.world());
            reply.erase("format");
            reply.erase("encounters");
            reply.update(run.is_in_battle() ? inspect(run.battle(), request) : Json{{"ok", true}});
            return reply;
        }
        case Op::solve:
            if (run.is_in_battle()) return inspect(run.battle(), request);
            return failure(formats::stakes_error(run.journey(), run.journey().is_over()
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
        return fresh(open_run(request.subject, request.run, request.seed));
    auto loaded = request.op == Op::load ? formats::load_any_save(request.subject)
                                         : formats::parse_any_save(request.subject);
    if (!loaded) return loaded.error();
    return opened(std::move(*loaded));
}

Json store(const Game& game, const Request& request) {
    const auto spacing =
        request.op == Op::save ? formats::Spacing::indented : formats::Spacing::one_line;
    const auto text =
        std::visit([&](const auto& each) { return formats::save_text(each, spacing); }, game);
    if (!text) return failure(text.error());
    if (request.op == Op::snapshot) return {{"ok", true}, {"snapshot", *text}};
    const auto error = formats::write_output(request.subject, formats::Output::checkpoint, *text);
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
    if (line.size() > max_line_bytes)
        return formats::json_text(failure(formats::line_too_long(max_line_bytes)));
    const auto request = parse_request(line);
    return formats::json_text(request ? answer(game_, *request) : failure(request.error()));
}

void serve(std::istream& input, std::ostream& output) {
    Server server;
    while (const auto line = formats::read_line(input, max_line_bytes)) {
        output << (*line ? server.reply_to(**line) : formats::json_text(failure(line->error())))
               << '\n'
               << std::flush;
    }
}

}  // namespace sortie::api
