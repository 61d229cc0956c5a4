#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "platform/geometry.hpp"

namespace sortie::looks {

using platform::Colour;

/// A point of a model: x runs forward, y to its right and z up from the ground.
struct Point {
    float x = 0;
    float y = 0;
    float z = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Point operator-(Point a, Point b) { return a + b * -1; }
    friend Point operator*(Point a, float by) { return {a.x * by, a.y * by, a.z * by}; }

    float dot(Point other) const { return x * other.x + y * other.y + z * other.z; }
    Point cross(Point o) const { return {y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x}; }
    Point unit() const { return *this * (1 / std::max(std::sqrt(dot(*this)), 1e-6F)); }
};

using Ring = std::vector<Point>;

/// A level rectangle whose corners are cut by this share of its shorter side.
Ring slab(Point centre, float length, float width, float cut = 0);
/// A regular polygon across an axis.
Ring disc(Point centre, Point axis, float radius, int sides);
/// Scaled about its middle, and then moved.
Ring shifted(const Ring& ring, Point by, float scale = 1);

enum class View : std::uint8_t { isometric, overhead };

/// Paints solids as `assets/art` has them: outlined in ink, and lit from the upper left. Each goes
/// over those before it.
class SvgBuilder {
public:
    explicit SvgBuilder(View view) : view_(view) {}

    bool is_overhead() const { return view_ == View::overhead; }

    /// The convex solid between two rings of as many points.
    void solid(const Ring& from, const Ring& to, Colour colour);
    void block(const Ring& base, float height, Colour colour, float taper = 1) {
        solid(base, shifted(base, {0, 0, height}, taper), colour);
    }
    void tube(Point from, Point to, float radius, float end_radius, Colour colour, int sides = 12);
    void spike(Point from, Point to, float radius, Colour colour) {
        tube(from, to, radius, 0.3F, colour, 5);
    }
    void ball(Point centre, float radius, Colour colour);
    void limb(const Ring& joints, float width, Colour colour);
    /// A flat shape, with an outline.
    void plate(const Ring& corners, Colour colour);
    /// Paint on a surface, without one.
    void decal(const Ring& corners, Colour colour);
    void glow(Point at, float radius, Colour colour);

    /// A 128x128 picture, at this share of the size that fills it.
    std::string svg(float share) const;

private:
    platform::Vec2 project(Point point, float margin = 1);
    std::string points(const Ring& ring, float margin = 1);
    float ink_width() const { return is_overhead() ? 3.0F : 2.3F; }
    /// Returns the paint that refers to it.
    std::string gradient(std::string_view kind, const std::string& place, const std::string& stops);
    void face(const Ring& corners, Point normal, Colour colour);

    View view_;
    std::string gradients_;
    std::string shapes_;
    int gradient_count_ = 0;
    float largest_scale_ = 10;  ///< At which all of it still fits the picture.
};

}  // namespace sortie::looks
