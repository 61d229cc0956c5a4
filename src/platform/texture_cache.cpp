#include "platform/texture_cache.hpp"

#include <SDL_image.h>

#include "core/assert.hpp"
#include "core/embedded.hpp"

#if !SDL_IMAGE_VERSION_ATLEAST(2, 6, 0) || !SDL_TTF_VERSION_ATLEAST(2, 0, 18)
#error "The window needs SDL_image 2.6 and SDL_ttf 2.0.18. The 'headless' preset needs neither."
#endif

namespace sortie {

// The build generates these. The fonts are in the order of `Weight`.
std::span<const EmbeddedFile> embedded_art();
std::span<const EmbeddedFile> embedded_fonts();

namespace platform {
namespace {

constexpr int frames_kept = 60;
constexpr int screens_kept = 3;
constexpr std::size_t widths_kept = 4'000;

const EmbeddedFile* find_image(std::string_view name) {
    const std::string path = std::string(name) + ".svg";
    for (const EmbeddedFile& file : embedded_art()) {
        if (file.path == path) return &file;
    }
    return nullptr;
}

SDL_RWops* open_stream(const EmbeddedFile& file) {
    return SDL_RWFromConstMem(file.bytes.data(), static_cast<int>(file.bytes.size()));
}

}  // namespace

bool has_image(std::string_view name) { return find_image(name) != nullptr; }

Surface rasterise(std::string_view name, int width) {
    const EmbeddedFile* file = find_image(name);
    if (file == nullptr || width <= 0) return nullptr;
    const Owned<SDL_RWops, SDL_RWclose> stream(open_stream(*file));
    return Surface(IMG_LoadSizedSVG_RW(stream.get(), width, 0));
}

void TextureCache::next_frame() {
    ++frame_;
    std::erase_if(lines_, [this](const auto& entry) {
        return frame_ - entry.second.last_used > frames_kept;
    });
    trim_images();
}

/// A picture is slow to rasterise again, so it is kept for as long as there is room.
void TextureCache::trim_images() {
    SDL_Point screen{};
    SDL_GetRendererOutputSize(renderer_, &screen.x, &screen.y);
    const auto area = [](int width, int height) { return std::int64_t{width} * height; };
    std::int64_t excess = -screens_kept * area(screen.x, screen.y);
    for (const auto& [key, texture] : images_) excess += area(texture.width, texture.height);
    while (excess > 0) {
        const auto oldest = std::min_element(
            images_.begin(), images_.end(),
            [](const auto& a, const auto& b) { return a.second.last_used < b.second.last_used; });
        if (oldest->second.last_used == frame_ - 1) return;
        excess -= area(oldest->second.width, oldest->second.height);
        images_.erase(oldest);
    }
}

void TextureCache::clear() {
    images_.clear();
    lines_.clear();
    faces_.clear();
}

template <class Render>
const TextureCache::Texture& TextureCache::fetch(std::map<Key, Texture>& textures, Key key,
                                                 Render render) {
    const auto [entry, is_new] = textures.try_emplace(std::move(key));
    Texture& texture = entry->second;
    texture.last_used = frame_;
    if (const Surface surface = is_new ? render() : nullptr) {
        texture.handle.reset(SDL_CreateTextureFromSurface(renderer_, surface.get()));
        texture.width = surface->w;
        texture.height = surface->h;
    }
    return texture;
}

const TextureCache::Texture& TextureCache::image(std::string_view name, int width) {
    return fetch(images_, {std::string(name), width, Weight::medium},
                 [&] { return rasterise(name, width); });
}

const TextureCache::Texture& TextureCache::text(std::string_view line, Weight weight, int size) {
    const std::string text(line);
    return fetch(lines_, {text, size, weight}, [&] {
        return Surface(TTF_RenderUTF8_Blended(face(weight, size).font.get(), text.c_str(),
                                              {255, 255, 255, 255}));
    });
}

int TextureCache::text_width(std::string_view line, Weight weight, int size) {
    Face& used = face(weight, size);
    if (used.widths.size() > widths_kept) used.widths.clear();
    const auto [entry, is_new] = used.widths.try_emplace(std::string(line));
    if (is_new) TTF_SizeUTF8(used.font.get(), entry->first.c_str(), &entry->second, nullptr);
    return entry->second;
}

TextureCache::Face& TextureCache::face(Weight weight, int size) {
    Face& found = faces_[{weight, size}];
    auto& font = found.font;
    if (!font) {
        font.reset(TTF_OpenFontRW(open_stream(embedded_fonts()[static_cast<std::size_t>(weight)]),
                                  1, std::max(size, 1)));
        SORTIE_ASSERT(font != nullptr);
        TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return found;
}

}  // namespace platform
}  // namespace sortie
