#include "cli/terminal/battle_text.hpp"

namespace sortie::cli {
namespace {

constexpr std::string_view commands_help = R"(Commands
  preview ACTION   show what an action would do
  actions          list legal actions
  undo             take back this turn's last action
  restart          start the battle again
  board            draw the board again
  save FILE        save a copy; to go on after quitting, use: sortie play --continue
  help, quit
)";

template <Ruleset R>
class TextGame {
public:
    TextGame(const Terminal& terminal, Match<R>& match)
        : terminal_(terminal), match_(match), text_(terminal, match) {}

    void introduce() const { text_.introduce(); }

    std::optional<Error> obey(std::string_view line) {
        const std::string_view verb = split_words(line).front();
        const std::string_view rest = trimmed(line.substr(verb.size()));
        if (same_word(verb, "preview")) return text_.preview(rest);
        if (same_word(line, "help") || line == "?") {
            terminal_.output << briefing(match_.scenario()) << commands_help;
        } else if (same_word(line, "actions")) {
            for (const auto& action : legal_actions(match_.scenario(), match_.state())) {
                terminal_.output << "  " << formats::action_text(match_.scenario(), action) << '\n';
            }
        } else if (same_word(line, "undo")) {
            if (auto error = formats::undo(match_)) return error;
            text_.show();
        } else if (same_word(line, "restart")) {
            if (!match_.is_over() && !match_.steps().empty() &&
                !terminal_.confirms("This takes back all that you have done in the battle."))
                return std::nullopt;
            match_.restart();
            text_.show(match_.opening_events());
        } else if (same_word(line, "board")) {
            text_.show();
        } else {
            return act(line, verb);
        }
        return std::nullopt;
    }

private:
    std::optional<Error> act(std::string_view line, std::string_view verb) {
        const auto events = formats::act(match_, line);
        if (events) {
            text_.show(*events);
            if (match_.is_over()) terminal_.output << "The battle is over. Type restart or quit.\n";
            return std::nullopt;
        }
        constexpr auto commands = keyword_list("preview", "actions", "undo", "restart", "board",
                                               "save", "help", "quit", "end", "move");
        return with_spelling_hint(events.error(), verb, commands);
    }

    const Terminal& terminal_;
    Match<R>& match_;
    BattleText<R> text_;
};

}  // namespace

Obey start_text_game(const Terminal& terminal, api::Battle& battle) {
    return std::visit(
        [&](auto& match) -> Obey {
            TextGame game(terminal, match);
            game.introduce();
            return [game](std::string_view line) mutable { return game.obey(line); };
        },
        battle);
}

}  // namespace sortie::cli
