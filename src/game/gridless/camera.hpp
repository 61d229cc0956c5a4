#pragma once

#include "game/gridless/projection.hpp"

namespace sortie::game {

/// Which part of an arena is in view. Each call takes the view in which the whole of it fits.
class Camera {
public:
    ArenaProjection view(const ArenaProjection& whole) const;

    bool can_zoom(const ArenaProjection& whole, int steps) const;
    /// What is at `about` on the screen stays there, as far as it can.
    void zoom(const ArenaProjection& whole, int steps, ui::Vec2 about);
    /// Drags the arena across the screen.
    void pan(const ArenaProjection& whole, ui::Vec2 by);
    /// Pans no more than it takes to bring a point well into view.
    void reveal(const ArenaProjection& whole, ui::Vec2 metres);

private:
    int level_ = 0;
    ui::Vec2 centre_;
};

}  // namespace sortie::game
