#include "editor/stage/grid_stage.hpp"

#include "formats/grid/notation.hpp"
#include "workshop/board_edits.hpp"
#include "workshop/outline.hpp"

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

Node cell_value(Cell cell) { return Node::of_text(formats::place_text(cell)); }

/// A quick stroke skips cells between two frames.
std::vector<Cell> cells_between(Cell from, Cell to) {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    std::vector<Cell> cells;
    for (int i = 1; i <= steps; ++i) {
        const Vec2 at = lerp(game::centre_of(from), game::centre_of(to),
                             static_cast<float>(i) / static_cast<float>(steps));
        cells.emplace_back(static_cast<int>(std::lround(at.x)),
                           static_cast<int>(std::lround(at.y)));
    }
    return cells;
}

}  // namespace

GridStage::Occupants GridStage::occupants_of(const Desk& desk, const grid::Setup& setup) {
    Occupants all;
    const auto add = [&](const KeyPath& list, const std::vector<grid::Placement>& pieces) {
        for (std::size_t i = 0; i < pieces.size(); ++i)
            all.push_back({list / i, list / i / "at", pieces[i].at});
    };
    add(desk.board() / "pieces", setup.pieces);
    add(desk.board() / "reinforcements", setup.reinforcements);
    const KeyPath berths = desk.board() / "berths";
    for (std::size_t i = 0; i < workshop::size_of(desk.project.find(berths)); ++i) {
        workshop::cells_in(desk.project.find(berths / i)).for_each([&](Cell cell) {
            all.push_back({berths / i, berths / i, cell});
        });
    }
    std::erase_if(all, [&](const Occupant& each) { return !setup.board.contains(each.at); });
    return all;
}

const GridStage::Occupant* GridStage::occupant_at(const Desk& desk, const Occupants& all,
                                                  Cell cell) {
    const Occupant* found = nullptr;
    for (const Occupant& each : all) {
        if (each.at == cell && (found == nullptr || each.path == desk.selection())) found = &each;
    }
    return found;
}

void GridStage::draw_area_options(Desk& desk) {
    std::vector<std::string> keys;
    for (const Form& field : workshop::form_at(desk.project.root(), desk.board())->parts) {
        if (field.type == Form::Type::cells) keys.push_back(field.key);
    }
    if (area_.empty() || !workshop::is_within(area_, desk.board()) ||
        desk.project.find(workshop::parent_of(area_)) == nullptr)
        area_ = desk.board() / keys.front();
    const std::string shown = formats::path_text({area_.begin() + 2, area_.end()});
    if (const auto picked = desk.widgets.pick(
            "area", shown, [&] { return keys; }, 130))
        area_ = desk.board() / *picked;
    ImGui::SameLine();
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x - 1, 1.0F), row_height});
    text_in(item_area(), capitalised(workshop::form_at(desk.project.root(), area_)->help),
            palette::muted, Face::caption);
}

void GridStage::draw_tools(Desk& desk) {
    if (!desk.asked_area.empty()) {
        area_ = std::exchange(desk.asked_area, {});
        tool_ = Tool::area;
    }
    tool_button(desk, tool_, Tool::select, "pointer", "Select");
    tool_button(desk, tool_, Tool::terrain, "brush", "Terrain");
    tool_button(desk, tool_, Tool::area, "flag", "Areas");
    tool_button(desk, tool_, Tool::piece, "players", "Pieces");
    tool_button(desk, tool_, Tool::intent, "crosshair", "Intents");
    options_gap();
    if (tool_ == Tool::terrain) {
        desk.widgets.choose({keywords<grid::Terrain>.begin(), keywords<grid::Terrain>.end()},
                            terrain_);
    } else if (tool_ == Tool::area) {
        draw_area_options(desk);
    } else {
        if (tool_ == Tool::piece) brush_.draw_options(desk);
        draw_board_name(desk);
    }
}

void GridStage::select_or_drag(Desk& desk, const Easel& easel, const Occupants& all, Cell cell) {
    const Occupant* occupant = occupant_at(desk, all, cell);
    if (easel.is_pressed) {
        dragged_ = occupant != nullptr ? occupant->cell_path : KeyPath{};
        desk.select(occupant != nullptr ? occupant->path : desk.board());
    } else if (easel.is_held && !dragged_.empty() && occupant == nullptr) {
        desk.set(dragged_, cell_value(cell));
    }
}

void GridStage::paint(Desk& desk, const Easel& easel, Cell cell) {
    if ((!easel.is_held && !easel.is_right_held) || stroke_end_ == cell) return;
    const std::vector<Cell> cells = cells_between(stroke_end_.value_or(cell), cell);
    stroke_end_ = cell;
    const auto& names = keywords<grid::Terrain>;
    const auto terrain = easel.is_held
                             ? static_cast<grid::Terrain>(
                                   std::find(names.begin(), names.end(), terrain_) - names.begin())
                             : grid::Terrain::ground;
    for (const Cell each : cells) {
        if (tool_ == Tool::terrain) {
            desk.edit("paint terrain", [=, map = desk.board() / "map"](Draft& draft) {
                return workshop::paint_terrain(draft, map, each, terrain);
            });
        } else {
            desk.edit("paint cells", [each, area = area_, is_in = easel.is_held](Draft& draft) {
                return workshop::mark_cell(draft, area, each, is_in);
            });
        }
    }
}

void GridStage::place(Desk& desk, const Easel& easel, const Occupant* occupant, Cell cell) {
    if (easel.is_right_pressed && occupant != nullptr) desk.erase(occupant->path);
    if (!easel.is_pressed) return;
    occupant != nullptr ? desk.select(occupant->path) : brush_.place(desk, cell_value(cell));
}

void GridStage::aim(Desk& desk, const Easel& easel, const Sketch& sketch, Cell cell) {
    const KeyPath pieces = desk.board() / "pieces";
    std::optional<std::size_t> selected;
    std::optional<std::size_t> pointed;
    for (std::size_t i = 0; i < sketch.scenario.setup.pieces.size(); ++i) {
        const grid::Placement& piece = sketch.scenario.setup.pieces[i];
        if (piece.side != grid::Side::enemy) continue;
        if (desk.selection() == pieces / i) selected = i;
        if (piece.at == cell) pointed = i;
    }
    if (easel.is_right_pressed && (pointed || selected))
        desk.erase(pieces / (pointed ? *pointed : *selected) / "intent");
    if (!easel.is_pressed) return;
    if (pointed && pointed != selected && !ImGui::GetIO().KeyShift)
        return desk.select(pieces / *pointed);
    if (!selected) return desk.tell("click an enemy first");
    desk.edit("aim", [board = desk.board(), scenario = sketch.scenario, piece = *selected,
                      cell](Draft& draft) {
        return workshop::aim_intent(draft, board, scenario, piece, cell);
    });
}

GridNotes GridStage::notes_on(const Desk& desk, const Occupants& all) const {
    GridNotes notes;
    notes.lairs = workshop::cells_in(desk.project.find(desk.board() / "lairs"));
    if (tool_ == Tool::area) notes.painted = workshop::cells_in(desk.project.find(area_));
    for (const Occupant& each : all) {
        if (each.path == desk.selection()) notes.selected = each.at;
        if (each.path == each.cell_path) notes.berths.push_back(each.at);
        if (desk.flag_on(each.path)) notes.at_fault |= grid::CellSet(each.at);
    }
    return notes;
}

void GridStage::draw(Desk& desk, const Sketch& sketch) {
    draw_tools(desk);
    const Easel easel = Easel::set_up();
    const game::IsoProjection view = grid_view(sketch.state.board, easel.area);
    const Occupants all = occupants_of(desk, sketch.scenario.setup);
    const auto cell = view.cell_at(easel.pointer);
    if (!easel.is_held) dragged_.clear();
    if (!cell || (!easel.is_held && !easel.is_right_held)) stroke_end_.reset();

    if (cell && easel.dropped_unit) {
        desk.unit = *easel.dropped_unit;
        brush_.place(desk, cell_value(*cell));
    } else if (cell) {
        switch (tool_) {
            case Tool::select: select_or_drag(desk, easel, all, *cell); break;
            case Tool::terrain:
            case Tool::area: paint(desk, easel, *cell); break;
            case Tool::piece: place(desk, easel, occupant_at(desk, all, *cell), *cell); break;
            case Tool::intent: aim(desk, easel, sketch, *cell); break;
        }
    } else if (easel.is_pressed) {
        desk.select(desk.board());
    }

    sketch.state.board.for_each_cell([&](Cell each) {
        desk.widgets.name(formats::place_text(each), Rect::around(view.to_screen(each), 8, 8));
    });
    GridNotes notes = notes_on(desk, all);
    notes.pointed = cell;
    desk.widgets.gui().paint(
        [&sketch, notes, area = easel.area, clock = desk.clock](ui::Canvas& canvas) {
            paint_grid(canvas, area, sketch, notes, clock);
        });
    draw_hint(grid_hints[static_cast<std::size_t>(tool_)], cell ? formats::place_text(*cell) : "");
}

}  // namespace sortie::editor
