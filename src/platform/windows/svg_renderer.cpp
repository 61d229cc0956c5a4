#include <SDL_image.h>

#include "base/data_url.hpp"
#include "platform/desktop/exported_art.hpp"
#include "platform/fitting.hpp"
#include "platform/host_media.hpp"

namespace sortie::platform {

/// librsvg has no build for this compiler, and SDL_image draws only plain shapes and gradients.
void draw_svg(const OwnImage& image, Pixels& pixels) {
    Pixels drawn;
    if (const std::size_t at = image.bytes->find(predrawn_mark); at != std::string::npos) {
        const std::string_view rest = std::string_view(*image.bytes).substr(at);
        drawn = master_of({std::make_shared<std::string>(bytes_of_data_url(rest))}, pixels.width());
    } else {
        const Owned<SDL_RWops, SDL_RWclose> stream(open_stream(*image.bytes));
        drawn = Pixels(Surface(IMG_LoadSizedSVG_RW(stream.get(), pixels.width(), 0)).get());
    }
    if (!drawn.is_empty()) pixels.paste(drawn, drawn.area(), pixels.area());
}

}  // namespace sortie::platform
