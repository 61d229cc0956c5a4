#include "editor/model/mentions.hpp"

#include "base/characters.hpp"
#include "base/text.hpp"

namespace sortie::editor::model {
namespace {

/// The catalogues that a name can be from, by what comes before it.
std::vector<std::string_view> catalogues_after(std::string_view before) {
    before = trimmed(before);
    if (before.ends_with('.')) return {"statuses", "traits"};
    const std::size_t bracket = before.find_last_of("()");
    if (!before.ends_with(',') || bracket == std::string_view::npos || before[bracket] != '(')
        return {"counters"};
    const std::string start = folded(trimmed(before.substr(0, bracket)));
    const std::string function =
        start.substr(start.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1);
    if (function == "is") return {"units"};
    if (function == "on") return {"tiles"};
    if (function == "immune" || function == "wards") return {"statuses", "tiles"};
    return {"counters"};
}

}  // namespace

std::vector<std::string_view> mentions_in(std::string_view expression, const Node& root,
                                          const KeyPath& entry) {
    std::vector<std::string_view> mentions;
    for (std::size_t at = 0; at < expression.size();) {
        std::string_view name = leading_word(expression.substr(at));
        if (name.empty() || name.front() == '-') {
            at += first_character(expression.substr(at)).size();
            continue;
        }
        const auto catalogues = catalogues_after(expression.substr(0, at));
        const auto holds_name = [&](std::string_view catalogue) {
            return find_node(root, {std::string(catalogue), std::string(name)}) != nullptr;
        };
        // A dash is part of the longest id that there is, and otherwise a minus.
        auto holder = std::find_if(catalogues.begin(), catalogues.end(), holds_name);
        while (holder == catalogues.end() && name.find('-') != std::string_view::npos) {
            name = name.substr(0, name.rfind('-'));
            holder = std::find_if(catalogues.begin(), catalogues.end(), holds_name);
        }
        if (holder != catalogues.end() && *holder == key_at(entry, 0) &&
            same_word(name, key_at(entry, 1)))
            mentions.push_back(name);
        at += name.size();
    }
    return mentions;
}

}  // namespace sortie::editor::model
