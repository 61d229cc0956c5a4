#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>

#include <SDL.h>
#include <SDL_ttf.h>

#include "platform/canvas.hpp"

// For this module's sources only: no other module sees SDL.

namespace sortie::platform {

template <auto Release>
struct Releaser {
    template <class T>
    void operator()(T* resource) const {
        Release(resource);
    }
};
template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;
using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

/// The picture at this width in pixels, or null if there is no such picture.
Surface rasterise(std::string_view name, int width);

/// Pictures and lines of text at the sizes in use. What goes unused for a while is dropped.
class TextureCache {
public:
    struct Texture {
        Owned<SDL_Texture, SDL_DestroyTexture> handle;  ///< Null if there is nothing to draw.
        int width = 0;
        int height = 0;
        int last_used = 0;
    };

    explicit TextureCache(SDL_Renderer* renderer) : renderer_(renderer) {}

    void next_frame();
    void clear();

    const Texture& image(std::string_view name, int width);
    const Texture& text(std::string_view line, Weight weight, int size);
    int text_width(std::string_view line, Weight weight, int size);

private:
    using Key = std::tuple<std::string, int, Weight>;

    template <class Render>
    const Texture& fetch(std::map<Key, Texture>& textures, Key key, Render render);
    TTF_Font* font(Weight weight, int size);

    SDL_Renderer* renderer_;
    std::map<Key, Texture> images_;
    std::map<Key, Texture> lines_;
    std::map<std::pair<Weight, int>, Owned<TTF_Font, TTF_CloseFont>> fonts_;
    int frame_ = 0;
};

}  // namespace sortie::platform
