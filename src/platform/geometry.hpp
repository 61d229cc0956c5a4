#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace sortie::platform {

constexpr float pi = std::numbers::pi_v<float>;

/// A point or an offset on the screen, in logical units: x runs right and y down.
struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(Vec2, Vec2) = default;

    float length() const { return std::hypot(x, y); }
    float angle() const { return std::atan2(y, x); }
    Vec2 unit() const { return length() > 0 ? *this * (1 / length()) : Vec2{}; }
    /// Turned a quarter clockwise.
    constexpr Vec2 across() const { return {-y, x}; }
    constexpr float dot(Vec2 other) const { return x * other.x + y * other.y; }
};

inline Vec2 heading(float angle) { return {std::cos(angle), std::sin(angle)}; }
constexpr Vec2 lerp(Vec2 from, Vec2 to, float t) { return from + (to - from) * t; }

using Path = std::vector<Vec2>;

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect around(Vec2 centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Vec2 centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Vec2 at(float across, float down) const { return {x + across, y + down}; }
    constexpr Rect inset(float by) const {
        return {x + by, y + by, width - 2 * by, height - 2 * by};
    }
    constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }

    constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    constexpr bool holds(const Rect& other) const {
        return other.x >= x && other.y >= y && other.right() <= right() &&
               other.bottom() <= bottom();
    }
    constexpr bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    /// The part that lies in another, which it overlaps.
    constexpr Rect cut_to(const Rect& other) const {
        const Vec2 corner{std::max(x, other.x), std::max(y, other.y)};
        return {corner.x, corner.y, std::min(right(), other.right()) - corner.x,
                std::min(bottom(), other.bottom()) - corner.y};
    }
    /// Moved as little as it takes to lie inside `bounds`.
    constexpr Rect kept_in(const Rect& bounds) const {
        return {std::max(bounds.x, std::min(x, bounds.right() - width)),
                std::max(bounds.y, std::min(y, bounds.bottom() - height)), width, height};
    }
};

/// Channels run from 0 to 1, and alpha is not premultiplied.
struct Colour {
    float red = 1;
    float green = 1;
    float blue = 1;
    float alpha = 1;

    static constexpr Colour hex(unsigned rgb) {
        const auto channel = [rgb](unsigned shift) {
            return static_cast<float>((rgb >> shift) & 0xffU) / 255;
        };
        return {channel(16), channel(8), channel(0), 1};
    }

    constexpr Colour faded(float opacity) const { return {red, green, blue, alpha * opacity}; }
    constexpr Colour toward(Colour other, float t) const {
        return {red + (other.red - red) * t, green + (other.green - green) * t,
                blue + (other.blue - blue) * t, alpha + (other.alpha - alpha) * t};
    }
};

}  // namespace sortie::platform
