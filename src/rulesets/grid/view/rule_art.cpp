#include "rulesets/grid/view/rule_art.hpp"

#include "media/paths.hpp"

namespace sortie::grid {

std::string_view icon_of(const Effect& effect) {
    constexpr auto by_verb = keyword_list(
        "", "", "pull", "swap", "throw", "repair", "shield", "frozen", "dash", "throw", "arrive",
        "fire", "smoke", "", "star", "", "star", "bolt", "swap", "swap", "collapse", "", "", "");
    static_assert(by_verb.size() == keywords<Verb>.size());
    if (effect.verb == Verb::reshape)
        return effect.terrain == Terrain::water ? "flood" : "collapse";
    return by_verb[static_cast<std::size_t>(effect.verb)];
}

std::string_view icon_of(const Content& content, const Ability& ability) {
    if (!ability.art.empty()) return ability.art;
    if (ability.webs) return "webbed";
    for (const Effect& effect : ability.effects) {
        if (effect.verb == Verb::apply) return icon_of(content, effect.status);
        if (const auto icon = icon_of(effect); !icon.empty()) return icon;
    }
    return ability.kind == AimKind::ranged ? "crosshair" : keyword(ability.kind);
}

std::string_view icon_of(const Content& content, StatusId status) {
    const bool is_usual = standard::names(status) && content[status].art.empty();
    return is_usual ? standard::statuses[status.index()] : icon_of(content[status]);
}

ui::Colour colour_of(const Content& content, StatusId status) {
    return status == standard::webbed ? ui::palette::white
                                      : colour_of_icon(icon_of(content, status));
}

std::string status_word(const Content& content, StatusId status,
                        const std::array<Message, standard::statuses.size()>& words,
                        const std::optional<Message>& own) {
    if (standard::names(status) && content[status].name.empty()) return tr(words[status.index()]);
    return own ? tr(*own, {{"status", content[status].title()}}) : content[status].title();
}

std::string picture_of(const TileKind& tile) {
    const bool is_missing =
        is_media_path(tile.art) && !platform::has_image("tiles/mark-" + tile.art);
    return "tiles/mark-" + (tile.art.empty() || is_missing ? "plate" : tile.art);
}

}  // namespace sortie::grid
