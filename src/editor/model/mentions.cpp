#include "editor/model/mentions.hpp"

#include "base/characters.hpp"
#include "base/keyword.hpp"

namespace sortie::editor::model {
namespace {

/// The catalogues that a name can be from, by what comes before it.
std::vector<std::string_view> catalogues_after(std::string_view before, bool is_of_run) {
    using List = std::vector<std::string_view>;
    List values = is_of_run ? List{"resources", "relics", "squads"} : List{"counters"};
    before = trimmed(before);
    if (before.ends_with('.'))
        return is_of_run ? List{"wares", "relics", "perks", "traits"} : List{"statuses", "traits"};
    const std::size_t bracket = before.find_last_of("()");
    if (!before.ends_with(',') || bracket == std::string_view::npos || before[bracket] != '(')
        return values;
    const std::string start = folded(trimmed(before.substr(0, bracket)));
    const std::string function =
        start.substr(start.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1);
    if (function == "is") return {"units"};
    if (function == "on") return {"tiles"};
    if (function == "immune" || function == "wards") return {"statuses", "tiles"};
    return values;
}

}  // namespace

bool is_of_run(const KeyPath& path) {
    constexpr auto tables =
        keyword_list("run", "wares", "relics", "perks", "events", "achievements");
    return std::count(tables.begin(), tables.end(), folded(key_at(path, 0))) > 0;
}

std::vector<std::string_view> mentions_in(std::string_view expression, const KeyPath& place,
                                          const Node& root, const KeyPath& entry) {
    std::vector<std::string_view> mentions;
    for (std::size_t at = 0; at < expression.size();) {
        std::string_view name = leading_word(expression.substr(at));
        if (name.empty() || name.front() == '-') {
            at += first_character(expression.substr(at)).size();
            continue;
        }
        const auto catalogues = catalogues_after(expression.substr(0, at), is_of_run(place));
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
