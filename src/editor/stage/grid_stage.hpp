#pragma once

#include "editor/stage/easel.hpp"
#include "editor/stage/grid_picture.hpp"
#include "editor/stage/piece_brush.hpp"

namespace sortie::editor {

/// The tools for a grid board.
class GridStage {
public:
    using Sketch = workshop::Sketch<grid::Rules>;

    void draw(Desk& desk, const Sketch& sketch);
    void put_tool_down() { tool_ = Tool::select; }

private:
    enum class Tool : std::uint8_t { select, terrain, area, piece, intent };
    /// A piece, a reinforcement or a berth.
    struct Occupant {
        KeyPath path;
        KeyPath cell_path;
        grid::Cell at;
    };
    using Occupants = std::vector<Occupant>;

    static Occupants occupants_of(const Desk& desk, const grid::Setup& setup);
    /// The selected one, if several share the cell.
    static const Occupant* occupant_at(const Desk& desk, const Occupants& all, grid::Cell cell);

    void draw_tools(Desk& desk);
    void draw_area_options(Desk& desk);
    void select_or_drag(Desk& desk, const Easel& easel, const Occupants& all, grid::Cell cell);
    void paint(Desk& desk, const Easel& easel, grid::Cell cell);
    void place(Desk& desk, const Easel& easel, const Occupant* occupant, grid::Cell cell);
    static void aim(Desk& desk, const Easel& easel, const Sketch& sketch, grid::Cell cell);
    GridNotes notes_on(const Desk& desk, const Occupants& all) const;

    Tool tool_ = Tool::select;
    std::string terrain_ = "rock";
    KeyPath area_;
    PieceBrush brush_{{"squad", "enemy", "neutral", PieceBrush::arriving}};
    KeyPath dragged_;
    std::optional<grid::Cell> stroke_end_;
};

}  // namespace sortie::editor
