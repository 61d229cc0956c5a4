#include "lab/sim/program_player.hpp"

#include <fmt/core.h>

#include "ai/opponents.hpp"
#include "api/replies.hpp"
#include "lab/sim/child_process.hpp"

namespace sortie::lab {
namespace {

using formats::Json;
using formats::Node;

struct Reply {
    bool is_preview = false;
    std::string action;
};

Result<Reply> parse_reply(std::string_view line) {
    const auto json = formats::parse_json(line);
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

template <Ruleset R>
class ProgramPlayer final : public Player<R> {
public:
    ProgramPlayer(const PlayerChoice& contestant, const std::atomic<bool>& stop)
        : process_(contestant.command.value_or(""), stop), patience_(contestant.patience) {}

    void sit(const Seat<R>& seat) override {
        seat_ = seat;
        view_.reset();
    }

    Result<typename R::Action> choose(const typename R::State& state,
                                      const std::vector<typename R::Event>& news) override {
        Json message = request(state, news);
        if (!view_) view_.emplace(*seat_.scenario, ai::opponent_for(*seat_.scenario));
        view_->resume(state);

        const auto deadline = std::chrono::steady_clock::now() + patience_;
        while (true) {
            const auto line = process_.ask(formats::json_text(message), deadline);
            if (!line) return explained(line.error());
            const auto reply = parse_reply(*line);
            if (!reply) return reply.error();
            if (reply->is_preview) {
                message = api::preview_reply(*view_, reply->action);
                continue;
            }
            auto action = formats::legal_action(*view_, reply->action);
            if (action) return action;
            return Error{"bot-illegal", fmt::format("played {}, which is illegal ({}): {}",
                                                    in_quotes(reply->action), action.error().code,
                                                    action.error().message)};
        }
    }

private:
    Json request(const typename R::State& state, const std::vector<typename R::Event>& news) const {
        const auto& scenario = *seat_.scenario;
        Json message{{"game", seat_.game + 1}, {"tie_seed", seat_.tie_seed}};
        if (!view_) {
            Json& rules = message["describe"] = api::description<R>(scenario);
            rules.erase("ok");
            rules.erase("seed");
        }
        message.update(api::action_reply(scenario, state, news));
        message.erase("ok");
        message["actions"] = api::action_list(scenario, legal_actions(scenario, state));
        return message;
    }

    Error explained(Error error) const {
        if (error.code == "bot-stalled") {
            error.message += fmt::format(
                ": it gave no action within {} s. It must read each line, and flush each reply",
                std::chrono::duration<double>(patience_).count());
        }
        return error;
    }

    ChildProcess process_;
    std::chrono::milliseconds patience_;
    Seat<R> seat_;
    std::optional<Match<R>>
        view_;  ///< The battle as the program may know it. None before its first action.
};

}  // namespace

template <Ruleset R>
std::unique_ptr<Player<R>> program_player(const PlayerChoice& contestant,
                                          const std::atomic<bool>& stop) {
    return std::make_unique<ProgramPlayer<R>>(contestant, stop);
}

template std::unique_ptr<Player<grid::Rules>> program_player(const PlayerChoice&,
                                                             const std::atomic<bool>&);
template std::unique_ptr<Player<gridless::Rules>> program_player(const PlayerChoice&,
                                                                 const std::atomic<bool>&);

}  // namespace sortie::lab
