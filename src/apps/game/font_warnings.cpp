#include "apps/game/font_warnings.hpp"

#include <fmt/format.h>

#include "apps/game/pack_assets.hpp"
#include "base/catalogue.hpp"
#include "base/text.hpp"
#include "engine/shown_text.hpp"

namespace sortie {

Faults font_warnings(const PackReading& reading) {
    constexpr std::size_t most_listed = 8;
    std::vector<ShownText> shown = shown_texts(reading.root);
    const Presentation& own = reading.pack->presentation;
    for (std::size_t i = 0; i < own.translations.size(); ++i) {
        const auto file = own.files.find(own.translations[i]);
        const auto catalogue = Catalogue::parse(file != own.files.end() ? file->second->bytes : "");
        if (!catalogue) continue;
        ShownText& all = shown.emplace_back();
        all.place = reading.root.find("translations")->children[i].place;
        for (const auto& [key, entry] : catalogue->entries)
            all.text += fmt::format("{}", fmt::join(entry.forms, ""));
    }
    // Inter has all of ASCII, and most text is nothing else.
    std::erase_if(shown, [](const ShownText& each) {
        return count_characters(each.text) == each.text.size();
    });
    if (shown.empty()) return {};
    std::vector<std::string_view> texts;
    texts.reserve(shown.size());
    for (const ShownText& each : shown) texts.emplace_back(each.text);
    auto missing = platform::missing_letters(fonts_of(own), texts);

    Faults warnings;
    for (std::size_t i = 0; i < shown.size(); ++i) {
        if (missing[i].empty()) continue;
        const bool has_more = missing[i].size() > most_listed;
        missing[i].resize(std::min(missing[i].size(), most_listed));
        warnings.push_back(
            {shown[i].place,
             fmt::format("no font has {}{}, which will show as boxes: name one that does as the "
                         "pack's 'fallback_font'",
                         in_quotes(fmt::format("{}", fmt::join(missing[i], " "))),
                         has_more ? " and more" : "")});
    }
    sort_by_place(warnings);
    return warnings;
}

}  // namespace sortie
