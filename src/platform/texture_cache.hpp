#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>

#include "platform/canvas.hpp"
#include "platform/owned.hpp"
#include "platform/typeface.hpp"

namespace sortie::platform {

/// The picture at this width in pixels, or null if there is no such picture.
Surface rasterise(std::string_view name, int width);

/// Pictures and lines of text at the sizes in use. What has gone unused the longest is dropped.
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

    struct Face {
        Typeface typeface;
        /// Shaping is most of what a line costs.
        std::unordered_map<std::string, int> widths = {};
    };

    template <class Render>
    const Texture& fetch(std::map<Key, Texture>& textures, Key key, Render render);
    void trim_images();
    Face& face(Weight weight, int size);

    SDL_Renderer* renderer_;
    std::map<Key, Texture> images_;
    std::map<Key, Texture> lines_;
    std::map<std::pair<Weight, int>, Face> faces_;
    int frame_ = 0;
    int media_version_ = 0;
};

}  // namespace sortie::platform
