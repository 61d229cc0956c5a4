#pragma once

#include "platform/canvas.hpp"
#include "platform/paths.hpp"

// Shapes with edges feathered over one real pixel, as the renderer does not antialias.

namespace sortie::platform {

/// `outline` is convex and clockwise.
void fill(Canvas& canvas, const Path& outline, Colour colour);
/// The same, shaded from top to bottom.
void fill(Canvas& canvas, const Path& outline, Colour top, Colour bottom);
/// A convex, clockwise shape that fades out over `blur` beyond its outline.
void soft_fill(Canvas& canvas, const Path& outline, float blur, Colour colour);
/// A clockwise outline that may be concave, which fades out over `blur`, or else over one pixel.
void fill_concave(Canvas& canvas, const Path& outline, Colour colour, float blur = 0);
/// A clockwise outline with each side moved outward, or inward by a negative length.
Path offset(const Path& outline, float by);
/// Diagonal stripes across a convex outline.
void hatch(Canvas& canvas, const Path& outline, float spacing, float width, Colour colour);

/// Four corners, each with its own colour. Not feathered, so that quads can share an edge.
void quad(Canvas& canvas, const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);

void stroke(Canvas& canvas, const Path& line, float width, Colour colour);
void stroke_closed(Canvas& canvas, const Path& outline, float width, Colour colour);
/// The dashes march along the line as `phase` grows.
void dashed(Canvas& canvas, const Path& line, float width, float dash, float phase, Colour colour);

}  // namespace sortie::platform
