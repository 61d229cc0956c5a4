#include "platform/paths.hpp"

#include <numeric>

namespace sortie::platform {
namespace {

float share(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

}  // namespace

Path ellipse(Vec2 centre, float radius_x, float radius_y) {
    const int count =
        std::clamp(static_cast<int>(std::sqrt(std::max(radius_x, 0.0F)) * 9), 12, 240);
    Path path;
    for (int i = 0; i < count; ++i) {
        const Vec2 out = heading(2 * pi * share(i, count));
        path.push_back(centre + Vec2{out.x * radius_x, out.y * radius_y});
    }
    return path;
}

Path rounded(const Rect& rect, float radius) {
    constexpr int steps = 6;
    constexpr float straight = 0.01F;  // Keeps neighbouring corners from sharing a point.
    radius = std::min({radius, rect.width / 2 - straight, rect.height / 2 - straight});
    const Rect inner = rect.inset(radius);
    Path path;
    float start = pi;
    for (const Vec2 corner : {inner.at(0, 0), inner.at(inner.width, 0),
                              inner.at(inner.width, inner.height), inner.at(0, inner.height)}) {
        for (int i = 0; i <= (radius > 0 ? steps : 0); ++i) {
            path.push_back(corner + heading(start + pi / 2 * share(i, steps)) * radius);
        }
        start += pi / 2;
    }
    return path;
}

float area_of(const Path& outline) {
    float twice = 0;
    for (std::size_t i = 2; i < outline.size(); ++i)
        twice += (outline[i - 1] - outline[0]).across().dot(outline[i] - outline[0]);
    return twice / 2;
}

std::vector<int> triangulated(const Path& outline) {
    std::vector<std::size_t> left(outline.size());
    std::iota(left.begin(), left.end(), 0);
    const auto turn = [&](std::size_t a, std::size_t b, std::size_t c) {
        return (outline[b] - outline[a]).across().dot(outline[c] - outline[a]);
    };
    std::vector<int> indices;
    std::size_t misses = 0;
    for (std::size_t at = 0; left.size() >= 3; at = (at + 1) % left.size()) {
        const std::size_t a = left[(at + left.size() - 1) % left.size()];
        const std::size_t b = left[at];
        const std::size_t c = left[(at + 1) % left.size()];
        const auto is_within = [&](std::size_t other) {
            return other != a && other != b && other != c && turn(a, b, other) >= 0 &&
                   turn(b, c, other) >= 0 && turn(c, a, other) >= 0;
        };
        const bool is_ear = turn(a, b, c) >= 0 && std::none_of(left.begin(), left.end(), is_within);
        // Rounding can leave no ear at all, and then any corner will do.
        if (!is_ear && ++misses <= left.size()) continue;
        indices.insert(indices.end(),
                       {static_cast<int>(a), static_cast<int>(b), static_cast<int>(c)});
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
        misses = 0;
    }
    return indices;
}

Vec2 along_arc(Vec2 from, Vec2 to, float height, float t) {
    return lerp(from, to, t) - Vec2{0, 4 * height * t * (1 - t)};
}

Path arc(Vec2 from, Vec2 to, float height) {
    constexpr int steps = 32;
    Path path;
    for (int i = 0; i <= steps; ++i) path.push_back(along_arc(from, to, height, share(i, steps)));
    return path;
}

float length_of(const Path& path) {
    float length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) length += (path[i] - path[i - 1]).length();
    return length;
}

Path section(const Path& path, float from, float to) {
    Path part;
    float walked = 0;
    for (std::size_t i = 1; i < path.size() && walked < to; ++i) {
        const float length = (path[i] - path[i - 1]).length();
        if (length > 0 && walked + length > from) {
            const auto point = [&](float at) {
                return lerp(path[i - 1], path[i], std::clamp((at - walked) / length, 0.0F, 1.0F));
            };
            if (part.empty()) part.push_back(point(from));
            part.push_back(point(to));
        }
        walked += length;
    }
    return part;
}

}  // namespace sortie::platform
