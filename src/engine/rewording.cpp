#include "engine/rewording.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "media/names.hpp"

namespace sortie {
namespace {

bool is_small_letter(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_capital_letter(char byte) { return byte >= 'A' && byte <= 'Z'; }
bool is_any_letter(char byte) { return is_small_letter(byte) || is_capital_letter(byte); }

std::string with_capitals_of(std::string_view model, std::string word) {
    if (!is_capital_letter(model[0])) return word;
    // Half of a word in capitals would look worse than its first letter alone.
    if (!is_capital_letter(model[1]) || count_characters(word) != word.size())
        return capitalised(word);
    for (char& byte : word)
        byte = is_small_letter(byte) ? static_cast<char>(byte - 'a' + 'A') : byte;
    return word;
}

}  // namespace

Rewording::Rewording(const std::map<std::string, std::string>& text) {
    for (const Phrase& phrase : phrases) {
        const auto own = text.find(std::string(phrase.key));
        if (own != text.end() && !own->second.empty())
            (phrase.key == phrase.usual ? words_ : lines_).emplace(phrase.usual, own->second);
    }
    words_.try_emplace("convoy", neutral_convoy);
    for (const std::string word : {"vehicle", "drive", "repair"}) {
        if (words_.contains(word)) words_.try_emplace(word + "s", words_[word] + "s");
    }
}

std::optional<std::string> Rewording::line_for(std::string_view message) const {
    const auto own = lines_.find(message);
    return own != lines_.end() ? std::optional(own->second) : std::nullopt;
}

std::optional<std::string> Rewording::word_for(std::string_view word) const {
    const auto own = words_.find(word);
    return own != words_.end() ? std::optional(own->second) : std::nullopt;
}

std::string Rewording::with_own_words(std::string_view message) const {
    std::string text;
    while (!message.empty()) {
        const auto letters =
            std::find_if_not(message.begin(), message.end(), is_any_letter) - message.begin();
        const std::size_t size =
            message.starts_with('{') ? message.find('}') : static_cast<std::size_t>(letters);
        const std::string_view part = message.substr(0, std::max<std::size_t>(size, 1));
        const auto own = word_for(folded(part));
        text += own ? with_capitals_of(part, *own) : std::string(part);
        message.remove_prefix(part.size());
    }
    return text;
}

}  // namespace sortie
