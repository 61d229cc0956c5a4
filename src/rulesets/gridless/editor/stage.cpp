#include "rulesets/gridless/editor/stage.hpp"

#include "editor/model/outline.hpp"
#include "editor/pictures.hpp"
#include "schema/edit/toml_writer.hpp"

namespace sortie::editor {
namespace {

using gridless::Length;
using gridless::Point;
using model::length_value;
using model::point_value;

constexpr float handle_reach = 9;

constexpr auto arena_hints =
    keyword_list("Drag a thing or its handles. The wheel zooms, and the right button pans.",
                 "Click to place the unit.", "Drag from an objective's centre to its edge.",
                 "Drag from corner to corner.", "Drag from the centre to the edge.",
                 "Click each corner, and then the first one again.");

bool encloses(const ui::Path& outline, Vec2 point) {
    bool is_inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        if ((from.y > point.y) != (to.y > point.y) &&
            lerp(from, to, (point.y - from.y) / (to.y - from.y)).x > point.x)
            is_inside = !is_inside;
    }
    return is_inside;
}

/// The smallest, so that nothing is hidden for good under something larger.
std::optional<std::size_t> outline_at(const std::vector<ui::Path>& outlines, Vec2 point) {
    std::optional<std::size_t> found;
    const auto perimeter = [&](std::size_t i) { return platform::length_of(outlines[i]); };
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        if (encloses(outlines[i], point) && (!found || perimeter(i) <= perimeter(*found)))
            found = i;
    }
    return found;
}

std::optional<PieceId> piece_at_path(const KeyPath& path) {
    if (path.size() != 4 || model::key_at(path, 2) != "pieces") return std::nullopt;
    return PieceId(std::get<std::size_t>(path.back()));
}

}  // namespace

Length ArenaStage::step() const {
    const Node step = model::typed_number(snap_);
    return model::length_in(&step).value_or(1);
}

void ArenaStage::put_tool_down() {
    if (corners_.empty()) tool_ = Tool::select;
    corners_.clear();
    clip_.reset();
}

bool ArenaStage::take_clip(const Node& clip) {
    if (!model::is_arena_part(clip)) return false;
    tool_ = Tool::select;
    corners_.clear();
    clip_ = clip;
    return true;
}

void ArenaStage::draw_tools(EditorContext& context) {
    const Tool before = tool_;
    tool_button(context, tool_, Tool::select, "pointer", "Select");
    tool_button(context, tool_, Tool::piece, "players", "Pieces");
    tool_button(context, tool_, Tool::objective, "flag", "Objectives");
    tool_button(context, tool_, Tool::box, "box", "Box");
    tool_button(context, tool_, Tool::circle, "circle", "Circle");
    tool_button(context, tool_, Tool::polygon, "polygon", "Polygon");
    if (tool_ != before) corners_.clear();
    if (tool_ != Tool::select) clip_.reset();
    options_gap();
    const std::vector<std::string> steps{"1", "0.5", "0.25", "0.1", "0.01"};
    if (const auto picked = context.widgets.pick("snap", "Snap " + snap_ + " m", steps, 116))
        snap_ = *picked;
    ImGui::SameLine(0, 4);
    if (tool_ == Tool::piece) brush_.draw_options(context);
    if (tool_ >= Tool::box) {
        const Node& root = context.project.root();
        const Form& kind = *form_at(root, context.board() / "terrain" / std::size_t{0} / "kind");
        wrap_before(104);
        kind_ = context.widgets
                    .pick("kind", kind_, model::choices_for(root, kind), 104,
                          look_of_choices(context, kind))
                    .value_or(kind_);
        ImGui::SameLine();
    }
    draw_board_name(context);
}

ArenaStage::Scene ArenaStage::build_scene(const EditorContext& context, const Viewport& viewport,
                                          const Layout& layout) {
    const gridless::Setup& setup = layout.scenario.setup;
    const gridless::ArenaProjection whole = arena_view(setup.arena, viewport.area);
    if (std::exchange(board_, context.board()) != context.board()) {
        camera_ = {};
        corners_.clear();
    }
    if (viewport.zoomed != 0) camera_.zoom(whole.framing(), viewport.zoomed, viewport.pointer);
    if (viewport.panned != Vec2{}) camera_.pan(whole.framing(), viewport.panned);

    Scene scene{viewport, whole.framed(camera_.view(whole.framing())),
                model::parts_of_arena(context.project.root(), context.board())};
    const Vec2 metres = scene.view.to_board(viewport.pointer);
    const auto within = [](float along, Length side) {
        return std::clamp<Length>(std::llround(static_cast<double>(along) * gridless::metre), 0,
                                  side);
    };
    scene.pointed = {within(metres.x, setup.arena.x), within(metres.y, setup.arena.y)};
    for (const model::ArenaPart& part : scene.parts) {
        const auto piece = piece_at_path(part.path);
        const bool has_unit = piece && piece->index() < setup.pieces.size();
        const float least =
            has_unit ? scene.view.piece_size(
                           layout.scenario.unit(setup.pieces[piece->index()].unit).radius) *
                           0.45F
                     : handle_reach;
        const bool is_tiny =
            part.shape.is_round() && scene.view.to_screen(part.shape.circle.radius) < least;
        scene.outlines.push_back(
            is_tiny ? platform::circle(scene.view.to_screen(part.shape.circle.centre), least)
                    : scene.view.to_screen(part.shape));
        if (part.path == context.selection())
            scene.handles = model::handles_of(context.project.root(), part.path);
    }
    return scene;
}

void ArenaStage::begin_drag(EditorContext& context, const Scene& scene) {
    for (const model::Handle& handle : scene.handles) {
        if ((scene.view.to_screen(handle.at) - scene.viewport.pointer).length() > handle_reach)
            continue;
        drag_ = {context.selection(), handle, {}};
        return;
    }
    const auto index = outline_at(scene.outlines, scene.viewport.pointer);
    context.select(index ? scene.parts[*index].path : context.board());
    if (index)
        drag_ = {scene.parts[*index].path, std::nullopt,
                 model::anchor_of(scene.parts[*index].shape) - scene.pointed};
}

void ArenaStage::drag(EditorContext& context, const Scene& scene) const {
    // A click that only selects must not snap what was typed exactly.
    if (!drag_ || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) return;
    const bool is_radius = drag_->handle && drag_->handle->centre;
    const Point to =
        is_radius ? scene.pointed : model::snapped(scene.pointed + drag_->grip, step());
    context.edit("drag " + path_text(drag_->part),
                 [held = *drag_, to, step = step()](Draft& draft) {
                     return held.handle ? model::drag_handle(draft, *held.handle, to, step)
                                        : model::move_part(draft, held.part, to);
                 });
}

gridless::Shape ArenaStage::shape_in_hand(Point to) const {
    const Point from = corners_.front();
    const Point end = model::snapped(to, step());
    gridless::Shape shape;
    if (tool_ == Tool::polygon) {
        shape.corners = corners_;
        shape.corners.push_back(end);
    } else if (tool_ == Tool::box) {
        const Point least{std::min(from.x, end.x), std::min(from.y, end.y)};
        const Point most = end == from ? from + Point{2 * gridless::metre, gridless::metre}
                                       : Point{std::max({from.x, end.x, least.x + step()}),
                                               std::max({from.y, end.y, least.y + step()})};
        shape.corners = {least, {most.x, least.y}, most, {least.x, most.y}};
    } else {
        shape.circle = {from,
                        end == from ? gridless::metre : model::snapped_distance(from, to, step())};
    }
    return shape;
}

void ArenaStage::draw_out_shape(EditorContext& context, const Scene& scene) {
    if (scene.viewport.is_pressed) corners_ = {model::snapped(scene.pointed, step())};
    if (!scene.viewport.is_released || corners_.empty()) return;
    const gridless::Shape shape = shape_in_hand(scene.pointed);
    corners_.clear();
    const Node kind = Node::of_text(kind_);
    if (tool_ == Tool::box) {
        const Node ends =
            model::list_value({point_value(shape.corners[0]), point_value(shape.corners[2])});
        return context.add_to(context.board() / "terrain",
                              model::table_value({{"kind", kind}, {"box", ends}}));
    }
    Node round = model::table_value({{"at", point_value(shape.circle.centre)},
                                     {"radius", length_value(shape.circle.radius)},
                                     {"kind", kind}});
    if (tool_ == Tool::objective) round.children.pop_back();
    context.add_to(context.board() / (tool_ == Tool::objective ? "objectives" : "terrain"), round);
}

void ArenaStage::add_corner(EditorContext& context, const Scene& scene) {
    if (!scene.viewport.is_pressed) return;
    const Point corner = model::snapped(scene.pointed, step());
    const bool closes =
        corners_.size() >= 3 &&
        (corner == corners_.front() || corner == corners_.back() ||
         (scene.view.to_screen(corners_.front()) - scene.viewport.pointer).length() <=
             handle_reach);
    if (!closes) {
        if (corners_.empty() || corner != corners_.back()) corners_.push_back(corner);
        return;
    }
    std::vector<Node> corners;
    for (const Point each : std::exchange(corners_, {})) corners.push_back(point_value(each));
    context.add_to(context.board() / "terrain",
                   model::table_value(
                       {{"kind", Node::of_text(kind_)}, {"corners", model::list_value(corners)}}));
}

void ArenaStage::use_tool(EditorContext& context, const Scene& scene) {
    const Viewport& viewport = scene.viewport;
    if (!viewport.is_held) drag_.reset();
    if (viewport.dropped_unit) context.unit = *viewport.dropped_unit;
    if (viewport.dropped_unit || (tool_ == Tool::piece && viewport.is_pressed)) {
        brush_.place(context, point_value(model::snapped(scene.pointed, step())));
    } else if (tool_ == Tool::select) {
        viewport.is_pressed ? begin_drag(context, scene) : drag(context, scene);
    } else if (tool_ == Tool::polygon) {
        add_corner(context, scene);
    } else if (tool_ != Tool::piece) {
        draw_out_shape(context, scene);
    }
}

const ArenaStage::Layout& ArenaStage::hold_clip(EditorContext& context, const Scene& scene,
                                                const Layout& layout) {
    if (!scene.viewport.area.contains(scene.viewport.pointer)) return layout;
    const Point to = model::snapped(scene.pointed, step());
    const auto paste = [board = context.board(), size = layout.scenario.setup.arena, clip = *clip_,
                        to](Draft& draft) {
        return model::paste_part(draft, board, size, clip, to);
    };
    if (scene.viewport.is_pressed) {
        context.edit_and_select("paste", paste);
        clip_.reset();
        return layout;
    }
    return foresee(context, gridless::position_text(to) + edit::value_text(*clip_, ""),
                   [&](Draft& draft) {
                       const auto part = paste(draft);
                       return part ? std::nullopt : std::optional(part.error());
                   });
}

ArenaNotes ArenaStage::notes_on(const EditorContext& context, const Scene& scene) const {
    ArenaNotes notes;
    const auto pointed = tool_ == Tool::select && !drag_ && !clip_
                             ? outline_at(scene.outlines, scene.viewport.pointer)
                             : std::nullopt;
    for (std::size_t i = 0; i < scene.parts.size(); ++i) {
        const KeyPath& path = scene.parts[i].path;
        std::optional<Colour> colour =
            context.flag_on(path) ? std::optional(palette::threat) : std::nullopt;
        if (path == context.selection()) {
            notes.selected = piece_at_path(path);
            colour = colour.value_or(palette::amber);
        }
        if (colour || pointed == i)
            notes.outlines.push_back(
                {scene.outlines[i], colour.value_or(palette::white.faded(0.8F))});
    }
    if (tool_ == Tool::select) {
        for (const model::Handle& handle : scene.handles)
            notes.handles.push_back(scene.view.to_screen(handle.at));
    } else if (scene.viewport.area.contains(scene.viewport.pointer)) {
        notes.handles.push_back(scene.view.to_screen(model::snapped(scene.pointed, step())));
        if (!corners_.empty())
            notes.outlines.push_back(
                {scene.view.to_screen(shape_in_hand(scene.pointed)), palette::white});
    }
    for (const Point corner : corners_) notes.handles.push_back(scene.view.to_screen(corner));
    return notes;
}

void ArenaStage::draw_board(EditorContext& context, const Layout& layout) {
    draw_tools(context);
    const Viewport viewport = Viewport::set_up();
    const Scene scene = build_scene(context, viewport, layout);
    if (!clip_) use_tool(context, scene);
    const Layout& shown = clip_ ? hold_clip(context, scene, layout) : layout;
    context.widgets.name("arena", scene.view.floor());
    context.widgets.gui().paint([&shown, notes = notes_on(context, scene), area = viewport.area,
                                 view = scene.view, clock = context.clock](ui::Canvas& canvas) {
        paint_arena(canvas, area, view, shown, notes, clock);
    });
    draw_hint(clip_ ? "Click to paste. Esc cancels." : arena_hints[static_cast<std::size_t>(tool_)],
              viewport.area.contains(viewport.pointer)
                  ? gridless::position_text(model::snapped(scene.pointed, step()))
                  : "");
}

}  // namespace sortie::editor
