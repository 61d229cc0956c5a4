#pragma once

#include "editor/style.hpp"

namespace sortie::editor {

constexpr float gutter = 6;

/// Shares the window between the panels, as the user drags the gaps between them.
class PanelLayout {
public:
    struct Areas {
        Rect browser;
        Rect stage;
        Rect drawer;
        Rect inspector;
    };

    /// In a narrow room, the browser goes over the inspector.
    Areas share(const Rect& room);

private:
    // As they were asked for. A small window shrinks them only while it is small.
    float browser_width_ = 222;
    float inspector_width_ = 344;
    float drawer_share_ = 0.298F;
    float stacked_browser_share_ = 0.34F;
};

}  // namespace sortie::editor
