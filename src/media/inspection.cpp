#include "media/inspection.hpp"

#include "base/catalogue.hpp"
#include "base/keyword.hpp"
#include "base/text.hpp"
#include "media/svg_document.hpp"

namespace sortie {

std::span<const std::string_view> endings_of(Medium medium) {
    static constexpr auto pictures = keyword_list(".svg", ".png");
    static constexpr auto fonts = keyword_list(".ttf", ".otf", ".ttc");
    static constexpr auto sounds = keyword_list(".wav", ".ogg", ".mp3");
    static constexpr auto translations = keyword_list(".po");
    if (medium == Medium::translation) return translations;
    if (medium == Medium::picture) return pictures;
    if (medium == Medium::font) return fonts;
    return sounds;
}

bool has_ending(std::string_view path, std::string_view ending) {
    return folded(path).ends_with(ending);
}

std::optional<std::string> inspect(Medium medium, MediaFile& file) {
    if (file.bytes.empty()) return "is empty";
    if (medium == Medium::translation) {
        const auto catalogue = Catalogue::parse(file.bytes);
        if (catalogue) return std::nullopt;
        return "has a fault on line " + std::to_string(catalogue.error().line) + ": " +
               catalogue.error().message;
    }
    file.is_picture = medium == Medium::picture;
    if (file.is_picture && has_ending(file.path, ".svg")) return normalise_svg(file);
    return media_decoder != nullptr ? media_decoder(medium, file) : std::nullopt;
}

}  // namespace sortie
