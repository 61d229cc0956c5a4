#include "platform/pixels.hpp"

#include <cstring>

#include <SDL_image.h>

namespace sortie::platform {
namespace {

/// How much of the pixel at this index lies between the two.
float overlap(int index, float from, float to) {
    const auto start = static_cast<float>(index);
    return std::min(start + 1, to) - std::max(start, from);
}

int nearest_pixel(float place, int most) {
    return std::clamp(static_cast<int>(std::lround(place)), 0, most);
}

}  // namespace

Pixels::Pixels(int width, int height) : width_(width), height_(height), values_(index(0, height)) {}

Pixels::Pixels(SDL_Surface* surface) {
    const Surface plain(surface != nullptr
                            ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0)
                            : nullptr);
    if (!plain || plain->w == 0) return;
    *this = Pixels(plain->w, plain->h);
    // Rows of four-byte pixels have no padding.
    std::memcpy(values_.data(), plain->pixels, byte_count());
}

Rect Pixels::ink_bounds() const {
    constexpr int faintest = 8;
    SDL_Point low{width_, height_};
    SDL_Point high{};
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            if (at(x, y)[3] < faintest) continue;
            low = {std::min(low.x, x), std::min(low.y, y)};
            high = {std::max(high.x, x + 1), y + 1};
        }
    }
    if (high.x == 0) return area();
    return {static_cast<float>(low.x), static_cast<float>(low.y),
            static_cast<float>(high.x - low.x), static_cast<float>(high.y - low.y)};
}

Pixels::Rgba Pixels::mean_of(const Rect& part) const {
    const float right = std::min(part.right(), area().width);
    const float bottom = std::min(part.bottom(), area().height);
    std::array<float, 4> sum{};
    float covered = 0;
    for (int y = std::max(static_cast<int>(part.y), 0); static_cast<float>(y) < bottom; ++y) {
        for (int x = std::max(static_cast<int>(part.x), 0); static_cast<float>(x) < right; ++x) {
            const float share = overlap(x, part.x, right) * overlap(y, part.y, bottom);
            const Rgba& pixel = at(x, y);
            const float weight = share * static_cast<float>(pixel[3]);
            for (std::size_t i = 0; i < 3; ++i) sum[i] += weight * static_cast<float>(pixel[i]);
            sum[3] += weight;
            covered += share;
        }
    }
    if (sum[3] <= 0) return {};
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(nearest_pixel(value, 255));
    };
    return {byte(sum[0] / sum[3]), byte(sum[1] / sum[3]), byte(sum[2] / sum[3]),
            byte(sum[3] / covered)};
}

void Pixels::paste(const Pixels& source, const Rect& from, const Rect& to) {
    // However thin it is, it keeps one pixel.
    const int left = nearest_pixel(to.x, width_ - 1);
    const int top = nearest_pixel(to.y, height_ - 1);
    const int columns = std::max(nearest_pixel(to.right(), width_) - left, 1);
    const int rows = std::max(nearest_pixel(to.bottom(), height_) - top, 1);
    const Vec2 step{from.width / static_cast<float>(columns),
                    from.height / static_cast<float>(rows)};
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            const Vec2 corner =
                from.at(step.x * static_cast<float>(x), step.y * static_cast<float>(y));
            at(left + x, top + y) = source.mean_of({corner.x, corner.y, step.x, step.y});
        }
    }
}

Surface Pixels::surface() const {
    if (is_empty()) return nullptr;
    Surface made(SDL_CreateRGBSurfaceWithFormat(0, width_, height_, 32, SDL_PIXELFORMAT_RGBA32));
    if (made) std::memcpy(made->pixels, values_.data(), byte_count());
    return made;
}

std::optional<std::string> png_of(SDL_Surface* picture) {
    if (picture == nullptr) return std::nullopt;
    // Room for a picture that does not compress at all.
    std::string bytes(static_cast<std::size_t>(picture->w * picture->h) * 5 + 4'096, '\0');
    const Owned<SDL_RWops, SDL_RWclose> stream(
        SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
    if (IMG_SavePNG_RW(picture, stream.get(), 0) != 0) return std::nullopt;
    bytes.resize(static_cast<std::size_t>(SDL_RWtell(stream.get())));
    return bytes;
}

}  // namespace sortie::platform
