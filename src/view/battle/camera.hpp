#pragma once

#include "view/battle/framing.hpp"

namespace sortie {

/// Which part of a board is in view. Each call takes the framing in which the whole of it fits.
/// Points are on the screen, and those returned say where that point of the board is afterwards.
class Camera {
public:
    Framing view(const Framing& whole) const;
    bool is_zoomed() const { return level_ > 0; }

    /// What is at `about` stays there, as far as it can.
    platform::Vec2 zoom(const Framing& whole, int steps, platform::Vec2 about);
    /// Drags the board across the screen.
    void pan(const Framing& whole, platform::Vec2 by);
    /// Pans no more than it takes to bring the point well into view.
    platform::Vec2 reveal(const Framing& whole, platform::Vec2 point);

private:
    int level_ = 0;  ///< It zooms in steps, so that each picture is rasterised at only a few sizes.
    platform::Vec2 centre_;  ///< As shares of the board's width and height.
};

}  // namespace sortie
