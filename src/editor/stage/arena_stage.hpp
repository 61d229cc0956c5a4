#pragma once

#include "editor/model/handles.hpp"
#include "editor/stage/arena_picture.hpp"
#include "editor/stage/piece_brush.hpp"
#include "editor/stage/viewport.hpp"
#include "game/gridless/camera.hpp"

namespace sortie::editor {

/// The tools for an arena.
class ArenaStage {
public:
    void draw(EditorContext& context, const model::Sketch<gridless::Rules>& sketch);
    void put_tool_down();

private:
    enum class Tool : std::uint8_t { select, piece, objective, box, circle, polygon };
    /// What one frame's tools work on.
    struct Scene {
        const Viewport& viewport;
        game::ArenaProjection view;
        std::vector<model::ArenaPart> parts;
        std::vector<ui::Path> outlines;  ///< Of the parts, on the screen.
        std::vector<model::Handle> handles;
        gridless::Point pointed;  ///< In the arena, and not snapped.
    };
    struct Drag {
        KeyPath part;
        std::optional<model::Handle> handle;
        gridless::Point grip;  ///< From the pointer to what it moves.
    };

    gridless::Length step() const;
    void draw_tools(EditorContext& context);
    Scene survey(const EditorContext& context, const Viewport& viewport,
                 const model::Sketch<gridless::Rules>& sketch);
    void begin_drag(EditorContext& context, const Scene& scene);
    void drag(EditorContext& context, const Scene& scene) const;
    void draw_out_shape(EditorContext& context, const Scene& scene);
    void add_corner(EditorContext& context, const Scene& scene);
    void use_tool(EditorContext& context, const Scene& scene);
    gridless::Shape shape_in_hand(gridless::Point to) const;
    ArenaNotes notes_on(const EditorContext& context, const Scene& scene) const;

    Tool tool_ = Tool::select;
    std::string kind_ = "wall";
    std::string snap_ = "0.5";
    PieceBrush brush_{{"blue", "red", "neutral"}};
    game::Camera camera_;
    KeyPath board_;
    std::optional<Drag> drag_;
    std::vector<gridless::Point> corners_;  ///< Of the shape that is being drawn.
};

}  // namespace sortie::editor
