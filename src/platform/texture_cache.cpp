#include "platform/texture_cache.hpp"

#include <utility>

#include <SDL_image.h>

#include "platform/own_media.hpp"

#if !SDL_IMAGE_VERSION_ATLEAST(2, 6, 0) || !SDL_TTF_VERSION_ATLEAST(2, 0, 18)
#error "The window needs SDL_image 2.6 and SDL_ttf 2.0.18. The 'headless' preset needs neither."
#endif

namespace sortie::platform {
namespace {

constexpr int frames_kept = 60;
constexpr int screens_kept = 3;
constexpr std::size_t widths_kept = 4'000;

}  // namespace

void TextureCache::next_frame() {
    ++frame_;
    if (std::exchange(media_version_, own_media_version()) != own_media_version()) clear();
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
    return fetch(lines_, {std::string(line), size, weight},
                 [&] { return face(weight, size).typeface.render(line); });
}

int TextureCache::text_width(std::string_view line, Weight weight, int size) {
    Face& used = face(weight, size);
    if (used.widths.size() > widths_kept) used.widths.clear();
    const auto [entry, is_new] = used.widths.try_emplace(std::string(line));
    if (is_new) entry->second = used.typeface.width(line);
    return entry->second;
}

TextureCache::Face& TextureCache::face(Weight weight, int size) {
    auto found = faces_.find({weight, size});
    if (found == faces_.end())
        found = faces_.emplace(std::pair(weight, size), Face{{own_fonts(), weight, size}}).first;
    return found->second;
}

}  // namespace sortie::platform
