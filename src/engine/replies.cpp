#include "engine/replies.hpp"

#include <nlohmann/json.hpp>

namespace sortie {

Json failure(const Error& error) {
    return {{"ok", false}, {"code", error.code}, {"error", error.message}};
}

Json reply_with(const Result<Report>& report) {
    return report ? report->json() : failure(report.error());
}

Json state_reply(const AnyBattle& battle) {
    Json reply = battle->report().json();
    reply.erase("events");
    return reply;
}

Json description(const AnyBattle& battle) {
    const std::string& id = battle->encounter().id;
    const Json pack = battle->pack_json();
    Json reply{{"ok", true},
               {"ruleset", battle->ruleset()},
               {"seed", battle->seed()},
               {"abilities", Json::object()}};
    reply.update(pack);
    reply.erase("format");
    reply.erase("encounters");
    reply["encounter"] = {{"id", id}};
    reply["encounter"].update(pack["encounters"][id]);
    return reply;
}

Json solution_reply(const Result<SolvedTurn>& solved) {
    if (!solved) return failure(solved.error());
    return {{"ok", true},
            {"plan", solved->plan},
            {"proven", solved->proven},
            {"nodes", solved->nodes},
            {"lossless", keyword(solved->lossless)}};
}

}  // namespace sortie
