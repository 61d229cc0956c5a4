#include "platform/typeface.hpp"

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "platform/font_instance.hpp"
#include "sortie/parts/assert.hpp"

namespace sortie {

/// The build generates this, in the order of `Weight`.
std::span<const EmbeddedFile> embedded_fonts();

namespace platform {
namespace {

constexpr SDL_Color white_ink{255, 255, 255, 255};

Uint32 code_point(std::string_view character) {
    Uint32 code = static_cast<unsigned char>(character[0]);
    if (character.size() > 1) code &= 0x7fU >> character.size();
    for (const char byte : character.substr(1))
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
    return code;
}

/// From the top of what SDL_ttf renders, which has extra room for an accent above the font's
/// ascent.
int baseline_of(TTF_Font* font, std::string_view text) {
    int baseline = TTF_FontAscent(font);
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        text.remove_prefix(character.size());
        int top = 0;
        TTF_GlyphMetrics32(font, code_point(character), nullptr, nullptr, nullptr, &top, nullptr);
        baseline = std::max(baseline, top);
    }
    return baseline;
}

}  // namespace

Typeface::Typeface(const OwnFonts& own, Weight weight, int size) : files_(own) {
    const auto add = [&](std::string_view bytes) {
        const long instance = font_instance(bytes, weight == Weight::bold ? 700 : 400);
        if (TTF_Font* font =
                TTF_OpenFontIndexRW(open_stream(bytes), 1, std::max(size, 1), instance)) {
            fonts_.emplace_back(font);
            TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
        }
    };
    if (own.bold && weight == Weight::bold) add(*own.bold);
    if (own.regular) add(*own.regular);
    add(embedded_fonts()[static_cast<std::size_t>(weight)].bytes);
    if (own.fallback) add(*own.fallback);
    if (own.bold && weight != Weight::bold) add(*own.bold);
    SORTIE_ASSERT(!fonts_.empty());
}

TTF_Font* Typeface::font_for(std::string_view character) const {
    for (const auto& font : fonts_) {
        if (TTF_GlyphIsProvided32(font.get(), code_point(character)) != 0) return font.get();
    }
    return nullptr;
}

std::vector<Typeface::Stretch> Typeface::stretches_of(std::string_view line) const {
    if (fonts_.size() == 1 || line.empty()) return {{fonts_.front().get(), std::string(line)}};
    std::vector<Stretch> stretches;
    while (!line.empty()) {
        const std::string_view character = first_character(line);
        line.remove_prefix(character.size());
        TTF_Font* font = font_for(character);
        if (font == nullptr) font = fonts_.front().get();
        if (stretches.empty() || stretches.back().font != font) stretches.push_back({font, ""});
        stretches.back().text += character;
    }
    return stretches;
}

int Typeface::width(std::string_view line) const {
    int total = 0;
    for (const auto& [font, text] : stretches_of(line)) {
        int part = 0;
        TTF_SizeUTF8(font, text.c_str(), &part, nullptr);
        total += part;
    }
    return total;
}

Surface Typeface::render(std::string_view line) const {
    const std::vector<Stretch> stretches = stretches_of(line);
    if (fonts_.size() == 1)
        return Surface(
            TTF_RenderUTF8_Blended(stretches[0].font, stretches[0].text.c_str(), white_ink));

    // A line is centred on its middle, so the first font's capitals are put there.
    int capitals = TTF_FontAscent(fonts_.front().get()) * 3 / 4;
    if (TTF_Font* font = font_for("H"))
        TTF_GlyphMetrics32(font, 'H', nullptr, nullptr, nullptr, &capitals, nullptr);
    int half = 1;
    for (const Stretch& stretch : stretches) half = std::max(half, TTF_FontHeight(stretch.font));
    Surface whole(
        SDL_CreateRGBSurfaceWithFormat(0, width(line), 2 * half, 32, SDL_PIXELFORMAT_ARGB8888));
    if (!whole || whole->w == 0) return nullptr;
    SDL_FillRect(whole.get(), nullptr, 0x00ffffff);
    int left = 0;
    for (const auto& [font, text] : stretches) {
        const Surface part(TTF_RenderUTF8_Blended(font, text.c_str(), white_ink));
        if (!part) continue;
        SDL_Rect place{left, half + capitals / 2 - baseline_of(font, text), 0, 0};
        SDL_SetSurfaceBlendMode(part.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(part.get(), nullptr, whole.get(), &place);
        left += part->w;
    }
    return whole;
}

std::vector<std::vector<std::string>> missing_letters(const OwnFonts& fonts,
                                                      const std::vector<std::string_view>& texts) {
    std::vector<std::vector<std::string>> missing(texts.size());
    if (TTF_Init() != 0) return missing;
    {
        const Typeface typeface(fonts, Weight::medium, 16);
        for (std::size_t i = 0; i < texts.size(); ++i) {
            for (std::string_view rest = texts[i]; !rest.empty();) {
                const std::string_view letter = first_character(rest);
                rest.remove_prefix(letter.size());
                if (code_point(letter) > ' ' && !typeface.has(letter) &&
                    std::find(missing[i].begin(), missing[i].end(), letter) == missing[i].end())
                    missing[i].emplace_back(letter);
            }
        }
    }
    TTF_Quit();  // SDL_ttf counts these, so a window that is open keeps it.
    return missing;
}

}  // namespace platform
}  // namespace sortie
