#include "rulesets/grid/editor/stage.hpp"

#include "editor/model/outline.hpp"
#include "rulesets/grid/editor/model/board_edits.hpp"
#include "rulesets/grid/format/notation.hpp"

namespace sortie::editor {
namespace {

using grid::Cell;

constexpr auto grid_hints = keyword_list(
    "Click a piece to inspect it, and drag it to move it. Drag a unit here from the list to place "
    "it.",
    "Drag to paint. The right button paints plain ground.",
    "Drag to add cells. The right button takes them away.",
    "Click a cell to place the unit. The right button removes a piece.",
    "Click an enemy, and then the cell that it attacks. The right button takes its intent away.");

Node cell_value(Cell cell) { return Node::of_text(place_text(cell)); }

/// A quick stroke skips cells between two frames.
std::vector<Cell> cells_between(Cell from, Cell to) {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    std::vector<Cell> cells;
    for (int i = 1; i <= steps; ++i) {
        const Vec2 at = lerp(grid::centre_of(from), grid::centre_of(to),
                             static_cast<float>(i) / static_cast<float>(steps));
        cells.emplace_back(static_cast<int>(std::lround(at.x)),
                           static_cast<int>(std::lround(at.y)));
    }
    return cells;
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

void GridStage::draw_area_options(EditorContext& context) {
    std::vector<std::string> keys;
    for (const Form& field : model::form_at(context.project.root(), context.board())->parts) {
        if (field.type == Form::Type::cells) keys.push_back(field.key);
    }
    if (area_.empty() || !model::is_within(area_, context.board()) ||
        context.project.find(parent_path(area_)) == nullptr)
        area_ = context.board() / keys.front();
    const std::string shown = path_text({area_.begin() + 2, area_.end()});
    if (const auto picked = context.widgets.pick("area", shown, keys, 130))
        area_ = context.board() / *picked;
    ImGui::SameLine();
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x - 1, 1.0F), row_height});
    text_in(item_area(), capitalised(model::form_at(context.project.root(), area_)->help),
            palette::muted, Face::caption);
}

void GridStage::draw_tools(EditorContext& context) {
    if (!context.asked_area.empty()) {
        area_ = std::exchange(context.asked_area, {});
        tool_ = Tool::area;
    }
    tool_button(context, tool_, Tool::select, "pointer", "Select");
    tool_button(context, tool_, Tool::terrain, "brush", "Terrain");
    tool_button(context, tool_, Tool::area, "flag", "Areas");
    tool_button(context, tool_, Tool::piece, "players", "Pieces");
    tool_button(context, tool_, Tool::intent, "crosshair", "Intents");
    options_gap();
    if (tool_ == Tool::terrain) {
        const std::vector<std::string> names = model::ground_names(context.project.root());
        if (names.size() == keywords<grid::Terrain>.size())
            return context.widgets.choose(names, terrain_);
        terrain_ = context.widgets.pick("ground", terrain_, names, 180).value_or(terrain_);
    } else if (tool_ == Tool::area) {
        draw_area_options(context);
    } else {
        if (tool_ == Tool::piece) brush_.draw_options(context);
        draw_board_name(context);
    }
}

void GridStage::select_or_drag(EditorContext& context, const Viewport& viewport,
                               const Occupants& all, Cell cell) {
    const Occupant* occupant = occupant_at(context, all, cell);
    if (viewport.is_pressed) {
        dragged_ = occupant != nullptr ? occupant->cell_path : KeyPath{};
        context.select(occupant != nullptr ? occupant->path : context.board());
    } else if (viewport.is_held && !dragged_.empty() && occupant == nullptr) {
        context.set(dragged_, cell_value(cell));
    }
}

void GridStage::paint(EditorContext& context, const Viewport& viewport, Cell cell) {
    if ((!viewport.is_held && !viewport.is_right_held) || stroke_end_ == cell) return;
    const std::vector<Cell> cells = cells_between(stroke_end_.value_or(cell), cell);
    stroke_end_ = cell;
    const std::string ground = viewport.is_held ? terrain_ : "ground";
    for (const Cell each : cells) {
        if (tool_ == Tool::terrain) {
            context.edit("paint terrain", [=, map = context.board() / "map"](Draft& draft) {
                return model::paint_ground(draft, map, each, ground);
            });
        } else {
            context.edit("paint cells",
                         [each, area = area_, is_in = viewport.is_held](Draft& draft) {
                             return model::mark_cell(draft, area, each, is_in);
                         });
        }
    }
}

void GridStage::place(EditorContext& context, const Viewport& viewport, const Occupant* occupant,
                      Cell cell) {
    if (viewport.is_right_pressed && occupant != nullptr) context.erase(occupant->path);
    if (!viewport.is_pressed) return;
    occupant != nullptr ? context.select(occupant->path) : brush_.place(context, cell_value(cell));
}

GridNotes GridStage::notes_on(const EditorContext& context, const Occupants& all) const {
    GridNotes notes;
    notes.lairs = model::cells_in(context.project.find(context.board() / "lairs"));
    if (tool_ == Tool::area) notes.painted = model::cells_in(context.project.find(area_));
    for (const Occupant& each : all) {
        if (each.path == context.selection()) notes.selected = each.at;
        if (each.path == each.cell_path) notes.berths.push_back(each.at);
        if (context.flag_on(each.path)) notes.at_fault |= grid::CellSet(each.at);
    }
    return notes;
}

void GridStage::draw_board(EditorContext& context, const Layout& layout) {
    draw_tools(context);
    const Viewport viewport = Viewport::set_up();
    const grid::BoardProjection view = grid_view(layout.state.board, viewport.area);
    const Occupants all = occupants_of(context, layout.scenario.setup);
    const auto cell = view.cell_at(viewport.pointer);
    if (!viewport.is_held) dragged_.clear();
    if (!cell || (!viewport.is_held && !viewport.is_right_held)) stroke_end_.reset();

    if (cell && viewport.dropped_unit) {
        context.unit = *viewport.dropped_unit;
        brush_.place(context, cell_value(*cell));
    } else if (cell) {
        switch (tool_) {
            case Tool::select: select_or_drag(context, viewport, all, *cell); break;
            case Tool::terrain:
            case Tool::area: paint(context, viewport, *cell); break;
            case Tool::piece:
                place(context, viewport, occupant_at(context, all, *cell), *cell);
                break;
            case Tool::intent: use_intent_tool(context, viewport, layout.scenario, *cell); break;
        }
    } else if (viewport.is_pressed) {
        context.select(context.board());
    }

    layout.state.board.for_each_cell([&](Cell each) {
        context.widgets.name(place_text(each), Rect::around(view.to_screen(each), 8, 8));
    });
    GridNotes notes = notes_on(context, all);
    notes.pointed = cell;
    context.widgets.gui().paint(
        [&layout, notes, area = viewport.area, clock = context.clock](ui::Canvas& canvas) {
            paint_grid(canvas, area, layout, notes, clock);
        });
    draw_hint(grid_hints[static_cast<std::size_t>(tool_)], cell ? place_text(*cell) : "");
}

}  // namespace sortie::editor
