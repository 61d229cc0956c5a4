#include "platform/shapes.hpp"

#include <array>
#include <limits>

namespace sortie::platform {
namespace {

/// The offset that moves a corner outward so that both of its edges move by one unit.
Vec2 outward_at(const Path& path, std::size_t index, bool closed) {
    const std::size_t count = path.size();
    const auto edge = [&](std::size_t from) {
        return (path[from] - path[(from + 1) % count]).unit().across();
    };
    const Vec2 before = edge(index > 0 || closed ? (index + count - 1) % count : index);
    const Vec2 after = index + 1 < count || closed ? edge(index) : before;
    constexpr float sharpest = 0.25F;
    return (before + after) * (1 / std::max(1 + before.dot(after), sharpest));
}

/// Joins the `rails` vertices of each point to those of the next.
void add_bands(std::vector<int>& indices, int points, int rails, bool closed) {
    for (int point = 0; point < (closed ? points : points - 1); ++point) {
        for (int rail = 0; rail + 1 < rails; ++rail) {
            const int here = point * rails + rail;
            const int next = (point + 1) % points * rails + rail;
            indices.insert(indices.end(), {here, here + 1, next + 1, here, next + 1, next});
        }
    }
}

template <class ColourAt>
void fill_with_rim(Canvas& canvas, const Path& outline, float inner, float outer,
                   ColourAt colour_at, std::vector<int> indices = {}) {
    if (outline.size() < 3) return;
    std::vector<Vertex> vertices;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 out = outward_at(outline, i, true);
        const Colour colour = colour_at(outline[i]);
        vertices.push_back({outline[i] + out * inner, colour});
        vertices.push_back({outline[i] + out * outer, colour.faded(0)});
    }
    const auto points = static_cast<int>(outline.size());
    if (indices.empty()) {
        for (int i = 2; i < points; ++i) indices.insert(indices.end(), {0, i - 1, i});
    }
    for (int& index : indices) index *= 2;
    add_bands(indices, points, 2, true);
    canvas.triangles(vertices, indices);
}

void stroke_path(Canvas& canvas, const Path& path, float width, Colour colour, bool closed) {
    if (path.size() < 2) return;
    const float core = std::max(width - canvas.pixel(), 0.0F) / 2;
    const float edge = core + canvas.pixel();
    std::vector<Vertex> vertices;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Vec2 out = outward_at(path, i, closed);
        vertices.insert(vertices.end(), {{path[i] - out * edge, colour.faded(0)},
                                         {path[i] - out * core, colour},
                                         {path[i] + out * core, colour},
                                         {path[i] + out * edge, colour.faded(0)}});
    }
    std::vector<int> indices;
    add_bands(indices, static_cast<int>(path.size()), 4, closed);
    canvas.triangles(vertices, indices);
}

/// The least and the greatest reach of the outline along `axis`.
std::pair<float, float> extent(const Path& outline, Vec2 axis) {
    float least = std::numeric_limits<float>::max();
    float most = -least;
    for (const Vec2 point : outline) {
        least = std::min(least, point.dot(axis));
        most = std::max(most, point.dot(axis));
    }
    return {least, most};
}

/// The part of a convex outline that reaches at least `level` along `axis`.
Path cut(const Path& outline, Vec2 axis, float level) {
    Path kept;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        const float before = from.dot(axis) - level;
        const float after = to.dot(axis) - level;
        if (before >= 0) kept.push_back(from);
        if (before * after < 0) kept.push_back(lerp(from, to, before / (before - after)));
    }
    return kept;
}

}  // namespace

void fill(Canvas& canvas, const Path& outline, Colour colour) {
    fill(canvas, outline, colour, colour);
}

void fill(Canvas& canvas, const Path& outline, Colour top, Colour bottom) {
    const auto span = extent(outline, {0, 1});
    const float height = std::max(span.second - span.first, 1.0F);
    fill_with_rim(canvas, outline, -canvas.pixel() / 2, canvas.pixel() / 2,
                  [&](Vec2 point) { return top.toward(bottom, (point.y - span.first) / height); });
}

void soft_fill(Canvas& canvas, const Path& outline, float blur, Colour colour) {
    fill_with_rim(canvas, outline, 0, blur, [&](Vec2) { return colour; });
}

void fill_concave(Canvas& canvas, const Path& outline, Colour colour, float blur) {
    fill_with_rim(
        canvas, outline, -canvas.pixel() / 2, std::max(blur, canvas.pixel() / 2),
        [&](Vec2) { return colour; }, triangulated(outline));
}

Path offset(const Path& outline, float by) {
    Path moved;
    for (std::size_t i = 0; i < outline.size(); ++i)
        moved.push_back(outline[i] + outward_at(outline, i, true) * by);
    return moved;
}

void hatch(Canvas& canvas, const Path& outline, float spacing, float width, Colour colour) {
    const Vec2 axis = Vec2{1, 0.35F}.unit();
    const auto [least, most] = extent(outline, axis);
    const auto stripes = static_cast<int>((most - least) / spacing);
    for (int i = 0; i <= stripes; ++i) {
        const float level = least + static_cast<float>(i) * spacing + 1;
        fill(canvas, cut(cut(outline, axis, level), axis * -1, -(level + width)), colour);
    }
}

void quad(Canvas& canvas, const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    canvas.triangles(std::array{a, b, c, d}, std::array{0, 1, 2, 0, 2, 3});
}

void stroke(Canvas& canvas, const Path& line, float width, Colour colour) {
    stroke_path(canvas, line, width, colour, false);
}

void stroke_closed(Canvas& canvas, const Path& outline, float width, Colour colour) {
    stroke_path(canvas, outline, width, colour, true);
}

void dashed(Canvas& canvas, const Path& line, float width, float dash, float phase, Colour colour) {
    constexpr int most_dashes = 400;
    const float length = length_of(line);
    const float period = std::max(dash * 1.7F, length / most_dashes);
    for (int i = -1; i <= static_cast<int>(length / period); ++i) {
        const float from = static_cast<float>(i) * period + std::fmod(phase, period);
        const float to = std::min(from + period / 1.7F, length);
        if (to > std::max(from, 0.0F))
            stroke(canvas, section(line, std::max(from, 0.0F), to), width, colour);
    }
}

}  // namespace sortie::platform
