#include "apps/cli/terminal.hpp"

#include <chrono>
#include <istream>
#include <ostream>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "engine/play.hpp"

namespace sortie::cli {
namespace {

constexpr std::size_t max_line_bytes = 65'536;

/// Saving waits for the disk, so lines that are already typed are played first, for this long.
constexpr std::chrono::milliseconds longest_unsaved(200);

}  // namespace

void Terminal::complain(const Error& refusal) const {
    output.flush();
    errors << tr("Refused ({code}): {reason}",
                 {{"code", refusal.code}, {"reason", refusal.message}})
           << '\n';
}

std::optional<std::string> Terminal::ask(const std::function<void()>& before_waiting) const {
    while (true) {
        if (before_waiting && input.rdbuf()->in_avail() <= 0) before_waiting();
        output << (is_interactive ? "> " : "") << std::flush;
        const auto line = read_typed_line(input, max_line_bytes);
        if (!line) return std::nullopt;
        if (!*line) complain(line->error());
        const std::string_view text = *line ? trimmed(**line) : "";
        if (same_word(text, "quit") || same_word(text, "exit")) return std::nullopt;
        if (!text.empty() && !text.starts_with('#')) return std::string(text);
    }
}

bool Terminal::confirms(std::string_view warning) const {
    if (!is_interactive) return true;
    const std::string question =
        // TRANSLATORS: {yes} and {no} are the English words, which are what is typed.
        tr("Type {yes} to go on, or {no}.", {{"yes", "yes"}, {"no", "no"}});
    output << passage_text({std::string(warning), question}) << '\n';
    const std::string answer = ask().value_or("");
    const bool is_yes = same_word(answer, "yes") || same_word(answer, "y");
    if (!is_yes) output << tr("Nothing has changed.") << '\n';
    return is_yes;
}

bool play_in_terminal(const Terminal& terminal, OpenGame& open) {
    using Clock = std::chrono::steady_clock;
    std::string failure;
    Clock::time_point kept_at;
    const auto keep = [&] {
        const std::string before =
            std::exchange(failure, open.slot.keep(open.game).value_or(Error{}).message);
        if (!failure.empty() && failure != before)
            terminal.errors << "sortie: error: " << failure << '\n';
        kept_at = Clock::now();
    };
    const auto save_copy = [&](const std::string& path) {
        auto error = open.slot.save_copy(open.game, path);
        if (!error) terminal.output << tr("Saved {path}", {{"path", printable(path)}}) << '\n';
        return error;
    };

    const Obey obey =
        std::visit([&](auto& game) { return start_text_game(terminal, game); }, open.game);
    keep();
    while (const auto line = terminal.ask(keep)) {
        const std::string_view verb = split_words(*line).front();
        const std::string_view rest = trimmed(std::string_view(*line).substr(verb.size()));
        const auto refusal =
            same_word(verb, "save") ? save_copy(std::string(unquoted(rest))) : obey(*line);
        if (refusal || Clock::now() - kept_at > longest_unsaved) keep();
        if (refusal) terminal.complain(*refusal);
    }
    keep();
    open.slot.leave(open.game);
    return failure.empty();
}

}  // namespace sortie::cli
