#include "cli/terminal/terminal.hpp"

#include <ostream>

#include <fmt/core.h>

#include "cli/terminal/picture.hpp"
#include "formats/line_reader.hpp"
#include "formats/play.hpp"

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
    TextGame(const Terminal& terminal, Match<R>& match) : terminal_(terminal), match_(match) {}

    void introduce() const {
        const auto& setup = match_.scenario().setup;
        terminal_.output << printable(setup.title()) << (setup.description.empty() ? "" : ": ")
                         << printable(setup.description)
                         << "\nType help for the rules and commands.\n";
        show(match_.steps().empty() ? match_.opening_events() : Events(), match_.state());
    }

    std::optional<Error> obey(std::string_view line) {
        const std::string_view verb = split_words(line).front();
        const std::string_view rest = trimmed(line.substr(verb.size()));
        if (same_word(verb, "preview")) return preview(rest);
        if (same_word(verb, "save")) return save(std::string(rest));
        if (same_word(line, "help") || line == "?") {
            terminal_.output << briefing(match_.scenario()) << commands_help;
        } else if (same_word(line, "actions")) {
            for (const auto& action : legal_actions(match_.scenario(), match_.state())) {
                terminal_.output << "  " << formats::action_text(match_.scenario(), action) << '\n';
            }
        } else if (same_word(line, "undo")) {
            if (auto error = formats::undo(match_)) return error;
            show({}, match_.state());
        } else if (same_word(line, "restart")) {
            match_.restart();
            show(match_.opening_events(), match_.state());
        } else if (same_word(line, "board")) {
            show({}, match_.state());
        } else {
            return act(line, verb);
        }
        return std::nullopt;
    }

private:
    using Events = typename Match<R>::Events;

    std::optional<Error> act(std::string_view line, std::string_view verb) {
        const auto events = formats::act(match_, line);
        if (events) {
            show(*events, match_.state());
            if (match_.is_over()) terminal_.output << "The battle is over. Type restart or quit.\n";
            return std::nullopt;
        }
        constexpr auto commands = keyword_list("preview", "actions", "undo", "restart", "board",
                                               "save", "help", "quit", "end", "move");
        const auto meant = nearest_spelling(verb, commands);
        if (!meant || same_word(*meant, verb)) return events.error();
        return formats::bad_action("unknown command " + in_quotes(verb) +
                                   spelling_hint(verb, commands));
    }

    std::optional<Error> preview(std::string_view action) const {
        const auto result = formats::preview(match_, action);
        if (!result) return result.error();
        terminal_.output << "Preview of " << in_quotes(action) << ":\n";
        show(result->events, result->state);
        terminal_.output << "That was a preview. Nothing has changed.\n";
        return std::nullopt;
    }

    std::optional<Error> save(const std::string& path) const {
        auto error = formats::save_battle(match_, path);
        if (!error) terminal_.output << "Saved " << printable(path) << '\n';
        return error;
    }

    void show(const Events& events, const typename R::State& state) const {
        for (const auto& event : events) {
            const std::string sentence = formats::narrate(match_.scenario(), event);
            if (!sentence.empty()) terminal_.output << "  * " << sentence << '\n';
        }
        terminal_.output << '\n' << picture(match_.scenario(), state) << '\n';
    }

    const Terminal& terminal_;
    Match<R>& match_;
};

void complain(const Terminal& terminal, const Error& error) {
    terminal.output.flush();
    terminal.errors << fmt::format("Refused ({}): {}\n", error.code, error.message);
}

}  // namespace

std::optional<std::string> Terminal::ask() const {
    while (true) {
        output << (is_interactive ? "> " : "") << std::flush;
        const auto line = formats::read_line(input, max_line_bytes);
        if (!line) return std::nullopt;
        if (!*line) complain(*this, line->error());
        const std::string_view text = *line ? trimmed(**line) : "";
        if (same_word(text, "quit") || same_word(text, "exit")) return std::nullopt;
        if (!text.empty() && !text.starts_with('#')) return std::string(text);
    }
}

bool play_in_terminal(const Terminal& terminal, api::Battle& battle,
                      const std::optional<std::string>& autosave) {
    const auto keep_saved = [&] {
        const auto error = autosave ? formats::save_battle(battle, *autosave) : std::nullopt;
        if (error) terminal.errors << "sortie: error: " << error->message << '\n';
        return !error;
    };
    const auto play = [&](auto& match) {
        TextGame game(terminal, match);
        game.introduce();
        bool is_saved = true;
        while (const auto line = terminal.ask()) {
            if (const auto error = game.obey(*line)) complain(terminal, *error);
            is_saved = keep_saved();
        }
        return is_saved;
    };
    return keep_saved() && std::visit(play, battle);
}

}  // namespace sortie::cli
