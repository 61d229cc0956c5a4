#include <ostream>

#include "apps/cli/terminal.hpp"
#include "base/translation.hpp"

namespace sortie::cli {

namespace {

std::string battle_help() {
    return commands_help(tr("show what an action would do"),
                         {{"undo", tr("take back this turn's last action")},
                          {"restart", tr("start the battle again")},
                          {"board", tr("draw the board again")}});
}

std::optional<Error> obey_in_battle(const Terminal& terminal, AnyBattle& battle,
                                    std::string_view line) {
    const std::string_view verb = split_words(line).front();
    if (same_word(verb, "preview"))
        return print_preview(terminal, battle, trimmed(line.substr(verb.size())));
    if (same_word(line, "help") || line == "?") {
        terminal.output << battle->help() << battle_help();
    } else if (same_word(line, "actions")) {
        for (const std::string& action : battle->actions())
            terminal.output << "  " << action << '\n';
    } else if (same_word(line, "undo")) {
        if (auto error = battle->undo()) return error;
        terminal.output << battle->report().text();
    } else if (same_word(line, "restart")) {
        if (!battle->is_over() && battle->step_count() > 0 &&
            !terminal.confirms(tr("This takes back all that you have done in the battle.")))
            return std::nullopt;
        battle->restart();
        terminal.output << battle->report(true).text();
    } else if (same_word(line, "board")) {
        terminal.output << battle->report().text();
    } else if (const auto report = battle->act(line)) {
        terminal.output << report->text();
        if (battle->is_over())
            terminal.output << tr("The battle is over. Type {restart} or {quit}.",
                                  {{"restart", "restart"}, {"quit", "quit"}})
                            << '\n';
    } else {
        return with_spelling_hint(report.error(), verb,
                                  keyword_list("preview", "actions", "undo", "restart", "board",
                                               "save", "help", "quit", "end", "move"));
    }
    return std::nullopt;
}

}  // namespace

std::string commands_help(const std::string& preview, const std::vector<Row>& own) {
    std::vector<Row> rows{{"preview ACTION", preview}, {"actions", tr("list legal actions")}};
    rows.insert(rows.end(), own.begin(), own.end());
    rows.push_back({"save FILE", tr("save a copy; to go on after quitting, use: {command}",
                                    {{"command", "sortie play --continue"}})});
    return tr("Commands") + "\n" + help_table(17, rows) + "  help, quit\n";
}

void introduce_battle(const Terminal& terminal, const AnyBattle& battle) {
    const Labelled& setup = battle->encounter();
    const std::string heading =
        setup.description.empty() ? setup.title()
                                  : tr("{name}: {text}", {{"name", setup.title()},
                                                          {"text", translated(setup.description)}});
    terminal.output << printable(heading) << '\n'
                    << tr("Type {help} for the rules and commands.", {{"help", "help"}}) << '\n'
                    << battle->report(true).text();
}

std::optional<Error> print_preview(const Terminal& terminal, const AnyBattle& battle,
                                   std::string_view action) {
    const auto report = battle->preview(action);
    if (!report) return report.error();
    terminal.output << tr("Preview of {action}:", {{"action", in_quotes(action)}}) << '\n'
                    << report->text() << tr("That was a preview. Nothing has changed.") << '\n';
    return std::nullopt;
}

Error with_spelling_hint(const Error& refusal, std::string_view verb, Words commands) {
    const auto meant = nearest_spelling(verb, commands);
    if (!meant || same_word(*meant, verb)) return refusal;
    return bad_action(
        with_choices(tr("unknown command {word}", {{"word", in_quotes(verb)}}), verb, commands));
}

Obey start_text_game(const Terminal& terminal, AnyBattle& battle) {
    introduce_battle(terminal, battle);
    return [&](std::string_view line) { return obey_in_battle(terminal, battle, line); };
}

}  // namespace sortie::cli
