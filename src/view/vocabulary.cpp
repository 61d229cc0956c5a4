#include "view/vocabulary.hpp"

#include <algorithm>
#include <vector>

#include "media/names.hpp"
#include "view/ruleset_view.hpp"

namespace sortie {
namespace {

struct Replacement {
    std::string usual;
    std::string own;
    bool is_line = false;  ///< It is matched and shown exactly as it is written.
};

struct Vocabulary {
    std::string title = "Sortie";
    std::map<std::string, std::string> text;
    std::vector<Replacement> replacements;
    std::vector<std::string> names;  ///< Those that hold one of the words, the longest first.
};

Vocabulary vocabulary;

bool is_small(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_capital(char byte) { return byte >= 'A' && byte <= 'Z'; }

bool is_in_word(std::string_view text, std::size_t at) {
    return at < text.size() && (is_small(text[at]) || is_capital(text[at]) ||
                                static_cast<unsigned char>(text[at]) >= 0x80);
}

std::string with_capitals_of(std::string_view model, std::string word) {
    if (!is_capital(model[0])) return word;
    if (!is_capital(model[1])) return capitalised(word);
    // Half of a word in capitals would look worse than its first letter alone.
    if (count_characters(word) != word.size()) return capitalised(word);
    for (char& byte : word) byte = is_small(byte) ? static_cast<char>(byte - 'a' + 'A') : byte;
    return word;
}

std::vector<Replacement> replacements_of(std::map<std::string, std::string> text) {
    std::erase_if(text, [](const auto& entry) { return entry.second.empty(); });
    text.try_emplace("convoy", neutral_convoy);
    for (const std::string word : {"vehicle", "drive", "repair"}) {
        if (text.contains(word)) text.try_emplace(word + "s", text[word] + "s");
    }
    std::vector<Replacement> all;
    for (const Phrase& phrase : phrases) {
        if (const auto own = text.find(std::string(phrase.key)); own != text.end())
            all.push_back({std::string(phrase.usual), own->second, phrase.key != phrase.usual});
    }
    return all;
}

void keep_name(const std::string& name) {
    const std::string small = folded(name);
    for (const Replacement& each : vocabulary.replacements) {
        // An id that is just the word cannot be told from it, and is the same thing anyway.
        if (name == each.usual || small.find(each.usual) == std::string::npos) continue;
        return vocabulary.names.push_back(name);
    }
}

/// Appends the replacement for what `text` starts with, and returns how many bytes that stands for.
std::size_t replace_start(std::string_view text, std::string& result) {
    for (const Replacement& each : vocabulary.replacements) {
        const std::string_view start = text.substr(0, each.usual.size());
        const bool matches = each.is_line ? start == each.usual : folded(start) == each.usual;
        if (!matches || is_in_word(text, start.size())) continue;
        result += each.is_line ? each.own : with_capitals_of(start, each.own);
        return start.size();
    }
    return 0;
}

std::string reworded(std::string_view text, const std::vector<std::string>& names) {
    if (vocabulary.replacements.empty()) return std::string(text);
    std::string result;
    while (!text.empty()) {
        const auto name = std::find_if(names.begin(), names.end(), [&](const std::string& each) {
            return text.starts_with(each);
        });
        const std::size_t replaced = name == names.end() ? replace_start(text, result) : 0;
        std::size_t kept = name != names.end() ? name->size() : 0;
        if (replaced == 0 && kept == 0) {
            while (is_in_word(text, kept)) ++kept;
            kept = std::max<std::size_t>(kept, 1);
        }
        result += text.substr(0, kept);
        text.remove_prefix(replaced + kept);
    }
    return result;
}

}  // namespace

void set_vocabulary(const Pack* pack) {
    vocabulary = {};
    if (pack == nullptr) return;
    const std::string& title = (*pack)->title();
    vocabulary.title = title.empty() ? "Untitled" : title;
    vocabulary.text = (*pack)->presentation.text;
    vocabulary.replacements = replacements_of(vocabulary.text);
    if (const RulesetView* view = RulesetView::find((*pack)->ruleset)) {
        for (const std::string& name : view->names_in(*pack)) keep_name(name);
    }
    std::sort(vocabulary.names.begin(), vocabulary.names.end(),
              [](const std::string& a, const std::string& b) { return a.size() > b.size(); });
}

std::string own_words(std::string_view text) { return reworded(text, {}); }

std::string own_line(std::string_view key, std::string_view otherwise) {
    const auto own = vocabulary.text.find(std::string(key));
    return own != vocabulary.text.end() && !own->second.empty() ? own->second
                                                                : own_words(otherwise);
}

std::string own_words_among_names(std::string_view text) {
    return reworded(text, vocabulary.names);
}

const std::string& game_title() { return vocabulary.title; }

}  // namespace sortie
