#include "lab/sim/bot_program.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/replies.hpp"

namespace sortie::lab {

namespace {

struct Reply {
    bool is_preview = false;
    std::string action;
};

Result<Reply> parse_reply(std::string_view line) {
    const auto json = parse_json(line);
    const Node* op = json ? json->find("op") : nullptr;
    const Node* action = json ? json->find("action") : nullptr;
    const bool is_preview = op != nullptr && same_word(op->text, "preview");
    const bool is_known = op == nullptr || is_preview || same_word(op->text, "act");
    if (is_known && action != nullptr && action->type == Node::Type::text)
        return Reply{is_preview, action->text};
    return Error{"bot-illegal",
                 "replied " + in_quotes(line) +
                     R"(, which is neither {"action":...} nor {"op":"preview","action":...})"};
}

}  // namespace

Result<std::string> BotProgram::choose(const GameStart& game, const AnyBattle& battle,
                                       const Report& report, bool is_first) {
    Json message{{"game", game.game + 1}, {"tie_seed", game.tie_seed}};
    if (is_first) {
        Json& rules = message["describe"] = description(battle);
        rules.erase("ok");
        rules.erase("seed");
    }
    message.update(report.json());
    message.erase("ok");
    message["actions"] = battle->actions();

    const auto deadline = std::chrono::steady_clock::now() + timeout_;
    while (true) {
        const auto line = process_.ask(json_text(message), deadline);
        if (!line && line.error().code == "bot-stalled")
            return Error{"bot-stalled",
                         fmt::format("stalled: it gave no action within {} s. It must read each "
                                     "line, and flush each reply",
                                     std::chrono::duration<double>(timeout_).count())};
        const auto reply = line ? parse_reply(*line) : line.error();
        if (!reply) return reply.error();
        if (reply->is_preview) {
            message = reply_with(battle->preview(reply->action));
            continue;
        }
        const auto refusal = battle->refusal_of(reply->action);
        if (!refusal) return reply->action;
        return Error{"bot-illegal",
                     fmt::format("played {}, which is illegal ({}): {}", in_quotes(reply->action),
                                 refusal->code, refusal->message)};
    }
}

}  // namespace sortie::lab
