#include "engine/language.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/keyword.hpp"
#include "base/text.hpp"
#include "base/thread_owned.hpp"
#include "base/translation.hpp"
#include "engine/rewording.hpp"

namespace sortie {

/// The `.po` files of `assets/languages`. The build generates this function.
std::span<const EmbeddedFile> embedded_languages();

namespace {

thread_local ThreadOwned<std::optional<Pack>> speaking_pack;

Catalogue usable_part(std::string_view text) {
    auto parsed = Catalogue::parse(text);
    Catalogue catalogue = parsed ? std::move(*parsed) : Catalogue();
    std::erase_if(catalogue.entries, [&](const auto& each) {
        return each.second.forms.empty() || objection_to(each.second, catalogue.plural_forms);
    });
    return catalogue;
}

std::vector<std::string> own_languages(const Pack& pack) {
    std::vector<std::string> codes{language_code(pack->presentation.language)};
    for (const std::string& path : pack->presentation.translations)
        codes.push_back(language_code(path));
    return codes;
}

Catalogue catalogue_of_pack(const Pack& pack, const std::string& code) {
    for (const std::string& path : pack->presentation.translations) {
        const auto file = pack->presentation.files.find(path);
        if (language_code(path) == code && file != pack->presentation.files.end())
            return usable_part(file->second->bytes);
    }
    return {};
}

/// Every letter has an accent, and every small vowel is doubled. Arguments stay as they are.
std::string pseudo_text(std::string_view text) {
    constexpr std::string_view small = "áƀçðéƒĝĥíĵķļɱñóƥɋŕšţúṽŵẋýž";
    constexpr std::string_view capitals = "ÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓƤɊŔŠŢÚṼŴẊÝŽ";
    std::string result;
    bool is_argument = false;
    for (const char byte : text) {
        is_argument = byte == '{' || (is_argument && byte != '}');
        const bool is_small = byte >= 'a' && byte <= 'z';
        if (is_argument || !(is_small || (byte >= 'A' && byte <= 'Z'))) {
            result += byte;
            continue;
        }
        std::string_view letters = is_small ? small : capitals;
        for (char each = is_small ? 'a' : 'A'; each != byte; ++each)
            letters.remove_prefix(first_character(letters).size());
        result += first_character(letters);
        if (std::string_view("aeiou").find(byte) != std::string_view::npos)
            result += first_character(letters);
    }
    return result;
}

class PackTranslator final : public Translator {
public:
    PackTranslator(const std::string& code, const Voices& voices)
        : is_pseudo_(code == pseudo_language), built_in_(built_in_catalogue(code)) {
        if (voices.own) {
            rewording_ = Rewording((*voices.own)->presentation.text);
            own_ = catalogue_of_pack(*voices.own, code);
            return;
        }
        for (const Pack& pack : voices.packs) {
            Catalogue each = catalogue_of_pack(pack, code);
            // One game's word for the standard money or ground must not reach the others.
            std::erase_if(each.entries, [&](const auto& entry) {
                return entry.second.context != pack_context ||
                       (built_in_ != nullptr && built_in_->entries.contains(entry.first));
            });
            own_.entries.merge(each.entries);
        }
    }

    std::string pattern_for(const Message& message, std::int64_t count) const override {
        if (const std::string* own = form_in(&own_, message, count)) return *own;
        if (const auto line = rewording_.line_for(message.id))
            return translation_of(*line).value_or(*line);
        if (const std::string* usual = form_in(built_in_, message, count)) return *usual;
        const std::string english =
            rewording_.with_own_words(count == 1 ? message.id : message.plural);
        return is_pseudo_ ? pseudo_text(english) : english;
    }

    std::optional<std::string> translation_of(const std::string& text) const override {
        if (const auto* own = own_.find(pack_context, text)) return own->forms.front();
        // The standard tiles and money go by ids that are among the words of `[text]`.
        constexpr auto standard_ids = keyword_list("scrap", "crag", "forest");
        const bool is_standard = std::count(standard_ids.begin(), standard_ids.end(), text) > 0;
        auto word = is_standard ? rewording_.word_for(text) : std::nullopt;
        if (is_pseudo_) return pseudo_text(word.value_or(text));
        const auto* usual =
            built_in_ != nullptr && !word ? built_in_->find(pack_context, text) : nullptr;
        if (usual != nullptr) return usual->forms.front();
        return word ? word : numbered(text);
    }

private:
    /// A name that ends in a number, as a puzzle's does, is looked up with `{number}` in its place.
    std::optional<std::string> numbered(const std::string& text) const {
        const std::string stem = text.substr(0, text.find_last_not_of("0123456789") + 1);
        if (stem == text) return std::nullopt;
        constexpr std::string_view argument = "{number}";
        auto name = translation_of(stem + std::string(argument));
        if (name) name->replace(name->find(argument), argument.size(), text, stem.size());
        return name;
    }

    static const std::string* form_in(const Catalogue* catalogue, const Message& message,
                                      std::int64_t count) {
        const auto* entry =
            catalogue != nullptr ? catalogue->find(message.context, message.id) : nullptr;
        if (entry == nullptr || entry->plural != message.plural) return nullptr;
        return &entry->forms[entry->plural.empty() ? 0 : catalogue->form_for(count)];
    }

    bool is_pseudo_;
    Catalogue own_;
    const Catalogue* built_in_;
    Rewording rewording_;
};

}  // namespace

std::string language_code(std::string_view written) {
    written.remove_prefix(written.find_last_of("/\\") + 1);
    std::string code = folded(written.substr(0, written.find_first_of(".@")));
    std::replace(code.begin(), code.end(), '_', '-');
    return code;
}

std::vector<std::string> languages_of(const Voices& voices) {
    std::vector<std::string> codes{"en"};
    for (const EmbeddedFile& file : embedded_languages()) codes.push_back(language_code(file.path));
    for (const std::string& code :
         voices.own ? own_languages(*voices.own) : std::vector<std::string>()) {
        if (std::find(codes.begin(), codes.end(), code) == codes.end()) codes.push_back(code);
    }
    return codes;
}

std::optional<std::string> find_language(std::span<const std::string> codes,
                                         std::string_view wanted) {
    for (std::string code = language_code(wanted);; code.erase(code.rfind('-'))) {
        if (std::find(codes.begin(), codes.end(), code) != codes.end()) return code;
        if (code.find('-') == std::string::npos) return std::nullopt;
    }
}

Result<std::string> choose_language(std::string_view wanted, const Voices& voices) {
    std::vector<std::string> codes = languages_of(voices);
    const std::string choices = fmt::format("{}", fmt::join(codes, ", "));
    codes.emplace_back(pseudo_language);
    if (const auto found = find_language(codes, wanted)) return *found;
    return Error{"no-language", fmt::format("there is no language {}: choose from {}",
                                            in_quotes(wanted), choices)};
}

std::string usual_language(const Voices& voices, std::span<const std::string> preferred) {
    const std::vector<std::string> codes =
        voices.own ? own_languages(*voices.own) : languages_of(voices);
    for (const std::string& wanted : preferred) {
        if (const auto found = find_language(codes, wanted)) return *found;
    }
    return codes.front();
}

void use_language(const std::string& code, const Voices& voices) {
    speaking_pack.value = voices.own;
    set_translator(std::make_unique<PackTranslator>(code, voices));
}

const Catalogue* built_in_catalogue(const std::string& code) {
    static std::mutex guard;
    static std::map<std::string_view, Catalogue> known;
    const std::lock_guard lock(guard);
    for (const EmbeddedFile& file : embedded_languages()) {
        if (find_language(std::array{language_code(file.path)}, code) == std::nullopt) continue;
        if (!known.contains(file.path)) known.emplace(file.path, usable_part(file.bytes));
        return &known[file.path];
    }
    return nullptr;
}

std::optional<std::string> objection_to(const Catalogue::Entry& entry, std::size_t plural_forms) {
    // In a pack's own text, only a lesson's braces mean anything.
    if (entry.context == pack_context && arguments_in(entry.id).empty()) return std::nullopt;
    if (!entry.plural.empty() && entry.forms.size() != plural_forms)
        return fmt::format("this has {} plural forms, and the header says {}", entry.forms.size(),
                           plural_forms);
    std::set<std::string> known = arguments_in(entry.id);
    known.merge(arguments_in(entry.plural));
    if (!entry.plural.empty()) known.insert("count");
    for (const std::string& form : entry.forms) {
        const std::set<std::string> used = arguments_in(form);
        for (const std::string& name : used) {
            if (!known.contains(name))
                return fmt::format("this message has no argument {}", in_quotes("{" + name + "}"));
        }
        for (const std::string& name : known) {
            if (!used.contains(name) && (name != "count" || entry.plural.empty()))
                return fmt::format("this translation leaves out {}", in_quotes("{" + name + "}"));
        }
    }
    return std::nullopt;
}

std::string game_title() {
    if (!speaking_pack.value) return "Sortie";
    const std::string& title = (*speaking_pack.value)->title();
    return title.empty() ? tr("Untitled") : title;
}

std::string own_line(std::string_view key, std::string otherwise) {
    if (!speaking_pack.value) return otherwise;
    const auto& text = (*speaking_pack.value)->presentation.text;
    const auto own = text.find(std::string(key));
    if (own == text.end() || own->second.empty()) return otherwise;
    return translated(own->second);
}

}  // namespace sortie
