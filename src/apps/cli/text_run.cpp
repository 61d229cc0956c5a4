#include "apps/cli/terminal.hpp"
#include "base/translation.hpp"
#include "engine/report.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "run/format/notation.hpp"
#include "run/format/picture.hpp"
#include "run/format/summaries.hpp"

namespace sortie::cli {
namespace {

std::string run_help() {
    const std::vector<Row> actions{
        {"go STOP", tr("go to a stop of the map, such as {example}", {{"example", "1b"}})},
        {"buy WARE MEMBER [ABILITY]",
         tr("in a shop or from salvage; name an ability to drop if its slots are full")},
        {"buy RELIC", tr("the same, for a relic that is for the whole squad")},
        {"repair", tr("mend 1 HP in a shop")},
        {"choose NUMBER", tr("at an event, a repair stop or a new level")},
        // TRANSLATORS: What the command "leave" leaves.
        {"leave", tr("a shop or salvage")}};
    const std::vector<Row> commands{
        {"undo, reset", tr("take back the last action, or on some difficulties the whole turn")},
        {"board, map", tr("draw the battle or the stop again, or the map")}};
    return tr("Between battles") + "\n" + help_table(27, actions) +
           commands_help(tr("show what an action would do in a battle"), commands);
}

class TextRun {
public:
    TextRun(const Terminal& terminal, run::Run& run) : terminal_(terminal), run_(run) {}

    void introduce() const {
        const run::Journey& journey = run_.journey();
        terminal_.output << tr("{team} on {difficulty}, seed {seed}. Type {help} for the commands.",
                               {{"team", printable(run_.world()[journey.squad].title())},
                                {"difficulty", printable(run_.world()[journey.difficulty].title())},
                                {"seed", journey.seed},
                                {"help", "help"}})
                         << '\n';
        if (run_.is_in_battle() || run_.has_lost_battle())
            introduce_battle(terminal_, run_.battle());
        if (!run_.is_in_battle()) show();
    }

    std::optional<Error> obey(std::string_view line) {
        const std::string_view verb = split_words(line).front();
        const std::string rest(trimmed(line.substr(verb.size())));
        if (same_word(verb, "preview")) {
            return run_.is_in_battle() ? print_preview(terminal_, run_.battle(), rest)
                                       : run::stakes_error(run_.journey(), run::Refusal::not_here);
        }
        if (same_word(line, "restart"))
            return run::stakes_error(run_.journey(), run::Refusal::no_restart);
        if (same_word(line, "help") || line == "?") {
            terminal_.output << (run_.is_in_battle() ? briefing(run_.battle().scenario()) : "")
                             << run_help();
        } else if (same_word(line, "actions")) {
            for (const std::string& action : run::legal_texts(run_))
                terminal_.output << "  " << action << '\n';
        } else if (same_word(line, "map")) {
            terminal_.output << map_picture(run_.world(), run_.journey());
        } else if (same_word(line, "board")) {
            show();
        } else if (same_word(line, "undo")) {
            if (auto error = undo(run_)) return error;
            show();
        } else {
            return act(line);
        }
        return std::nullopt;
    }

private:
    std::optional<Error> act(std::string_view line) {
        if (would_end_the_run(line) &&
            !terminal_.confirms(tr("This loses the battle and ends the run. It cannot be undone.")))
            return std::nullopt;
        const bool was_in_battle = run_.is_in_battle();
        const run::Journey before = run_.journey();
        const auto events = run::act(run_, line);
        if (!events) {
            return with_spelling_hint(
                events.error(), split_words(line).front(),
                keyword_list("preview", "actions", "undo", "reset", "board", "map", "save", "help",
                             "quit", "end", "move", "attack", "go", "buy", "repair", "choose",
                             "leave"));
        }
        if (was_in_battle) show_battle(*events);
        if (was_in_battle && run_.battle().state().outcome == grid::Outcome::won) {
            const std::string pay = printable(summary(run_.world(), run_.journey().payout));
            // TRANSLATORS: {pay} is such as "3 scrap: 4 pay, +1 in bonuses".
            terminal_.output << tr("You earn {pay}.", {{"pay", pay}}) << '\n';
        }
        terminal_.output << news_text(run_.world(), before, run_.journey());
        if (!run_.is_in_battle()) show();
        if (run_.is_in_battle() && !was_in_battle) introduce_battle(terminal_, run_.battle());
        return std::nullopt;
    }

    void show_battle(const run::Fight::Events& events) const {
        terminal_.output << report_of<grid::Rules>(run_.battle().scenario(),
                                                   {run_.battle().state(), events, {}})
                                .text();
    }

    void show() const {
        if (run_.is_in_battle()) return show_battle({});
        terminal_.output << '\n' << picture(run_.world(), run_.journey()) << '\n';
    }

    bool would_end_the_run(std::string_view line) const {
        if (!terminal_.is_interactive || !run_.is_in_battle()) return false;
        const auto result = preview(run_.battle(), line);
        return result && run_.would_be_lost(result->state);
    }

    const Terminal& terminal_;
    run::Run& run_;
};

}  // namespace

Obey start_text_game(const Terminal& terminal, run::Run& run) {
    TextRun game(terminal, run);
    game.introduce();
    return [game](std::string_view line) mutable { return game.obey(line); };
}

}  // namespace sortie::cli
