#pragma once

#include <vector>

#include "editor/draft/draft.hpp"
#include "editor/model/values.hpp"
#include "rulesets/gridless/geometry/shape.hpp"

// What can be dragged in an arena. It is read from the pack's text, so a shape that is at fault can
// be dragged until it is not.

namespace sortie::editor::model {

inline Node point_value(gridless::Point point) { return pair_value(point.x, point.y); }

inline std::optional<gridless::Point> point_in(const Node* node) {
    const auto pair = pair_in(node);
    return pair ? std::optional(gridless::Point{pair->front(), pair->back()}) : std::nullopt;
}

/// A piece, an objective or a piece of terrain.
struct ArenaPart {
    KeyPath path;
    gridless::Shape shape;  ///< A piece's has no size.
};

/// From the bottom of the picture to its top.
std::vector<ArenaPart> parts_of_arena(const Node& root, const KeyPath& arena);

/// A point of a part that can be moved on its own.
struct Handle {
    KeyPath value;  ///< A point, or a radius.
    gridless::Point at;
    std::optional<gridless::Point> centre = {};  ///< Set for a radius.
};

std::vector<Handle> handles_of(const Node& root, const KeyPath& part);

/// A radius is rounded to a multiple of `step`.
std::optional<Error> drag_handle(Draft& draft, const Handle& handle, gridless::Point to,
                                 gridless::Length step);

/// The point by which a part is moved: its centre, or its first corner.
gridless::Point anchor_of(const gridless::Shape& shape);
/// Moves all of a part, so that its anchor is at `to`. It stops before any of it would be negative.
std::optional<Error> move_part(Draft& draft, const KeyPath& part, gridless::Point to);

/// Whether the clip is one piece, objective or piece of terrain of an arena.
bool is_arena_part(const Node& clip);
/// Adds that with its middle at `to`, or as near as keeps it in an arena of this `size`.
Result<KeyPath> paste_part(Draft& draft, const KeyPath& arena, gridless::Point size,
                           const Node& clip, gridless::Point to);

/// The nearest point whose coordinates are multiples of `step`.
gridless::Point snapped(gridless::Point point, gridless::Length step);
gridless::Length snapped_distance(gridless::Point from, gridless::Point to, gridless::Length step);

}  // namespace sortie::editor::model
