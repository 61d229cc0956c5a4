#pragma once

#include <string>
#include <vector>

#include "editor/editor_context.hpp"

namespace sortie::editor {

/// What the piece tool places: the chosen unit, on a side.
class PieceBrush {
public:
    /// A side that stands for the board's reinforcements.
    static constexpr const char* arriving = "arrives";

    /// The first side is the player's, and the second the enemy's.
    explicit PieceBrush(std::vector<std::string> sides)
        : sides_(std::move(sides)), side_(sides_[1]) {}

    void draw_options(EditorContext& context);
    /// Adds a piece to the open board.
    void place(EditorContext& context, const Node& at);

private:
    /// A unit goes on the side that the pack first has it on, or else on one that the board lacks.
    void follow_unit(EditorContext& context);

    std::vector<std::string> sides_;
    std::string side_;
    std::string unit_;
};

}  // namespace sortie::editor
