#include "platform/typeface.hpp"

#include <cmath>
#include <limits>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H

#include "base/characters.hpp"
#include "base/embedded.hpp"
#include "base/text.hpp"
#include "platform/host_media.hpp"
#include "sortie/parts/assert.hpp"

namespace sortie {

/// The build generates this, in the order of `Weight`.
std::span<const EmbeddedFile> embedded_fonts();

namespace platform {
namespace {

constexpr SDL_Color white_ink{255, 255, 255, 255};

/// How far a style is from upright, of normal width and of this weight. Each axis counts by the
/// share of its range.
double distance_from_plain(const FT_MM_Var& font, const FT_Var_Named_Style& style, int weight) {
    constexpr FT_Fixed one = 0x10000;
    double distance = 0;
    for (FT_UInt i = 0; i < font.num_axis; ++i) {
        const FT_Var_Axis& axis = font.axis[i];
        FT_Fixed wanted = axis.def;
        if (axis.tag == FT_MAKE_TAG('w', 'g', 'h', 't')) wanted = weight * one;
        if (axis.tag == FT_MAKE_TAG('w', 'd', 't', 'h')) wanted = 100 * one;
        distance += std::abs(static_cast<double>(style.coords[i]) - static_cast<double>(wanted)) /
                    (static_cast<double>(axis.maximum) - static_cast<double>(axis.minimum) + 1);
    }
    return distance;
}

/// FreeType's index for the style of a variable font that is nearest this weight, such as 400, and
/// otherwise plain. 0 for any other font. A variable font's own default is often its thinnest.
long font_instance(std::string_view bytes, int weight) {
    FT_Library opened = nullptr;
    if (FT_Init_FreeType(&opened) != 0) return 0;
    const Owned<FT_LibraryRec_, FT_Done_FreeType> library(opened);  // It closes its faces too.
    FT_Face face = nullptr;
    FT_MM_Var* font = nullptr;
    if (FT_New_Memory_Face(opened, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &face) != 0 ||
        FT_Get_MM_Var(face, &font) != 0)
        return 0;
    long nearest = 0;
    double least = std::numeric_limits<double>::infinity();
    for (FT_UInt i = 0; i < font->num_namedstyles; ++i) {
        const double distance = distance_from_plain(*font, font->namedstyle[i], weight);
        if (distance >= least) continue;
        least = distance;
        nearest = static_cast<long>(i) + 1;
    }
    FT_Done_MM_Var(opened, font);
    return nearest * 0x10000;
}

/// From the top of what SDL_ttf renders, which has extra room for an accent above the font's
/// ascent.
int baseline_of(TTF_Font* font, std::string_view text) {
    int baseline = TTF_FontAscent(font);
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        text.remove_prefix(character.size());
        int top = 0;
        TTF_GlyphMetrics32(font, code_of(character), nullptr, nullptr, nullptr, &top, nullptr);
        baseline = std::max(baseline, top);
    }
    return baseline;
}

}  // namespace

Typeface::Typeface(const OwnFonts& own, Weight weight, int size)
    : files_(own), weight_(weight), size_(std::max(size, 1)) {
    if (own.bold && weight == Weight::bold) add(*own.bold);
    if (own.regular) add(*own.regular);
    add(embedded_fonts()[static_cast<std::size_t>(weight)].bytes);
    if (own.fallback) add(*own.fallback);
    if (own.bold && weight != Weight::bold) add(*own.bold);
    SORTIE_ASSERT(!fonts_.empty());
}

void Typeface::add(std::string_view bytes) const {
    if (bytes.empty()) return;
    const long instance = font_instance(bytes, weight_ == Weight::bold ? 700 : 400);
    if (TTF_Font* font = TTF_OpenFontIndexRW(open_stream(bytes), 1, size_, instance)) {
        fonts_.emplace_back(font);
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
}

TTF_Font* Typeface::font_for(std::string_view character) const {
    for (const auto& font : fonts_) {
        if (TTF_GlyphIsProvided32(font.get(), code_of(character)) != 0) return font.get();
    }
    if (columns_of(code_of(character)) < 2 || std::exchange(has_tried_chinese_, true))
        return nullptr;
    add(chinese_font(weight_));
    return font_for(character);
}

std::vector<Typeface::TextRun> Typeface::runs_of(std::string_view line) const {
    const bool is_ascii = count_characters(line) == line.size();
    if ((files_ == OwnFonts() && is_ascii) || line.empty())
        return {{fonts_.front().get(), std::string(line)}};
    std::vector<TextRun> runs;
    while (!line.empty()) {
        const std::string_view character = first_character(line);
        line.remove_prefix(character.size());
        TTF_Font* font = font_for(character);
        if (font == nullptr) font = fonts_.front().get();
        if (runs.empty() || runs.back().font != font) runs.push_back({font, ""});
        runs.back().text += character;
    }
    return runs;
}

int Typeface::width(std::string_view line) const {
    int total = 0;
    for (const auto& [font, text] : runs_of(line)) {
        int part = 0;
        TTF_SizeUTF8(font, text.c_str(), &part, nullptr);
        total += part;
    }
    return total;
}

Surface Typeface::render(std::string_view line) const {
    const std::vector<TextRun> runs = runs_of(line);
    if (files_ == OwnFonts() && runs.size() == 1 && runs[0].font == fonts_.front().get())
        return Surface(TTF_RenderUTF8_Blended(runs[0].font, runs[0].text.c_str(), white_ink));

    // A line is centred on its middle, so the first font's capitals are put there.
    int capitals = TTF_FontAscent(fonts_.front().get()) * 3 / 4;
    if (TTF_Font* font = font_for("H"))
        TTF_GlyphMetrics32(font, 'H', nullptr, nullptr, nullptr, &capitals, nullptr);
    int half = 1;
    for (const TextRun& run : runs) half = std::max(half, TTF_FontHeight(run.font));
    Surface whole(
        SDL_CreateRGBSurfaceWithFormat(0, width(line), 2 * half, 32, SDL_PIXELFORMAT_ARGB8888));
    if (!whole || whole->w == 0) return nullptr;
    SDL_FillRect(whole.get(), nullptr, 0x00ffffff);
    int left = 0;
    for (const auto& [font, text] : runs) {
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
                if (code_of(letter) > ' ' && !typeface.has(letter) &&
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
