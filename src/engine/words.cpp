#include "engine/words.hpp"

#include <fmt/core.h>

#include "base/characters.hpp"
#include "base/translation.hpp"
#include "base/typed_lines.hpp"
#include "schema/decimal.hpp"

namespace sortie {
namespace {

/// Only a player's mistakes are translated. The other kinds come up in checks and options.
std::string unknown_text(std::string_view what, std::string_view word) {
    const Argument typed{"word", in_quotes(word)};
    if (what == "piece") return tr("unknown piece {word}", {typed});
    if (what == "ability") return tr("unknown ability {word}", {typed});
    if (what == "ware") return tr("unknown ware {word}", {typed});
    if (what == "member") return tr("unknown member {word}", {typed});
    return fmt::format("unknown {} {}", what, typed.text);
}

}  // namespace

Error bad_action(std::string message) { return {"bad-action", std::move(message)}; }

Error wrong_form(Words words, std::string_view form) {
    return bad_action(
        // TRANSLATORS: {form} shows how the command is typed, such as "move ID CELL".
        tr_plural("{command} is written '{form}', but this has {count} word",
                  "{command} is written '{form}', but this has {count} words", std::ssize(words),
                  {{"command", in_quotes(folded(words.front()))}, {"form", form}}));
}

Error empty_action(const std::vector<std::string>& commands) {
    return bad_action(
        tr("the action is empty; expected {commands}", {{"commands", or_list_text(commands)}}));
}

Error unknown_action(std::string_view word, Words verbs) {
    return bad_action(with_choices(tr("unknown action {word}", {{"word", in_quotes(word)}}),
                                   folded(word), verbs));
}

std::string with_choices(const std::string& problem, std::string_view word, Words choices) {
    const Argument said{"problem", problem};
    // TRANSLATORS: {problem} is a clause such as "unknown piece 'tnak'".
    if (has_curly_quote(word)) return tr("{problem}; leave out the curly quotes", {said});
    if (const auto nearest = nearest_spelling(word, choices))
        return tr("{problem}; did you mean {word}?", {said, {"word", in_quotes(*nearest)}});
    constexpr std::size_t most_listed = 30;
    if (choices.empty() || choices.size() > most_listed) return problem;
    const std::vector<std::string> all(choices.begin(), choices.end());
    return tr("{problem}; expected {words}", {said, {"words", printable(or_list_text(all))}});
}

std::string with_number_hint(const std::string& problem, std::string_view word) {
    if (number_hint(word).empty()) return problem;
    if (has_curly_quote(word)) return with_choices(problem, word, {});
    return tr("{problem}; write a decimal point, and no comma", {{"problem", problem}});
}

std::string help_table(std::size_t width, const std::vector<Row>& rows) {
    std::string text;
    for (const Row& row : rows) text += fmt::format("  {:{}}{}\n", row[0], width, row[1]);
    return text;
}

std::vector<std::string_view> action_words(std::string_view text) {
    std::vector<std::string_view> words = split_words(text);
    for (std::string_view& word : words) word = unquoted(word);
    return words;
}

Result<std::size_t> find_id(std::string_view what, Words ids, std::string_view word) {
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (same_word(ids[i], word)) return i;
    }
    return Error{"unknown-id", with_choices(unknown_text(what, word), word, ids)};
}

Result<int> read_whole(std::string_view word) {
    const auto number = Decimal::parse(word);
    if (!number || !number->is_whole())
        return bad_action(with_number_hint(
            tr("{word} is not a whole number", {{"word", in_quotes(word)}}), word));
    return number->whole();
}

}  // namespace sortie
