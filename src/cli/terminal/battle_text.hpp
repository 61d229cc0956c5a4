#pragma once

#include <ostream>

#include "cli/terminal/picture.hpp"
#include "cli/terminal/terminal.hpp"
#include "formats/play.hpp"

namespace sortie::cli {

/// Shows a battle in the terminal, alone or as part of a run.
template <Ruleset R>
class BattleText {
public:
    using Events = typename Match<R>::Events;

    BattleText(const Terminal& terminal, const Match<R>& match)
        : terminal_(terminal), match_(match) {}

    void introduce() const {
        const auto& setup = match_.scenario().setup;
        terminal_.output << printable(setup.title()) << (setup.description.empty() ? "" : ": ")
                         << printable(setup.description)
                         << "\nType help for the rules and commands.\n";
        show(match_.steps().empty() ? match_.opening_events() : Events());
    }

    /// Tells the events, and draws the board as it is.
    void show(const Events& events = {}) const { show(events, match_.state()); }

    std::optional<Error> preview(std::string_view action) const {
        const auto result = formats::preview(match_, action);
        if (!result) return result.error();
        terminal_.output << "Preview of " << in_quotes(action) << ":\n";
        show(result->events, result->state);
        if (!result->foregone.empty()) terminal_.output << "And then:\n";
        narrate(result->foregone);
        terminal_.output << "That was a preview. Nothing has changed.\n";
        return std::nullopt;
    }

private:
    void narrate(const Events& events) const {
        for (const auto& event : events) {
            const std::string sentence = formats::narrate(match_.scenario(), event);
            if (!sentence.empty()) terminal_.output << "  * " << sentence << '\n';
        }
    }

    void show(const Events& events, const typename R::State& state) const {
        narrate(events);
        terminal_.output << '\n' << picture(match_.scenario(), state) << '\n';
    }

    const Terminal& terminal_;
    const Match<R>& match_;
};

/// A refusal, unless its first word looks like a misspelt command.
inline Error with_spelling_hint(const Error& refusal, std::string_view verb,
                                formats::Words commands) {
    const auto meant = nearest_spelling(verb, commands);
    if (!meant || same_word(*meant, verb)) return refusal;
    return formats::bad_action("unknown command " + in_quotes(verb) +
                               spelling_hint(verb, commands));
}

}  // namespace sortie::cli
