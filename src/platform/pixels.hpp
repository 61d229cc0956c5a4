#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "platform/geometry.hpp"
#include "platform/owned.hpp"

namespace sortie::platform {

/// A picture in memory. Alpha is not premultiplied.
class Pixels {
public:
    using Rgba = std::array<std::uint8_t, 4>;

    Pixels() = default;
    /// All clear.
    Pixels(int width, int height);
    /// Null gives an empty one.
    explicit Pixels(SDL_Surface* surface);

    int width() const { return width_; }
    int height() const { return height_; }
    bool is_empty() const { return values_.empty(); }
    Rect area() const { return {0, 0, static_cast<float>(width_), static_cast<float>(height_)}; }
    Rgba& at(int x, int y) { return values_[index(x, y)]; }
    const Rgba& at(int x, int y) const { return values_[index(x, y)]; }
    /// Row by row, with no padding.
    void* data() { return values_.data(); }
    std::size_t byte_count() const { return values_.size() * sizeof(Rgba); }

    /// Round all that is not clear. The whole, if all of it is.
    Rect ink_bounds() const;
    /// The mean of what this part covers. SDL's own scaling skips pixels, and darkens clear edges.
    Rgba mean_of(const Rect& part) const;
    /// Replaces `to` with a part of another picture. Enlarged pixels stay crisp.
    void paste(const Pixels& source, const Rect& from, const Rect& to);

    /// Null if it is empty.
    Surface surface() const;

private:
    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(x);
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<Rgba> values_;
};

/// The bytes of a PNG file.
std::optional<std::string> png_of(SDL_Surface* picture);

}  // namespace sortie::platform
