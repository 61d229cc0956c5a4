#include "lab/translations.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "engine/language.hpp"
#include "engine/rewording.hpp"
#include "engine/shown_text.hpp"
#include "media/names.hpp"

namespace sortie {

/// `assets/languages/sortie.pot`. The build generates this function.
std::span<const EmbeddedFile> embedded_template();

namespace lab {
namespace {

using Entries = std::vector<Catalogue::Entry>;

const Catalogue& game_messages() {
    static const Catalogue messages = *Catalogue::parse(embedded_template().front().bytes);
    return messages;
}

/// A word of `[text]` is translated with each message that has it.
bool is_a_word_of_text(const ShownText& shown) {
    return std::any_of(phrases.begin(), phrases.end(), [&](const Phrase& phrase) {
        return phrase.key == phrase.usual &&
               same_word(shown.path, "text." + std::string(phrase.key));
    });
}

Entries own_entries(const Node& root) {
    Entries entries;
    std::set<std::string> seen;
    for (const ShownText& shown : shown_texts(root)) {
        if (!is_a_word_of_text(shown) && seen.insert(shown.text).second)
            entries.push_back({std::string(pack_context), shown.text, {}, {}, shown.path});
    }
    return entries;
}

Entries entries_for(const PackReading& reading, bool has_all) {
    Entries entries = own_entries(reading.root);
    const auto own_count = static_cast<std::ptrdiff_t>(entries.size());
    const Rewording own(reading.pack->presentation.text);
    const Rewording usual(std::map<std::string, std::string>{});
    for (const auto& [key, message] : game_messages().entries) {
        const auto is_same = [&id = message.id](const Catalogue::Entry& each) {
            return each.id == id;
        };
        const bool is_of_pack = message.context == pack_context;
        if (own.line_for(message.id) ||
            (is_of_pack && std::any_of(entries.begin(), entries.begin() + own_count, is_same)))
            continue;
        const std::string reworded = own.with_own_words(message.id);
        const bool differs = is_of_pack ? own.word_for(message.id).has_value()
                                        : reworded != usual.with_own_words(message.id);
        if (!differs && !has_all) continue;
        Catalogue::Entry& entry = entries.emplace_back(message);
        if (differs)
            entry.note += (entry.note.empty() ? "" : " ") + ("In this game it reads: " + reworded);
    }
    std::sort(entries.begin() + own_count, entries.end(),
              [](const auto& a, const auto& b) { return a.line < b.line; });
    return entries;
}

void warn_of_entries(const Catalogue& catalogue, const Entries& wanted, Place place,
                     Faults& warnings) {
    std::set<std::string> known;
    for (const Catalogue::Entry& entry : wanted)
        known.insert(Catalogue::key_of(entry.context, entry.id));
    for (const auto& [key, entry] : catalogue.entries) {
        place.line = entry.line;
        const Catalogue::Entry* message = game_messages().find(entry.context, entry.id);
        if (message != nullptr ? message->plural != entry.plural : !known.contains(key)) {
            warnings.push_back(
                {place, "neither the pack nor the game has this message, so it is not used"});
        } else if (const auto objection = entry.forms.empty()
                                              ? std::nullopt
                                              : objection_to(entry, catalogue.plural_forms)) {
            warnings.push_back({place, *objection + ", so it is not used"});
        }
    }
}

void warn_of_gaps(const Catalogue& catalogue, const Entries& wanted, const Place& place,
                  Faults& warnings) {
    constexpr std::size_t most_listed = 5;
    std::size_t missing = 0;
    std::string listed;
    for (const Catalogue::Entry& each : wanted) {
        const Catalogue::Entry* entry = catalogue.find(each.context, each.id);
        if ((entry == nullptr || entry->forms.empty()) && ++missing <= most_listed)
            listed += (listed.empty() ? "" : ", ") + in_quotes(each.id);
    }
    if (missing > 0)
        warnings.push_back(
            {place, fmt::format("{} of {} messages have no translation: {}{}", missing,
                                wanted.size(), listed, missing > most_listed ? " and more" : "")});
}

}  // namespace

std::string message_template(const PackReading& reading, bool has_all) {
    std::string text = R"(msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
)";
    for (const Catalogue::Entry& entry : entries_for(reading, has_all)) text += po_text(entry);
    return text;
}

Faults translation_warnings(const PackReading& reading) {
    const Presentation& own = reading.pack->presentation;
    Faults warnings;
    for (std::size_t i = 0; i < own.translations.size(); ++i) {
        const auto file = own.files.find(own.translations[i]);
        const auto catalogue = Catalogue::parse(file != own.files.end() ? file->second->bytes : "");
        if (file == own.files.end() || !catalogue) continue;
        const Place& listing = reading.root.find("translations")->children[i].place;
        const std::string code = language_code(own.translations[i]);
        const Entries wanted =
            entries_for(reading, code != "en" && built_in_catalogue(code) == nullptr);
        const std::string folder = listing.file->substr(0, listing.file->rfind('/') + 1);
        warn_of_entries(*catalogue, wanted,
                        {std::make_shared<const std::string>(folder + file->second->path)},
                        warnings);
        // One in the pack's own language is there to replace some messages, and not all.
        if (code != language_code(own.language))
            warn_of_gaps(*catalogue, wanted, listing, warnings);
    }
    sort_by_place(warnings);
    return warnings;
}

}  // namespace lab
}  // namespace sortie
