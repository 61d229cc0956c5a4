#include "apps/cli/terminal.hpp"
#include "engine/report.hpp"
#include "rulesets/grid/ruleset.hpp"
#include "run/format/notation.hpp"
#include "run/format/picture.hpp"
#include "run/format/summaries.hpp"

namespace sortie::cli {
namespace {

constexpr std::string_view run_help = R"(Between battles
  go STOP                    go to a stop of the map, such as 1b
  buy WARE MEMBER [ABILITY]  in a shop or from salvage; name an ability to drop if its slots are full
  buy RELIC                  the same, for a relic that is for the whole squad
  repair                     mend 1 HP in a shop
  choose NUMBER              at an event, a repair stop or a new level
  leave                      a shop or salvage
Commands
  preview ACTION   show what an action would do in a battle
  actions          list legal actions
  undo, reset      take back the last action, or on some difficulties the whole turn
  board, map       draw the battle or the stop again, or the map
  save FILE        save a copy; to go on after quitting, use: sortie play --continue
  help, quit
)";

class TextRun {
public:
    TextRun(const Terminal& terminal, run::Run& run) : terminal_(terminal), run_(run) {}

    void introduce() const {
        const run::Journey& journey = run_.journey();
        terminal_.output << printable(run_.world()[journey.squad].title()) << " on "
                         << printable(run_.world()[journey.difficulty].title()) << ", seed "
                         << journey.seed << ". Type help for the commands.\n";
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
                             << run_help;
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
            !terminal_.confirms("This loses the battle and ends the run. It cannot be undone."))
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
        if (was_in_battle && run_.battle().state().outcome == grid::Outcome::won)
            terminal_.output << "You earn "
                             << printable(summary(run_.world(), run_.journey().payout)) << ".\n";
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
