#include "engine/words.hpp"

#include <fmt/core.h>

#include "base/typed_lines.hpp"
#include "schema/decimal.hpp"

namespace sortie {

Error bad_action(std::string message) { return {"bad-action", std::move(message)}; }

Error wrong_form(Words words, std::string_view form) {
    return bad_action(fmt::format("{} is written '{}', but this has {} word{}",
                                  in_quotes(folded(words.front())), form, words.size(),
                                  words.size() == 1 ? "" : "s"));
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
    return Error{"unknown-id",
                 fmt::format("unknown {} {}{}", what, in_quotes(word), spelling_hint(word, ids))};
}

Result<int> read_whole(std::string_view word) {
    const auto number = Decimal::parse(word);
    if (!number || !number->is_whole())
        return bad_action(in_quotes(word) + " is not a whole number" + number_hint(word));
    return number->whole();
}

}  // namespace sortie
