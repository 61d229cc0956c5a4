#pragma once

#include "platform/geometry.hpp"

namespace sortie::platform {

// Closed outlines run clockwise, and do not repeat their first point.

Path ellipse(Vec2 centre, float radius_x, float radius_y);
inline Path circle(Vec2 centre, float radius) { return ellipse(centre, radius, radius); }
Path rounded(const Rect& rect, float radius);

/// Positive for a clockwise outline.
float area_of(const Path& outline);
/// Three indexes for each triangle of a clockwise outline, which may be concave.
std::vector<int> triangulated(const Path& outline);

/// A lob from one point to another, which rises `height` above the straight line.
Vec2 along_arc(Vec2 from, Vec2 to, float height, float t);
Path arc(Vec2 from, Vec2 to, float height);

float length_of(const Path& path);
/// The part of an open path between two distances from its start.
Path section(const Path& path, float from, float to);

}  // namespace sortie::platform
