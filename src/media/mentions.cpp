#include "media/mentions.hpp"

#include <set>
#include <span>

#include "base/text.hpp"
#include "media/paths.hpp"
#include "system/system.hpp"

namespace sortie {
namespace {

std::span<const Node> items_of(const Node* table) {
    return table != nullptr ? table->children : std::span<const Node>();
}

}  // namespace

std::vector<Mention> mentions_in(const Node& root) {
    std::vector<Mention> all;
    const auto add = [&all](const Node* node, Medium medium, const Node* section = nullptr) {
        if (node != nullptr && node->type == Node::Type::text)
            all.push_back({node, medium, section != nullptr ? section : node});
    };
    const auto add_of_each = [&](std::string_view catalogue, std::string_view key, Medium medium) {
        const Node* section = root.find(catalogue);
        for (const Node& thing : items_of(section)) add(thing.find(key), medium, section);
    };
    for (const char* key : {"logo", "icon", "backdrop", "floor"})
        add(root.find(key), Medium::picture);
    for (const char* key : {"font", "bold_font", "fallback_font"})
        add(root.find(key), Medium::font);
    for (const char* key : {"music", "battle_music"}) add(root.find(key), Medium::music);
    for (const char* catalogue : {"units", "abilities", "traits", "statuses", "tiles", "counters",
                                  "encounters", "lessons", "layouts", "regions", "resources",
                                  "wares", "relics", "perks", "speakers", "events", "achievements"})
        add_of_each(catalogue, "art", Medium::picture);
    for (const char* key : {"backdrop", "ground", "rock", "crag", "forest"})
        add_of_each("landscapes", key, Medium::picture);
    add_of_each("landscapes", "music", Medium::music);
    add_of_each("sheets", "picture", Medium::picture);
    for (const char* catalogue : {"encounters", "lessons", "layouts"}) {
        for (const Node& board : items_of(root.find(catalogue))) {
            const Node* counters = board.find("counters");
            for (const Node& counter : items_of(counters))
                add(counter.find("art"), Medium::picture, counters);
        }
    }
    for (const auto& [key, medium] :
         {std::pair{"icons", Medium::picture}, std::pair{"sounds", Medium::sound}}) {
        for (const Node& file : items_of(root.find(key))) add(&file, medium, root.find(key));
    }
    for (const Node& file : items_of(root.find("translations")))
        add(&file, Medium::translation, root.find("translations"));
    return all;
}

std::vector<std::string> media_named_in(const Node& root) {
    std::set<std::string> named;
    for (const Mention& mention : mentions_in(root)) {
        if (is_media_path(mention.node->text)) named.emplace(trimmed(mention.node->text));
    }
    return {named.begin(), named.end()};
}

std::string look_at_media(const std::string& folder, const std::vector<std::string>& media) {
    std::string all;
    for (const std::string& written : media) {
        const auto path = locate(folder, written);
        all += path ? os::stamp_of(folder + "/" + *path) : path.error().message;
    }
    return all;
}

}  // namespace sortie
