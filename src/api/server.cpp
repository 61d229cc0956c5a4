#include "api/server.hpp"

#include <ostream>

#include <nlohmann/json.hpp>

#include "api/request.hpp"
#include "core/hash.hpp"
#include "formats/grid/output.hpp"
#include "formats/gridless/output.hpp"
#include "formats/line_reader.hpp"
#include "formats/play.hpp"

namespace sortie::api {
namespace {

using formats::Json;

/// Room for the largest save as a snapshot, with its quotes escaped.
constexpr std::size_t max_line_bytes = 2 * formats::max_save_bytes;

Json failure(const Error& error) {
    return {{"ok", false}, {"code", error.code}, {"error", error.message}};
}

template <class Scenario, class State>
Json state_reply(const Scenario& scenario, const State& state) {
    return {{"ok", true},
            {"state", formats::state_json(scenario, state)},
            {"hash", hash_text(hash(scenario, state))}};
}

Json state_reply(const Battle& battle) {
    return std::visit(
        [](const auto& match) { return state_reply(match.scenario(), match.state()); }, battle);
}

template <class Scenario, class State, class Events>
Json action_reply(const Scenario& scenario, const State& state, const Events& events) {
    Json reply = state_reply(scenario, state);
    Json& list = reply["events"] = Json::array();
    for (const auto& event : events) list.push_back(formats::event_json(scenario, event));
    return reply;
}

template <Ruleset R>
Json describe(const Match<R>& match) {
    const auto& setup = match.scenario().setup;
    const Json pack = formats::pack_json(match.scenario());
    Json reply{
        {"ok", true}, {"ruleset", R::name}, {"seed", setup.seed}, {"abilities", Json::object()}};
    reply.update(pack);
    reply.erase("format");
    reply.erase("encounters");
    reply["encounter"] = {{"id", setup.id}};
    reply["encounter"].update(pack["encounters"][setup.id]);
    return reply;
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
        case Op::preview: {
            const auto preview = formats::preview(match, request.subject);
            return preview ? action_reply(scenario, preview->state, preview->events)
                           : failure(preview.error());
        }
        case Op::actions: {
            Json list = Json::array();
            for (const auto& action : legal_actions(scenario, match.state())) {
                list.push_back(formats::action_text(scenario, action));
            }
            return {{"ok", true}, {"actions", std::move(list)}};
        }
        case Op::describe: return describe(match);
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
        Json reply = state_reply(fetched->battle);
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
