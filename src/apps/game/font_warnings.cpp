#include "apps/game/font_warnings.hpp"

#include <fmt/format.h>

#include "apps/game/pack_assets.hpp"
#include "base/keyword.hpp"

namespace sortie {
namespace {

void gather_shown_text(const Node& node, bool is_shown, std::vector<const Node*>& found) {
    constexpr auto shown_keys = keyword_list("name", "description", "tagline", "briefing", "say",
                                             "moral", "text", "result", "needs", "lose_text");
    // Inter has all of ASCII, and most text is nothing else.
    if (is_shown && node.type == Node::Type::text &&
        count_characters(node.text) != node.text.size())
        found.push_back(&node);
    for (const Node& child : node.children) {
        const bool is_wording = std::any_of(shown_keys.begin(), shown_keys.end(),
                                            [&](auto key) { return same_word(key, child.key); });
        gather_shown_text(child, is_wording || same_word(node.key, "text"), found);
    }
}

}  // namespace

Faults font_warnings(const PackReading& reading) {
    constexpr std::size_t most_listed = 8;
    std::vector<const Node*> nodes;
    for (const Node& section : reading.root.children) {
        const bool is_wording = same_word(section.key, "name") ||
                                same_word(section.key, "tagline") ||
                                same_word(section.key, "description");
        if (!same_word(section.key, "checks")) gather_shown_text(section, is_wording, nodes);
    }
    if (nodes.empty()) return {};
    std::vector<std::string_view> texts;
    texts.reserve(nodes.size());
    for (const Node* node : nodes) texts.emplace_back(node->text);
    auto missing = platform::missing_letters(fonts_of(reading.pack->presentation), texts);

    Faults warnings;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (missing[i].empty()) continue;
        const bool has_more = missing[i].size() > most_listed;
        missing[i].resize(std::min(missing[i].size(), most_listed));
        warnings.push_back(
            {nodes[i]->place,
             fmt::format("no font has {}{}, which will show as boxes: name one that does as the "
                         "pack's 'fallback_font'",
                         in_quotes(fmt::format("{}", fmt::join(missing[i], " "))),
                         has_more ? " and more" : "")});
    }
    sort_by_place(warnings);
    return warnings;
}

}  // namespace sortie
