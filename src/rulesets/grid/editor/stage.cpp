#include "rulesets/grid/editor/stage.hpp"

#include <fmt/core.h>

#include "rulesets/grid/editor/model/cell_clips.hpp"
#include "schema/edit/toml_writer.hpp"

namespace sortie::editor {
namespace {

using grid::Cell;

Node cell_value(Cell cell) { return Node::of_text(place_text(cell)); }

/// A quick stroke skips cells between two frames.
grid::CellSet cells_between(Cell from, Cell to) {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    grid::CellSet cells;
    for (int i = 1; i <= steps; ++i) {
        const Vec2 at = lerp(grid::centre_of(from), grid::centre_of(to),
                             static_cast<float>(i) / static_cast<float>(steps));
        cells.insert({static_cast<int>(std::lround(at.x)), static_cast<int>(std::lround(at.y))});
    }
    return cells;
}

Cell kept_on(const grid::Board& board, Cell cell) {
    return {std::clamp<int>(cell.x, 0, board.width - 1),
            std::clamp<int>(cell.y, 0, board.height - 1)};
}

void use_intent_tool(EditorContext& context, const Viewport& viewport,
                     const grid::Scenario& scenario, Cell cell) {
    const KeyPath pieces = context.board() / "pieces";
    std::optional<std::size_t> selected;
    std::optional<std::size_t> pointed;
    for (std::size_t i = 0; i < scenario.setup.pieces.size(); ++i) {
        const grid::Placement& piece = scenario.setup.pieces[i];
        if (piece.side != grid::Side::enemy) continue;
        if (context.selection() == pieces / i) selected = i;
        if (piece.at == cell) pointed = i;
    }
    if (viewport.is_right_pressed && (pointed || selected))
        context.erase(pieces / (pointed ? *pointed : *selected) / "intent");
    if (!viewport.is_pressed) return;
    if (pointed && pointed != selected && !ImGui::GetIO().KeyShift)
        return context.select(pieces / *pointed);
    if (!selected) return context.tell("click an enemy first");
    context.edit("aim", [board = context.board(), scenario, piece = *selected, cell](Draft& draft) {
        return model::aim_intent(draft, board, scenario, piece, cell);
    });
}

}  // namespace

GridStage::Occupants GridStage::occupants_of(const EditorContext& context,
                                             const grid::Setup& setup) {
    Occupants all;
    const auto add = [&](const KeyPath& list, const std::vector<grid::Placement>& pieces) {
        for (std::size_t i = 0; i < pieces.size(); ++i)
            all.push_back({list / i, list / i / "at", pieces[i].at});
    };
    add(context.board() / "pieces", setup.pieces);
    add(context.board() / "reinforcements", setup.reinforcements);
    const KeyPath berths = context.board() / "berths";
    for (std::size_t i = 0; i < model::size_of(context.project.find(berths)); ++i) {
        model::cells_in(context.project.find(berths / i)).for_each([&](Cell cell) {
            all.push_back({berths / i, berths / i, cell});
        });
    }
    std::erase_if(all, [&](const Occupant& each) { return !setup.board.contains(each.at); });
    return all;
}

const GridStage::Occupant* GridStage::occupant_at(const EditorContext& context,
                                                  const Occupants& all, Cell cell) {
    const Occupant* found = nullptr;
    for (const Occupant& each : all) {
        if (each.at == cell && (found == nullptr || each.path == context.selection()))
            found = &each;
    }
    return found;
}

void GridStage::put_tool_down() {
    if (!clip_ && !block_) tool_ = Tool::select;
    clip_.reset();
    block_.reset();
}

bool GridStage::take_clip(const Node& clip) {
    if (!model::extent_of(clip)) return false;
    tool_ = Tool::select;
    clip_ = clip;
    return true;
}

void GridStage::mark_all(EditorContext& context) {
    const Node* map = context.project.find(context.board() / "map");
    if (map == nullptr) return;
    const model::MapSize size = model::map_size(*map);
    if (size.y == 0) return;
    tool_ = Tool::select;
    clip_.reset();
    block_ = {{0, 0}, {size.x - 1, size.y - 1}};
    block_board_ = context.board();
    context.select(context.board());
}

bool GridStage::has_marked(const EditorContext& context) const {
    const Node* map = context.project.find(block_board_ / "map");
    // The map may have shrunk since.
    return block_ && context.selection() == block_board_ && map != nullptr &&
           !model::symbol_in(*map, block_->most().x, block_->most().y).empty();
}

std::optional<Node> GridStage::copy_marked(const EditorContext& context) const {
    if (clip_ || !has_marked(context)) return clip_;
    return model::copy_cells(context.project.root(), block_board_, *block_);
}

bool GridStage::clear_marked(EditorContext& context) {
    if (std::exchange(clip_, std::nullopt)) return true;
    if (!has_marked(context)) return false;
    context.edit("clear " + block_->text(),
                 [board = block_board_, cells = block_->cells()](Draft& draft) {
                     return model::clear_cells(draft, board, cells);
                 });
    return true;
}

bool GridStage::drag_block(const EditorContext& context, const Viewport& viewport, Cell nearest) {
    if (!viewport.is_held && !viewport.is_right_held)
        return std::exchange(drag_start_, std::nullopt).has_value();
    // One that starts beside the board marks nothing until it has moved.
    const bool has_moved = ImGui::IsMouseDragging(ImGuiMouseButton_Left) ||
                           ImGui::IsMouseDragging(ImGuiMouseButton_Right);
    if (drag_start_ && (block_ || has_moved)) {
        block_ = {*drag_start_, nearest};
        block_board_ = context.board();
    }
    return false;
}

void GridStage::select_or_drag(EditorContext& context, const Viewport& viewport,
                               const Occupants& all, std::optional<Cell> cell) {
    const Occupant* occupant = cell ? occupant_at(context, all, *cell) : nullptr;
    if (viewport.is_pressed && occupant != nullptr && !ImGui::GetIO().KeyShift) {
        dragged_ = occupant->cell_path;
        drag_start_.reset();
        block_.reset();
        context.select(occupant->path);
    } else if (viewport.is_pressed) {
        context.select(context.board());
    } else if (viewport.is_held && !dragged_.empty() && cell && occupant == nullptr) {
        context.set(dragged_, cell_value(*cell));
    }
}

model::Project::Edit GridStage::painting(const EditorContext& context,
                                         const grid::CellSet& cells) const {
    if (tool_ == Tool::terrain) {
        return [cells, map = context.board() / "map", ground = erases_ ? "ground" : terrain_](
                   Draft& draft) { return model::paint_ground(draft, map, cells, ground); };
    }
    return [cells, area = area_, erases = erases_](Draft& draft) {
        const grid::CellSet old = model::cells_in(find_node(draft.root(), area));
        return model::set_cells(draft, area, erases ? old - cells : old | cells);
    };
}

grid::CellSet GridStage::cells_to_fill(const EditorContext& context, const grid::Board& board,
                                       Cell from) const {
    return model::cells_to_fill(
        board, from, model::cells_in(tool_ == Tool::area ? context.project.find(area_) : nullptr));
}

void GridStage::paint(EditorContext& context, const Viewport& viewport, const grid::Board& board,
                      Cell cell) {
    if (stroke_ == Stroke::fill && (viewport.is_pressed || viewport.is_right_pressed))
        context.edit("fill", painting(context, cells_to_fill(context, board, cell)));
    if (stroke_ != Stroke::brush || (!viewport.is_held && !viewport.is_right_held) ||
        stroke_end_ == cell)
        return;
    context.edit(tool_ == Tool::terrain ? "paint terrain" : "paint cells",
                 painting(context, cells_between(stroke_end_.value_or(cell), cell)));
    stroke_end_ = cell;
}

const GridStage::Layout& GridStage::paint_block(EditorContext& context, const Layout& layout,
                                                bool has_ended) {
    if (!block_ || (!drag_start_ && !has_ended)) {
        block_.reset();
        return layout;
    }
    const std::string label = (erases_ ? "erase " : "paint ") + block_->text();
    const model::Project::Edit change = painting(context, block_->cells());
    if (has_ended) context.edit(label, change);
    return foresee(context, label + (tool_ == Tool::terrain ? terrain_ : path_text(area_)), change);
}

const GridStage::Layout& GridStage::hold_clip(EditorContext& context, const Viewport& viewport,
                                              const Layout& layout, std::optional<Cell> cell) {
    block_.reset();
    if (viewport.is_right_pressed) clip_.reset();
    if (!cell || !clip_) return layout;
    const model::CellBlock extent = *model::extent_of(*clip_);
    const Cell span{extent.to.x - extent.from.x, extent.to.y - extent.from.y};
    const Cell corner{cell->x - span.x / 2, cell->y - span.y / 2};
    block_ = {corner, {corner.x + span.x, corner.y + span.y}};
    const auto paste = [&context, board = context.board(), clip = *clip_, corner,
                        is_real = viewport.is_pressed](Draft& draft) -> std::optional<Error> {
        const auto left_out = model::paste_cells(draft, board, clip, corner);
        if (!left_out) return left_out.error();
        if (is_real && *left_out > 0)
            context.went_well(Error{
                "no-room", fmt::format("pasted without {} {}, for lack of a free cell on the board",
                                       *left_out, *left_out == 1 ? "piece" : "pieces")});
        return std::nullopt;
    };
    if (!viewport.is_pressed)
        return foresee(context, place_text(*cell) + edit::value_text(*clip_, ""), paste);
    context.tell("pasted");
    context.edit("paste", paste);
    context.select(context.board());
    // What was pasted is then marked, as far as it is on the board.
    const grid::Board& board = layout.state.board;
    block_ = {kept_on(board, block_->from), kept_on(board, block_->to)};
    block_board_ = context.board();
    clip_.reset();
    return layout;
}

void GridStage::place(EditorContext& context, const Viewport& viewport, const Occupant* occupant,
                      Cell cell) {
    if (viewport.is_right_pressed && occupant != nullptr) context.erase(occupant->path);
    if (!viewport.is_pressed) return;
    occupant != nullptr ? context.select(occupant->path) : brush_.place(context, cell_value(cell));
}

GridNotes GridStage::notes_on(const EditorContext& context, const Occupants& all) const {
    GridNotes notes;
    notes.block = block_;
    notes.lairs = model::cells_in(context.project.find(context.board() / "lairs"));
    if (tool_ == Tool::area) notes.painted = model::cells_in(context.project.find(area_));
    for (const Occupant& each : all) {
        if (each.path == context.selection()) notes.selected = each.at;
        if (each.path == each.cell_path) notes.berths.push_back(each.at);
        if (context.flag_on(each.path)) notes.at_fault |= grid::CellSet(each.at);
    }
    return notes;
}

void GridStage::use_tool(EditorContext& context, const Viewport& viewport, const Layout& layout,
                         const Occupants& all, std::optional<Cell> cell) {
    if (cell && viewport.dropped_unit) {
        context.unit = *viewport.dropped_unit;
        brush_.place(context, cell_value(*cell));
    } else if (tool_ == Tool::select) {
        select_or_drag(context, viewport, all, cell);
    } else if (!cell) {
        if (viewport.is_pressed) context.select(context.board());
    } else if (tool_ == Tool::piece) {
        place(context, viewport, occupant_at(context, all, *cell), *cell);
    } else if (tool_ == Tool::intent) {
        use_intent_tool(context, viewport, layout.scenario, *cell);
    } else {
        paint(context, viewport, layout.state.board, *cell);
    }
}

const GridStage::Layout& GridStage::follow_pointer(EditorContext& context, const Viewport& viewport,
                                                   const Layout& layout,
                                                   const grid::BoardProjection& view) {
    const auto cell = view.cell_at(viewport.pointer);
    const Cell nearest = kept_on(layout.state.board, view.unbounded_cell_at(viewport.pointer));
    if (!viewport.is_held) dragged_.clear();
    if (!cell || (!viewport.is_held && !viewport.is_right_held)) stroke_end_.reset();
    if (clip_) return hold_clip(context, viewport, layout, cell);

    const bool paints_block = is_painting() && stroke_ == Stroke::rectangle;
    // A click in another panel may have selected the board itself, to copy or delete that.
    const bool is_left = ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                         !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (!drag_start_ && (tool_ != Tool::select || !has_marked(context) || is_left)) block_.reset();
    if (viewport.is_pressed || viewport.is_right_pressed) {
        erases_ = viewport.is_right_pressed;
        block_.reset();
        if (paints_block || (tool_ == Tool::select && !erases_)) drag_start_ = nearest;
        if (drag_start_ && cell) block_ = {*cell, *cell};
    }
    use_tool(context, viewport, layout, occupants_of(context, layout.scenario.setup), cell);
    const bool has_ended = drag_block(context, viewport, nearest);
    return paints_block ? paint_block(context, layout, has_ended) : layout;
}

void GridStage::draw_board(EditorContext& context, const Layout& layout) {
    const grid::Board& board = layout.state.board;
    draw_tools(context, layout.scenario.setup);
    const Viewport viewport = Viewport::set_up();
    const grid::BoardProjection view = grid_view(board, viewport.area, context.is_flat);
    const Layout& shown = follow_pointer(context, viewport, layout, view);

    board.for_each_cell([&](Cell each) {
        context.widgets.name(place_text(each), Rect::around(view.to_screen(each), 8, 8));
    });
    const auto cell = view.cell_at(viewport.pointer);
    GridNotes notes = notes_on(context, occupants_of(context, layout.scenario.setup));
    notes.pointed = clip_ || drag_start_ ? std::nullopt : cell;
    if (cell && is_painting() && stroke_ == Stroke::fill)
        notes.reached = cells_to_fill(context, board, *cell);
    context.widgets.gui().paint([&shown, notes, view, clock = context.clock](ui::Canvas& canvas) {
        paint_grid(canvas, view, shown, notes, clock);
    });
    const std::string pointed = cell ? place_text(*cell) : "";
    draw_hint(hint(), block_ && !clip_ ? block_->text() : pointed);
}

}  // namespace sortie::editor
