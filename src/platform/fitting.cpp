#include "platform/fitting.hpp"

#include <cstring>

#include <SDL_image.h>
#include <stb/stb_image.h>

#include "platform/host_media.hpp"

namespace sortie::platform {
namespace {

// In the units of a 128x128 picture. A figure's feet are a little in front of its cell's centre.
constexpr float art_side = 128;
constexpr Rect standing_room{18, 4, 92, 102};
constexpr Rect body_room{8, 8, 112, 112};
constexpr Vec2 half_diamond{64, 44};

int whole_pixels(float length) { return std::max(static_cast<int>(std::lround(length)), 1); }

/// The largest of this shape in the middle of the room.
Rect largest_in(const Rect& room, float aspect) {
    const float width = std::min(room.width, room.height * aspect);
    return Rect::around(room.centre(), width, width / aspect);
}

/// SDL_image gets the clear colour of several kinds of PNG wrong.
Pixels decode_png(std::string_view bytes) {
    SDL_Point size{};
    const Owned<stbi_uc, stbi_image_free> rgba(stbi_load_from_memory(
        reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &size.x,
        &size.y, nullptr, STBI_rgb_alpha));
    if (!rgba) return {};
    Pixels pixels(size.x, size.y);
    std::memcpy(pixels.data(), rgba.get(), pixels.byte_count());
    return pixels;
}

Pixels decode_picture(const OwnImage& image, int width) {
    if (image.svg_aspect <= 0) return decode_png(*image.bytes);
    // Both sides are limited, whatever size the file claims. What is trimmed is enlarged after.
    const auto wanted = static_cast<float>(width);
    Vec2 box{wanted, wanted / image.frame_aspect};
    if (image.fit == Fit::covering) {
        box = {std::clamp(box.y * image.svg_aspect, box.x, 2 * box.x),
               std::clamp(box.x / image.svg_aspect, box.y, 2 * box.x)};
    } else if (image.fit != Fit::whole) {
        box = Vec2{1, 1} * std::clamp(3 * wanted, 256.0F, std::max(wanted, 1'536.0F));
    }
    const Rect shape = largest_in({0, 0, box.x, box.y}, image.svg_aspect);
    if (image.is_shipped) {
        const Owned<SDL_RWops, SDL_RWclose> stream(open_stream(*image.bytes));
        return Pixels(
            Surface(IMG_LoadSizedSVG_RW(stream.get(), whole_pixels(shape.width), 0)).get());
    }
    Pixels pixels(whole_pixels(shape.width), whole_pixels(shape.height));
    draw_svg(image, pixels);
    return pixels;
}

void lay_on_tile(const Pixels& ground, Pixels& tile) {
    const Vec2 half = half_diamond * (tile.area().width / art_side);
    const Vec2 size{ground.area().width, ground.area().height};
    for (int y = 0; y < tile.height(); ++y) {
        for (int x = 0; x < tile.width(); ++x) {
            const float across = (static_cast<float>(x) + 0.5F - half.x) / half.x;
            const float down = (static_cast<float>(y) + 0.5F) / half.y;
            const Vec2 at{(down + across) / 2, (down - across) / 2};
            const float inside = std::min({at.x, at.y, 1 - at.x, 1 - at.y}) * half.y * 2;
            if (inside < -0.5F) continue;
            const Pixels::Rgba colour = ground.mean_of(Rect::around(
                {at.x * size.x, at.y * size.y}, size.x / half.x * 0.7F, size.y / half.x * 0.7F));
            const float cover = std::min(inside + 0.5F, 1.0F) * static_cast<float>(colour[3]) / 255;
            // A darker rim keeps the cells apart on any ground.
            const float light = std::min(0.72F + 3 * std::max(inside, 0.0F) / half.y, 1.0F);
            for (std::size_t i = 0; i < 3; ++i) {
                const auto under = static_cast<float>(tile.at(x, y)[i]);
                tile.at(x, y)[i] = static_cast<std::uint8_t>(
                    under + (light * static_cast<float>(colour[i]) - under) * cover);
            }
        }
    }
}

}  // namespace

Pixels master_of(const OwnImage& image, int width) {
    Pixels whole = decode_picture(image, width);
    if (whole.is_empty() || image.fit == Fit::whole) return whole;
    const bool is_cropped = image.fit == Fit::covering || image.fit == Fit::tile;
    const Rect part =
        is_cropped ? largest_in(whole.area(), image.frame_aspect) : whole.ink_bounds();
    // A piece is never drawn larger than this, and zooming asks for many sizes.
    const float most = image.frame_aspect == 1 && image.fit != Fit::covering ? 768.0F : 4'096.0F;
    const float scale = std::min(most / std::max(part.width, part.height), 1.0F);
    if (scale == 1 && part.inset(-1).holds(whole.area())) return whole;
    Pixels master(whole_pixels(part.width * scale), whole_pixels(part.height * scale));
    master.paste(whole, part, master.area());
    return master;
}

std::vector<Pixels> masters_of(const OwnImage& image, int width) {
    if (image.columns * image.rows == 1) return {master_of(image, width)};
    OwnImage uncut = image;
    uncut.fit = Fit::whole;
    const Pixels sheet =
        decode_picture(uncut, std::min(2 * width * std::max(image.columns, image.rows), 4'096));
    Pixels overlaid(sheet.width() / image.columns, sheet.height() / image.rows);
    if (overlaid.is_empty()) return {Pixels()};
    const auto corner = [&](int frame) {
        return SDL_Point{frame % image.columns * sheet.width() / image.columns,
                         frame / image.columns * sheet.height() / image.rows};
    };
    std::vector<Pixels> frames(static_cast<std::size_t>(image.columns * image.rows));
    for (int frame = 0; frame < image.columns * image.rows; ++frame) {
        const SDL_Point from = corner(frame);
        for (int y = 0; y < overlaid.height(); ++y) {
            for (int x = 0; x < overlaid.width(); ++x)
                overlaid.at(x, y)[3] =
                    std::max(overlaid.at(x, y)[3], sheet.at(from.x + x, from.y + y)[3]);
        }
    }
    const Rect part = image.fit == Fit::whole ? overlaid.area() : overlaid.ink_bounds();
    int frame = 0;
    for (Pixels& each : frames) {
        const SDL_Point from = corner(frame++);
        each = Pixels(whole_pixels(part.width), whole_pixels(part.height));
        each.paste(sheet, part.moved({static_cast<float>(from.x), static_cast<float>(from.y)}),
                   each.area());
    }
    return frames;
}

Pixels fitted(const Pixels& master, const OwnImage& image, int width, SDL_Surface* base) {
    if (master.is_empty() || (image.fit == Fit::covering && master.width() <= width + 1))
        return master;
    if (image.fit == Fit::tile) {
        Pixels tile(base);
        lay_on_tile(master, tile);
        return tile;
    }
    Pixels frame(width, whole_pixels(static_cast<float>(width) / image.frame_aspect));
    const auto scaled = [unit = frame.area().width / art_side](const Rect& room) {
        return Rect{room.x * unit, room.y * unit, room.width * unit, room.height * unit};
    };
    Rect room = frame.area();
    if (image.fit == Fit::standing) room = scaled(standing_room);
    if (image.fit == Fit::centred) room = scaled(body_room);
    Rect place = largest_in(room, master.area().width / master.area().height);
    if (image.fit == Fit::standing) place.y = room.bottom() - place.height;
    frame.paste(master, master.area(), image.fit == Fit::covering ? room : place);
    return frame;
}

}  // namespace sortie::platform
