#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/catalogue.hpp"
#include "engine/pack.hpp"

// Chooses what `tr` and `translated` give. docs/languages.md has the order in which they look.

namespace sortie {

/// The `msgctxt` of a pack's own names and texts.
constexpr std::string_view pack_context = "pack";
/// Long and accented English, in which a text that is clipped or never translated stands out.
constexpr std::string_view pseudo_language = "pseudo";

/// The packs whose words a game may show.
struct Voices {
    std::vector<Pack> packs;
    /// The one whose game this is, if there is one. Only it can reword the game's own messages.
    std::optional<Pack> own = {};
};

/// `pt-br`, for `pt_BR.UTF-8` or for the file `languages/pt-BR.po`.
std::string language_code(std::string_view written);

/// The codes of all that a player can choose, with English first.
std::vector<std::string> languages_of(const Voices& voices);
/// The first of those that is, or is a wider form of, the code that is wanted.
std::optional<std::string> find_language(std::span<const std::string> codes,
                                         std::string_view wanted);
/// The same for a command line, which may also ask for `pseudo_language`.
Result<std::string> choose_language(std::string_view wanted, const Voices& voices);
/// The first of the player's languages that the game's own pack has text in, or else the pack's.
std::string usual_language(const Voices& voices, std::span<const std::string> preferred);

/// For this thread, until the next call. The code is one of `languages_of`, or `pseudo_language`.
void use_language(const std::string& code, const Voices& voices);

/// The translation of the game's own messages. Null if Sortie has none in that language.
const Catalogue* built_in_catalogue(const std::string& code);
/// Why an entry cannot be used, if it cannot.
std::optional<std::string> objection_to(const Catalogue::Entry& entry, std::size_t plural_forms);

// These two are of the last call of `use_language`.
/// The pack's title, or Sortie.
std::string game_title();
/// The pack's line for that key of `[text]`, where the game's own depends on the run.
std::string own_line(std::string_view key, std::string otherwise);

}  // namespace sortie
