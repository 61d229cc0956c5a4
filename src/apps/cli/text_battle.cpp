#include <ostream>

#include "apps/cli/terminal.hpp"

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

std::optional<Error> obey_in_battle(const Terminal& terminal, AnyBattle& battle,
                                    std::string_view line) {
    const std::string_view verb = split_words(line).front();
    if (same_word(verb, "preview"))
        return print_preview(terminal, battle, trimmed(line.substr(verb.size())));
    if (same_word(line, "help") || line == "?") {
        terminal.output << battle->help() << commands_help;
    } else if (same_word(line, "actions")) {
        for (const std::string& action : battle->actions())
            terminal.output << "  " << action << '\n';
    } else if (same_word(line, "undo")) {
        if (auto error = battle->undo()) return error;
        terminal.output << battle->report().text();
    } else if (same_word(line, "restart")) {
        if (!battle->is_over() && battle->step_count() > 0 &&
            !terminal.confirms("This takes back all that you have done in the battle."))
            return std::nullopt;
        battle->restart();
        terminal.output << battle->report(true).text();
    } else if (same_word(line, "board")) {
        terminal.output << battle->report().text();
    } else if (const auto report = battle->act(line)) {
        terminal.output << report->text()
                        << (battle->is_over() ? "The battle is over. Type restart or quit.\n" : "");
    } else {
        return with_spelling_hint(report.error(), verb,
                                  keyword_list("preview", "actions", "undo", "restart", "board",
                                               "save", "help", "quit", "end", "move"));
    }
    return std::nullopt;
}

}  // namespace

void introduce_battle(const Terminal& terminal, const AnyBattle& battle) {
    const Labelled& setup = battle->encounter();
    terminal.output << printable(setup.title()) << (setup.description.empty() ? "" : ": ")
                    << printable(setup.description) << "\nType help for the rules and commands.\n"
                    << battle->report(true).text();
}

std::optional<Error> print_preview(const Terminal& terminal, const AnyBattle& battle,
                                   std::string_view action) {
    const auto report = battle->preview(action);
    if (!report) return report.error();
    terminal.output << "Preview of " << in_quotes(action) << ":\n"
                    << report->text() << "That was a preview. Nothing has changed.\n";
    return std::nullopt;
}

Error with_spelling_hint(const Error& refusal, std::string_view verb, Words commands) {
    const auto meant = nearest_spelling(verb, commands);
    if (!meant || same_word(*meant, verb)) return refusal;
    return bad_action("unknown command " + in_quotes(verb) + spelling_hint(verb, commands));
}

Obey start_text_game(const Terminal& terminal, AnyBattle& battle) {
    introduce_battle(terminal, battle);
    return [&](std::string_view line) { return obey_in_battle(terminal, battle, line); };
}

}  // namespace sortie::cli
