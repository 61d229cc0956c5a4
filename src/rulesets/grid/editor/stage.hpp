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
    void put_tool_down() override;
    bool take_clip(const Node& clip) override;
    void mark_all(EditorContext& context) override;
    std::optional<Node> copy_marked(const EditorContext& context) const override;
    bool clear_marked(EditorContext& context) override;

private:
    enum class Tool : std::uint8_t { select, terrain, area, piece, intent };
    /// How terrain and areas are painted.
    enum class Stroke : std::uint8_t { brush, rectangle, fill };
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

    void draw_tools(EditorContext& context, const grid::Setup& setup);
    void draw_ground_options(EditorContext& context, const grid::Setup& setup);
    void draw_area_options(EditorContext& context);
    std::string_view hint() const;

    bool is_painting() const { return tool_ == Tool::terrain || tool_ == Tool::area; }
    bool has_marked(const EditorContext& context) const;
    /// Follows a drag from corner to corner, and returns whether it has just ended.
    bool drag_block(const EditorContext& context, const Viewport& viewport, grid::Cell nearest);
    void select_or_drag(EditorContext& context, const Viewport& viewport, const Occupants& all,
                        std::optional<grid::Cell> cell);
    model::Project::Edit painting(const EditorContext& context, const grid::CellSet& cells) const;
    grid::CellSet cells_to_fill(const EditorContext& context, const grid::Board& board,
                                grid::Cell from) const;
    void paint(EditorContext& context, const Viewport& viewport, const grid::Board& board,
               grid::Cell cell);
    /// These three return the board as it would be if the button were pressed, or let go, now.
    const Layout& paint_block(EditorContext& context, const Layout& layout, bool has_ended);
    const Layout& hold_clip(EditorContext& context, const Viewport& viewport, const Layout& layout,
                            std::optional<grid::Cell> cell);
    const Layout& follow_pointer(EditorContext& context, const Viewport& viewport,
                                 const Layout& layout, const grid::BoardProjection& view);
    void use_tool(EditorContext& context, const Viewport& viewport, const Layout& layout,
                  const Occupants& all, std::optional<grid::Cell> cell);
    void place(EditorContext& context, const Viewport& viewport, const Occupant* occupant,
               grid::Cell cell);
    GridNotes notes_on(const EditorContext& context, const Occupants& all) const;

    Tool tool_ = Tool::select;
    Stroke stroke_ = Stroke::brush;
    std::string terrain_ = "rock";
    KeyPath area_;
    PieceBrush brush_{{"squad", "enemy", "neutral", PieceBrush::arriving}};
    KeyPath dragged_;
    std::optional<grid::Cell> stroke_end_;
    bool erases_ = false;  ///< The last press was of the right button.
    /// The cells that are marked, or that a rectangle or a clip is about to cover.
    std::optional<model::CellBlock> block_;
    KeyPath block_board_;
    std::optional<grid::Cell> drag_start_;
    std::optional<Node> clip_;
};

}  // namespace sortie::editor
