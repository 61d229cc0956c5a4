#pragma once

#include "editor/piece_brush.hpp"
#include "editor/ruleset_editor.hpp"
#include "editor/viewport.hpp"
#include "rulesets/gridless/editor/model/handles.hpp"
#include "rulesets/gridless/editor/picture.hpp"
#include "view/battle/camera.hpp"

namespace sortie::editor {

/// The tools for an arena.
class ArenaStage final : public LayoutTools<gridless::Rules> {
public:
    std::optional<Layout> layout_of(const PackReading& reading,
                                    const KeyPath& board) const override {
        return model::gridless_layout(reading, board);
    }
    void draw_board(EditorContext& context, const Layout& layout) override;
    void put_tool_down() override;
    bool take_clip(const Node& clip) override;

private:
    enum class Tool : std::uint8_t { select, piece, objective, box, circle, polygon };
    /// What one frame's tools work on.
    struct Scene {
        const Viewport& viewport;
        gridless::ArenaProjection view;
        std::vector<model::ArenaPart> parts;
        std::vector<ui::Path> outlines = {};  ///< Of the parts, on the screen.
        std::vector<model::Handle> handles = {};
        gridless::Point pointed = {};  ///< In the arena, and not snapped.
    };
    struct Drag {
        KeyPath part;
        std::optional<model::Handle> handle;
        gridless::Point grip;  ///< From the pointer to what it moves.
    };

    gridless::Length step() const;
    void draw_tools(EditorContext& context);
    Scene build_scene(const EditorContext& context, const Viewport& viewport, const Layout& layout);
    void begin_drag(EditorContext& context, const Scene& scene);
    void drag(EditorContext& context, const Scene& scene) const;
    void draw_out_shape(EditorContext& context, const Scene& scene);
    void add_corner(EditorContext& context, const Scene& scene);
    void use_tool(EditorContext& context, const Scene& scene);
    /// Returns the arena as it would be after a click.
    const Layout& hold_clip(EditorContext& context, const Scene& scene, const Layout& layout);
    gridless::Shape shape_in_hand(gridless::Point to) const;
    ArenaNotes notes_on(const EditorContext& context, const Scene& scene) const;

    Tool tool_ = Tool::select;
    std::string kind_ = "wall";
    std::string snap_ = "0.5";
    PieceBrush brush_{{"blue", "red", "neutral"}};
    Camera camera_;
    KeyPath board_;
    std::optional<Drag> drag_;
    std::optional<Node> clip_;
    std::vector<gridless::Point> corners_;  ///< Of the shape that is being drawn.
};

}  // namespace sortie::editor
