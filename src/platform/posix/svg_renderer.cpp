#include <cstring>

#include <librsvg/rsvg.h>

#include "platform/host_media.hpp"
#include "platform/owned.hpp"

namespace sortie::platform {
namespace {

/// Cairo keeps a pixel as one ARGB word, with its colour multiplied by its alpha.
Pixels::Rgba from_cairo(const Pixels::Rgba& stored) {
    std::uint32_t word = 0;
    std::memcpy(&word, stored.data(), sizeof(word));
    const std::uint32_t alpha = word >> 24U;
    if (alpha == 0) return {};
    const auto channel = [&](unsigned shift) {
        return static_cast<std::uint8_t>(((word >> shift & 255U) * 255 + alpha / 2) / alpha);
    };
    return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

}  // namespace

void draw_svg(const OwnImage& image, Pixels& pixels) {
    // With no base URL, librsvg refuses every reference but a `data:` one.
    const Owned<RsvgHandle, g_object_unref> svg(rsvg_handle_new_from_data(
        reinterpret_cast<const guint8*>(image.bytes->data()), image.bytes->size(), nullptr));
    if (!svg) return;
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
        static_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_ARGB32, pixels.width(),
        pixels.height(), pixels.width() * 4));
    const Owned<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
    const RsvgRectangle frame{0, 0, pixels.area().width, pixels.area().height};
    rsvg_handle_render_document(svg.get(), context.get(), &frame, nullptr);
    cairo_surface_finish(surface.get());
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x) pixels.at(x, y) = from_cairo(pixels.at(x, y));
    }
}

}  // namespace sortie::platform
