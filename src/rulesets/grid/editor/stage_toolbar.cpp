#include "editor/model/labels.hpp"
#include "editor/model/outline.hpp"
#include "editor/pictures.hpp"
#include "rulesets/grid/editor/model/cell_clips.hpp"
#include "rulesets/grid/editor/stage.hpp"
#include "view/landscape.hpp"

// The line of tools over a grid board, and the hint below it.

namespace sortie::editor {
namespace {

/// Water and chasms are drawn without pictures, so they have icons.
std::string swatch_of(const EditorContext& context, const Landscape& land,
                      const std::string& ground) {
    const auto terrain = find_keyword<grid::Terrain>(ground);
    if (!terrain) return entry_picture(context, {"tiles", ground});
    if (terrain == grid::Terrain::water) return "icons/flood";
    if (terrain == grid::Terrain::chasm) return "icons/fall";
    return land.tile(terrain == grid::Terrain::crag ? ground : ground + "-1");
}

}  // namespace

void GridStage::draw_ground_options(EditorContext& context, const grid::Setup& setup) {
    constexpr float side = row_height + 2;
    const std::vector<std::string> names = model::ground_names(context.project.root());
    const auto picture = [&, land = landscape_named(setup.art)](const std::string& ground) {
        return swatch_of(context, land, ground);
    };
    if (ImGui::GetContentRegionAvail().x < side * static_cast<float>(names.size())) {
        terrain_ =
            context.widgets.pick("ground", terrain_, names, 150, {picture}).value_or(terrain_);
        return;
    }
    for (const std::string& name : names) {
        const std::string title = capitalised(name);
        const Colour tint = name == "water" ? palette::friendly : palette::white;
        if (context.widgets.tile({title, title, title, picture(name), tint, name == terrain_},
                                 {side, row_height}))
            terrain_ = name;
        ImGui::SameLine(0, 0);
    }
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x - 1, 1.0F), row_height});
    if (item_area().width > 60)
        text_in(item_area().inset(8), capitalised(terrain_), palette::muted);
}

void GridStage::draw_area_options(EditorContext& context) {
    const std::vector<std::string> keys = model::area_keys(context.project.root(), context.board());
    if (area_.empty() || !model::is_within(area_, context.board()) ||
        context.project.find(parent_path(area_)) == nullptr)
        area_ = context.board() / keys.front();
    std::vector<std::string> labels;
    labels.reserve(keys.size());
    for (const std::string& key : keys) labels.push_back(model::label_of(context.board() / key));
    const std::string shown =
        area_.size() == 3 ? model::label_of(area_) : path_text({area_.begin() + 2, area_.end()});
    const auto picked = context.widgets.pick("area", shown, labels, 150);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (picked == labels[i]) area_ = context.board() / keys[i];
    }
    ImGui::SameLine();
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x - 1, 1.0F), row_height});
    if (item_area().width > 60)
        text_in(item_area(), capitalised(form_at(context.project.root(), area_)->help),
                palette::muted, Face::caption);
}

void GridStage::draw_tools(EditorContext& context, const grid::Setup& setup) {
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
    if (tool_ != Tool::select) clip_.reset();
    if (!is_painting()) {
        if (tool_ == Tool::piece) brush_.draw_options(context);
        return draw_board_name(context);
    }
    tool_button(context, stroke_, Stroke::brush, "pencil", "Freehand");
    tool_button(context, stroke_, Stroke::rectangle, "box", "Rectangle");
    tool_button(context, stroke_, Stroke::fill, "bucket", "Fill");
    options_gap();
    tool_ == Tool::terrain ? draw_ground_options(context, setup) : draw_area_options(context);
}

std::string_view GridStage::hint() const {
    constexpr auto of_strokes = keyword_list("Drag to paint. The right button erases.",
                                             "Drag from corner to corner. The right button erases.",
                                             "Click to fill the cells that are joined to this one "
                                             "and like it. The right button erases.");
    if (is_painting()) return of_strokes[static_cast<std::size_t>(stroke_)];
    if (tool_ == Tool::piece)
        return "Click a cell to place the unit. The right button removes a piece.";
    if (tool_ == Tool::intent)
        return "Click an enemy, and then the cell that it attacks. The right button takes its "
               "intent away.";
    if (clip_) return "Click to paste. Esc or the right button cancels.";
    if (block_) return "Ctrl+C copies these cells, Ctrl+X cuts them and Del clears them.";
    return "Click or drag a piece, drag across cells to select them, or drag a unit here from the "
           "list.";
}

}  // namespace sortie::editor
