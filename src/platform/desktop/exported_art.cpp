#include "platform/desktop/exported_art.hpp"

#include <fmt/core.h>

#include "base/data_url.hpp"
#include "platform/fitting.hpp"

namespace sortie::platform {

std::string icon_pixels(OwnImage image, int side) {
    image.fit = Fit::trimmed;
    Pixels square = fitted(master_of(image, side), image, side, nullptr);
    return {static_cast<const char*>(square.data()), square.byte_count()};
}

std::string predrawn_svg(const OwnImage& image, double width, double height) {
    // A piece is drawn at up to four times its own units, and a backdrop fills the screen.
    const double side = std::clamp(4 * std::max(width, height), 512.0, 2'048.0);
    const auto png = png_of(master_of(image, static_cast<int>(side)).surface().get());
    if (!png) return "";
    return fmt::format(R"(<svg viewBox="0 0 {0} {1}"><image id="{2}" width="{0}" height="{1}" )"
                       R"(preserveAspectRatio="none" href="{3}"/></svg>)",
                       width, height, predrawn_mark, data_url("image/png", *png));
}

}  // namespace sortie::platform
