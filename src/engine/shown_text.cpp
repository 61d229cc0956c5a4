#include "engine/shown_text.hpp"

#include <algorithm>

#include "base/keyword.hpp"
#include "base/text.hpp"

namespace sortie {
namespace {

constexpr auto keys_of_prose =
    keyword_list("name", "description", "tagline", "briefing", "say", "moral", "text", "result",
                 "needs", "lose_text", "goal");
constexpr auto catalogues_of_named =
    keyword_list("units", "abilities", "traits", "statuses", "tiles", "counters", "encounters",
                 "lessons", "layouts", "regions", "resources", "wares", "relics", "perks",
                 "speakers", "events", "achievements", "squads", "difficulties");

bool is_one_of(std::string_view key, std::span<const std::string_view> keys) {
    return std::any_of(keys.begin(), keys.end(),
                       [key](std::string_view each) { return same_word(each, key); });
}

void gather_shown(const Node& table, const std::string& path, std::vector<ShownText>& found) {
    for (const Node& child : table.children) {
        if (path.empty() && same_word(child.key, "checks")) continue;
        const std::string own =
            path.empty() || child.key.empty() ? path + child.key : path + "." + child.key;
        // A bonus's `goal` is a keyword, and an objective goes by its id.
        const std::string_view list = std::string_view(path).substr(path.rfind('.') + 1);
        const bool is_prose = (is_one_of(child.key, keys_of_prose) &&
                               !(same_word(list, "bonuses") && same_word(child.key, "goal"))) ||
                              (same_word(list, "objectives") && same_word(child.key, "id"));
        if (child.type == Node::Type::text && (is_prose || same_word(path, "text")) &&
            !trimmed(child.text).empty())
            found.push_back({std::string(trimmed(child.text)), child.place, own});
        // A ware that gives an ability goes by that ability's name, and a condition by ids.
        const bool has_name = child.find("name") != nullptr || child.find("ability") != nullptr;
        if (is_one_of(table.key, catalogues_of_named) && child.type == Node::Type::table &&
            !child.key.empty() &&
            (!has_name || is_one_of(table.key, keyword_list("statuses", "counters", "resources"))))
            found.push_back({std::string(trimmed(child.key)), child.key_place, own});
        gather_shown(child, own, found);
    }
}

}  // namespace

std::vector<ShownText> shown_texts(const Node& root) {
    std::vector<ShownText> found;
    gather_shown(root, "", found);
    return found;
}

}  // namespace sortie
