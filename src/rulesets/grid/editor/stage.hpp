#pragma once

#include "editor/piece_brush.hpp"
#include "editor/ruleset_editor.hpp"
#include "editor/viewport.hpp"
#include "rulesets/grid/editor/picture.hpp"

namespace sortie::editor {

/// The tools for a grid board.
class GridStage final : public LayoutTools<grid::Rules> {
public:
    std::optional<Layout> layout_of(const PackReading& reading,
                                    const KeyPath& board) const override {
        return model::grid_layout(reading, board);
    }
    void draw_board(EditorContext& context, const Layout& layout) override;
    void put_tool_down() override { tool_ = Tool::select; }

private:
    enum class Tool : std::uint8_t { select, terrain, area, piece, intent };
    /// A piece, a reinforcement or a berth.
    struct Occupant {
        KeyPath path;
        KeyPath cell_path;
        grid::Cell at;
    };
    using Occupants = std::vector<Occupant>;

    static Occupants occupants_of(const EditorContext& context, const grid::Setup& setup);
    /// The selected one, if several share the cell.
    static const Occupant* occupant_at(const EditorContext& context, const Occupants& all,
                                       grid::Cell cell);

    void draw_tools(EditorContext& context);
    void draw_area_options(EditorContext& context);
    void select_or_drag(EditorContext& context, const Viewport& viewport, const Occupants& all,
                        grid::Cell cell);
    void paint(EditorContext& context, const Viewport& viewport, grid::Cell cell);
    void place(EditorContext& context, const Viewport& viewport, const Occupant* occupant,
               grid::Cell cell);
    GridNotes notes_on(const EditorContext& context, const Occupants& all) const;

    Tool tool_ = Tool::select;
    std::string terrain_ = "rock";
    KeyPath area_;
    PieceBrush brush_{{"squad", "enemy", "neutral", PieceBrush::arriving}};
    KeyPath dragged_;
    std::optional<grid::Cell> stroke_end_;
};

}  // namespace sortie::editor
