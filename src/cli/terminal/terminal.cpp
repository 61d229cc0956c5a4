#include "cli/terminal/terminal.hpp"

#include <ostream>

#include <fmt/core.h>

#include "cli/terminal/battle_text.hpp"

namespace sortie::cli {
namespace {

constexpr std::size_t max_line_bytes = 65'536;

constexpr std::string_view commands_help = R"(Commands
  preview ACTION   show what an action would do
  actions          list legal actions
  undo             take back this turn's last action
  restart          start the battle again
  board            draw the board again
  save FILE        save; go on later with: sortie play --load FILE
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
        if (same_word(verb, "save")) return save(std::string(formats::unquoted(rest)));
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

    std::optional<Error> save(const std::string& path) const {
        auto error = formats::save_battle(match_, path);
        if (!error) terminal_.output << "Saved " << printable(path) << '\n';
        return error;
    }

    const Terminal& terminal_;
    Match<R>& match_;
    BattleText<R> text_;
};

}  // namespace

void Terminal::complain(const Error& refusal) const {
    output.flush();
    errors << fmt::format("Refused ({}): {}\n", refusal.code, refusal.message);
}

bool Terminal::is_saved(const std::optional<Error>& failure) const {
    if (failure) errors << "sortie: error: " << failure->message << '\n';
    return !failure;
}

std::optional<std::string> Terminal::ask() const {
    while (true) {
        output << (is_interactive ? "> " : "") << std::flush;
        const auto line = lines.read(input, max_line_bytes);
        if (!line) return std::nullopt;
        if (!*line) complain(line->error());
        const std::string_view text = *line ? trimmed(**line) : "";
        if (same_word(text, "quit") || same_word(text, "exit")) return std::nullopt;
        if (!text.empty() && !text.starts_with('#')) return std::string(text);
    }
}

bool play_in_terminal(const Terminal& terminal, api::Battle& battle,
                      const std::optional<std::string>& autosave) {
    const auto keep_saved = [&] {
        return terminal.is_saved(autosave ? formats::save_battle(battle, *autosave) : std::nullopt);
    };
    const auto play = [&](auto& match) {
        TextGame game(terminal, match);
        game.introduce();
        bool is_saved = true;
        while (const auto line = terminal.ask()) {
            if (const auto error = game.obey(*line)) terminal.complain(*error);
            is_saved = keep_saved();
        }
        return is_saved;
    };
    return keep_saved() && std::visit(play, battle);
}

}  // namespace sortie::cli
