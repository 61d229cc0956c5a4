#include "api/server.hpp"

#include <ostream>

#include "api/replies.hpp"
#include "api/request.hpp"
#include "api/solve.hpp"
#include "formats/line_reader.hpp"

namespace sortie::api {
namespace {

/// Room for the largest save as a snapshot, with its quotes escaped.
constexpr std::size_t max_line_bytes = 2 * formats::max_save_bytes;

Json battle_reply(const Battle& battle) {
    return std::visit(
        [](const auto& match) { return state_reply(match.scenario(), match.state()); }, battle);
}

template <Ruleset R>
Json play(Match<R>& match, const Request& request) {
    const auto& scenario = match.scenario();
    switch (request.op) {
        case Op::act: {
            const auto events = formats::act(match, request.subject);
            return events ? action_reply(scenario, match.state(), *events)
                          : failure(events.error());
        }
        case Op::preview: return preview_reply(match, request.subject);
        case Op::actions:
            return {{"ok", true},
                    {"actions", action_list(scenario, legal_actions(scenario, match.state()))}};
        case Op::describe: return description<R>(scenario);
        case Op::solve: {
            const auto solution = solve(match, request.query);
            return solution ? solution_reply(scenario, *solution) : failure(solution.error());
        }
        case Op::undo:
            if (const auto error = formats::undo(match)) return failure(*error);
            break;
        case Op::restart: match.restart(); break;
        default: break;
    }
    return state_reply(scenario, match.state());
}

Result<formats::LoadedBattle> fetch_battle(const Request& request) {
    if (request.op == Op::load) return formats::load_battle(request.subject);
    if (request.op == Op::restore) return formats::parse_save(request.subject);
    auto battle = open_battle(request.subject, request.encounter, request.seed);
    if (!battle) return battle.error();
    return formats::LoadedBattle{std::move(*battle), ""};
}

Json answer(std::optional<Battle>& battle, const Request& request) {
    if (request.op == Op::open || request.op == Op::load || request.op == Op::restore) {
        auto fetched = fetch_battle(request);
        if (!fetched) return failure(fetched.error());
        Json reply = battle_reply(fetched->battle);
        if (!fetched->divergence.empty()) reply["warning"] = divergence_notice(*fetched);
        battle = std::move(fetched->battle);
        return reply;
    }
    if (!battle)
        return failure({"no-battle", "no battle is open: send 'new', 'load' or 'restore' first"});
    if (request.op == Op::save) {
        const auto error = formats::save_battle(*battle, request.subject);
        return error ? failure(*error) : Json{{"ok", true}};
    }
    if (request.op == Op::snapshot) {
        const auto text = formats::save_text(*battle, formats::Layout::one_line);
        return text ? Json{{"ok", true}, {"snapshot", *text}} : failure(text.error());
    }
    return std::visit([&](auto& match) { return play(match, request); }, *battle);
}

}  // namespace

std::string Server::reply_to(std::string_view line) {
    const auto request = parse_request(line);
    return formats::json_text(request ? answer(battle_, *request) : failure(request.error()));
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
