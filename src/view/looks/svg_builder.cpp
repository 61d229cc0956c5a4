#include "view/looks/svg_builder.hpp"

#include <fmt/core.h>

namespace sortie::looks {
namespace {

using platform::Vec2;

constexpr std::string_view outline = "#161b24";
constexpr Colour sunlight = Colour::hex(0xfff6e0);
constexpr Colour shadow = Colour::hex(0x22142e);

std::string hex_of(Colour colour) {
    const auto byte = [](float channel) { return std::lround(channel * 255); };
    return fmt::format("#{:02x}{:02x}{:02x}", byte(colour.red), byte(colour.green),
                       byte(colour.blue));
}

std::string colour_stop(float offset, Colour colour) {
    return fmt::format(R"(<stop offset="{}" stop-color="{}" stop-opacity="{}"/>)", offset,
                       hex_of(colour), colour.alpha);
}

Point middle_of(const Ring& ring) {
    Point sum;
    for (const Point& point : ring) sum = sum + point;
    return sum * (1 / static_cast<float>(ring.size()));
}

/// Of a face, pointing away from a point inside its solid.
Point normal_of(const Ring& face, Point inside) {
    Point normal;
    for (std::size_t i = 0; i < face.size(); ++i)
        normal = normal + face[i].cross(face[(i + 1) % face.size()]);
    return normal.unit() * (normal.dot(middle_of(face) - inside) < 0 ? -1.0F : 1.0F);
}

}  // namespace

Ring slab(Point centre, float length, float width, float cut) {
    const float x = length / 2;
    const float y = width / 2;
    const float c = cut * std::min(length, width);
    Ring ring{{x, y - c},  {x - c, y},  {c - x, y},  {-x, y - c},
              {-x, c - y}, {c - x, -y}, {x - c, -y}, {x, c - y}};
    if (cut == 0) ring = {{x, y}, {-x, y}, {-x, -y}, {x, -y}};
    for (Point& point : ring) point = point + centre;
    return ring;
}

Ring disc(Point centre, Point axis, float radius, int sides) {
    const Point way = axis.unit();
    const Point first = way.cross(std::abs(way.y) > 0.9F ? Point{0, 0, 1} : Point{0, 1, 0}).unit();
    const Point second = way.cross(first);
    Ring ring;
    for (int i = 0; i < sides; ++i) {
        const Vec2 at =
            platform::heading(2 * platform::pi * static_cast<float>(i) / static_cast<float>(sides));
        ring.push_back(centre + (first * at.x + second * at.y) * radius);
    }
    return ring;
}

Ring shifted(const Ring& ring, Point by, float scale) {
    const Point middle = middle_of(ring);
    Ring moved;
    for (const Point& point : ring) moved.push_back(middle + (point - middle) * scale + by);
    return moved;
}

Vec2 SvgBuilder::project(Point point, float margin) {
    if (is_overhead()) {
        const Vec2 at{point.x, point.y};
        largest_scale_ = std::min(largest_scale_, 62 / (at.length() + margin + 1));
        return at;
    }
    const Vec2 at{0.82F * (point.x - point.y), 0.564F * (point.x + point.y) - point.z};
    const float room = at.y < 0 ? 91 : 35;
    largest_scale_ = std::min(
        {largest_scale_, 62 / (std::abs(at.x) + margin + 1), room / (std::abs(at.y) + margin + 1)});
    return at;
}

std::string SvgBuilder::points(const Ring& ring, float margin) {
    std::string text;
    for (const Point& point : ring) {
        const Vec2 at = project(point, margin);
        text += fmt::format("{:.1f},{:.1f} ", at.x, at.y);
    }
    return text;
}

std::string SvgBuilder::gradient(std::string_view kind, const std::string& place,
                                 const std::string& stops) {
    gradients_ += fmt::format(
        R"(<{0}Gradient id="g{1}" gradientUnits="userSpaceOnUse" {2}>{3}</{0}Gradient>)", kind,
        ++gradient_count_, place, stops);
    return fmt::format("url(#g{})", gradient_count_);
}

void SvgBuilder::face(const Ring& corners, Point normal, Colour colour) {
    const Point sun = is_overhead() ? Point{-0.3F, -0.65F, 0.7F} : Point{-0.42F, 0.5F, 0.76F};
    const float light = normal.dot(sun) - (is_overhead() ? 0.62F : 0.45F);
    const Colour lit =
        light > 0 ? colour.toward(sunlight, light * 0.6F) : colour.toward(shadow, -light * 0.5F);
    std::string paint = hex_of(lit);
    if (is_overhead() && normal.z > 0.95F) {
        const Vec2 middle = project(middle_of(corners));
        const Vec2 half = Vec2{0.35F, 1} * (project(corners[0]) - middle).length();
        paint = gradient(
            "linear",
            fmt::format(R"(x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}")", middle.x - half.x,
                        middle.y - half.y, middle.x + half.x, middle.y + half.y),
            colour_stop(0, lit.toward(sunlight, 0.3F)) + colour_stop(0.5F, lit) +
                colour_stop(1, lit.toward(shadow, 0.25F)));
    }
    shapes_ += fmt::format(R"(<polygon points="{}" fill="{}" stroke="{}" stroke-width="0.5"/>)",
                           points(corners), paint, hex_of(lit));
}

void SvgBuilder::solid(const Ring& from, const Ring& to, Colour colour) {
    const Point eye = is_overhead() ? Point{0, 0, 1} : Point{1, 1, 1.128F};
    const Point inside = (middle_of(from) + middle_of(to)) * 0.5F;
    std::vector<Ring> faces{from, to};
    for (std::size_t i = 0; i < from.size(); ++i) {
        const std::size_t next = (i + 1) % from.size();
        faces.push_back({from[i], from[next], to[next], to[i]});
    }
    std::erase_if(faces,
                  [&](const Ring& each) { return normal_of(each, inside).dot(eye) < 0.01F; });
    for (const Ring& each : faces)
        shapes_ +=
            fmt::format(R"(<polygon points="{0}" fill="{1}" stroke="{1}" stroke-width="{2}"/>)",
                        points(each), outline, ink_width());
    for (const Ring& each : faces) face(each, normal_of(each, inside), colour);
}

void SvgBuilder::tube(Point from, Point to, float radius, float end_radius, Colour colour,
                      int sides) {
    solid(disc(from, to - from, radius, sides), disc(to, to - from, end_radius, sides), colour);
}

void SvgBuilder::ball(Point centre, float radius, Colour colour) {
    const float shown = is_overhead() ? radius : radius * 1.12F;
    const Vec2 at = project(centre, shown);
    const std::string paint =
        gradient("radial",
                 fmt::format(R"(cx="{:.1f}" cy="{:.1f}" r="{:.1f}")", at.x - 0.36F * shown,
                             at.y - 0.45F * shown, 1.7F * shown),
                 colour_stop(0, colour.toward(sunlight, 0.5F)) + colour_stop(0.4F, colour) +
                     colour_stop(1, colour.toward(shadow, 0.7F)));
    shapes_ += fmt::format(
        R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="{}" stroke="{}" stroke-width="{}"/>)",
        at.x, at.y, shown, paint, outline, ink_width() * (radius > 4 ? 0.62F : 0.42F));
}

void SvgBuilder::limb(const Ring& joints, float width, Colour colour) {
    const auto line = [&](std::string_view paint, float thickness, Point offset) {
        shapes_ +=
            fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{:.1f}"/>)",
                        points(shifted(joints, offset), width / 2), paint, thickness);
    };
    line(outline, width + ink_width(), {});
    line(hex_of(colour), width, {});
    line(hex_of(colour.toward(sunlight, 0.3F)), width * 0.3F, Point{-1, -0.7F, 0} * (width * 0.2F));
}

void SvgBuilder::plate(const Ring& corners, Colour colour) {
    shapes_ += fmt::format(
        R"(<polygon points="{}" fill="{}" fill-opacity="{}" stroke="{}" stroke-width="{}"/>)",
        points(corners), hex_of(colour), colour.alpha, outline, ink_width() * 0.55F);
}

void SvgBuilder::decal(const Ring& corners, Colour colour) {
    shapes_ += fmt::format(R"(<polygon points="{}" fill="{}" fill-opacity="{}"/>)", points(corners),
                           hex_of(colour), colour.alpha);
}

void SvgBuilder::glow(Point at, float radius, Colour colour) {
    const Vec2 centre = project(at, radius);
    const std::string place = fmt::format(R"(cx="{:.1f}" cy="{:.1f}")", centre.x, centre.y);
    const std::string halo = fmt::format(R"({} r="{:.1f}")", place, radius * 2.6F);
    const std::string paint = gradient(
        "radial", halo, colour_stop(0, colour.faded(0.9F)) + colour_stop(1, colour.faded(0)));
    shapes_ += fmt::format(R"(<circle {} fill="{}"/><circle {} r="{:.1f}" fill="{}"/>)", halo,
                           paint, place, radius, hex_of(colour.toward(sunlight, 0.75F)));
}

std::string SvgBuilder::svg(float share) const {
    constexpr float largest_from_side = 1.35F;
    const float scale =
        share * (is_overhead() ? largest_scale_ : std::min(largest_scale_, largest_from_side));
    return fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 128 128">)svg"
        R"svg(<defs>{}</defs><g transform="translate(64 {}) scale({:.3f})" stroke-linejoin="round" )svg"
        R"svg(stroke-linecap="round">{}</g></svg>)svg",
        gradients_, is_overhead() ? 64 : 92, scale, shapes_);
}

}  // namespace sortie::looks
