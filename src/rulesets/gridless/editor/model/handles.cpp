#include "rulesets/gridless/editor/model/handles.hpp"

#include <cmath>

#include "editor/model/additions.hpp"

namespace sortie::editor::model {
namespace {

using gridless::Length;
using gridless::Point;

/// The corners of a polygon or a box, as they are written.
std::vector<Handle> corners_of(const Node& root, const KeyPath& part) {
    std::vector<Handle> corners;
    for (const std::string key : {"corners", "box"}) {
        const Node* list = find_node(root, part / key);
        for (std::size_t i = 0; i < size_of(list); ++i) {
            if (const auto at = point_in(&list->children[i]))
                corners.push_back({part / key / i, *at});
        }
    }
    return corners;
}

std::optional<gridless::Shape> shape_of(const Node& root, const KeyPath& part) {
    const Node& table = *find_node(root, part);
    gridless::Shape shape;
    for (const Handle& corner : corners_of(root, part)) shape.corners.push_back(corner.at);
    if (table.find("box") != nullptr && shape.corners.size() == 2) {
        const Point from = shape.corners[0];
        const Point to = shape.corners[1];
        shape.corners = {from, {to.x, from.y}, to, {from.x, to.y}};
    }
    if (!shape.is_round()) return shape;
    const auto centre = point_in(table.find("at"));
    if (!centre) return std::nullopt;
    shape.circle = {*centre, std::max<Length>(length_in(table.find("radius")).value_or(0), 0)};
    return shape;
}

Length nearest_multiple(double length, Length step) {
    return std::llround(length / static_cast<double>(step)) * step;
}

}  // namespace

std::vector<ArenaPart> parts_of_arena(const Node& root, const KeyPath& arena) {
    std::vector<ArenaPart> parts;
    for (const std::string key : {"terrain", "objectives", "pieces"}) {
        const Node* list = find_node(root, arena / key);
        for (std::size_t i = 0; i < size_of(list) && list->type == Node::Type::list; ++i) {
            if (const auto shape = shape_of(root, arena / key / i))
                parts.push_back({arena / key / i, *shape});
        }
    }
    return parts;
}

std::vector<Handle> handles_of(const Node& root, const KeyPath& part) {
    std::vector<Handle> handles = corners_of(root, part);
    const auto centre = point_in(find_node(root, part / "at"));
    const auto radius = length_in(find_node(root, part / "radius"));
    if (centre && radius) handles.push_back({part / "radius", *centre + Point{*radius, 0}, centre});
    if (const auto aim = point_in(find_node(root, part / "intent" / "at")))
        handles.push_back({part / "intent" / "at", *aim});
    return handles;
}

std::optional<Error> drag_handle(Draft& draft, const Handle& handle, Point to, Length step) {
    return draft.set(handle.value, handle.centre
                                       ? length_value(snapped_distance(*handle.centre, to, step))
                                       : point_value(to));
}

Point anchor_of(const gridless::Shape& shape) {
    return shape.is_round() ? shape.circle.centre : shape.corners.front();
}

std::optional<Error> move_part(Draft& draft, const KeyPath& part, Point to) {
    const std::vector<Handle> corners = corners_of(draft.root(), part);
    if (corners.empty())
        return draft.set(part / "at",
                         point_value({std::max<Length>(to.x, 0), std::max<Length>(to.y, 0)}));
    Point by = to - corners.front().at;
    for (const Handle& corner : corners)
        by = {std::max(by.x, -corner.at.x), std::max(by.y, -corner.at.y)};
    std::vector<Node> moved;
    moved.reserve(corners.size());
    for (const Handle& corner : corners) moved.push_back(point_value(corner.at + by));
    const KeyPath list = parent_path(corners.front().value);
    if (moved.size() != size_of(find_node(draft.root(), list)))
        return Error{"bad-shape", "mend its corners before moving it"};
    return draft.set(list, list_value(std::move(moved)));
}

bool is_arena_part(const Node& clip) {
    return clip.children.size() == 1 && clip.children.front().children.size() == 1 &&
           !parts_of_arena(clip, {}).empty();
}

Result<KeyPath> paste_part(Draft& draft, const KeyPath& arena, Point size, const Node& clip,
                           Point to) {
    const ArenaPart copied = parts_of_arena(clip, {}).front();
    const Node& table = *find_node(clip, copied.path);
    gridless::Shape shape = copied.shape;
    const Node* body = find_node(draft.root(), {"units", text_in(&table, "unit"), "radius"});
    shape.circle.radius = length_in(body).value_or(shape.circle.radius);
    const auto [least, most] = gridless::Bounds::of(shape);
    const auto shift = [](Length low, Length high, Length middle, Length side) {
        return std::max(std::min(middle - (low + high) / 2, side - high), -low);
    };
    const Point by{shift(least.x, most.x, to.x, size.x), shift(least.y, most.y, to.y, size.y)};
    auto part = add_copy(draft, arena / copied.path.front(), table);
    if (!part) return part;
    if (auto error = move_part(draft, *part, anchor_of(shape) + by)) return *error;
    return part;
}

Point snapped(Point point, Length step) {
    return {nearest_multiple(static_cast<double>(point.x), step),
            nearest_multiple(static_cast<double>(point.y), step)};
}

Length snapped_distance(Point from, Point to, Length step) {
    const Point way = to - from;
    return std::max(
        step,
        nearest_multiple(std::hypot(static_cast<double>(way.x), static_cast<double>(way.y)), step));
}

}  // namespace sortie::editor::model
