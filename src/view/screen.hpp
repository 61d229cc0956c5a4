#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "audio/music.hpp"
#include "ui/theme.hpp"
#include "view/controls.hpp"

namespace sortie {

/// Something on a screen that can be pressed or pointed at.
struct Spot {
    std::string name;
    ui::Rect area;
    bool is_slider = false;    ///< Left and right change it, and do not leave it.
    bool is_hidden = false;    ///< The page must be scrolled to it.
    bool is_on_board = false;  ///< It is a cell or a piece, and so moves with the camera.
};

/// Opens a screen again after the host's packs have been replaced, so it holds no part of them.
using Reopening = std::function<void()>;

class Screen {
public:
    virtual ~Screen() = default;

    /// Called before anything else in each frame, with the window's size in logical units.
    virtual void lay_out(ui::Vec2 size) = 0;
    virtual void draw(ui::Canvas& canvas) const = 0;

    // Only the top screen gets these.
    virtual void handle(const Input& input) = 0;
    /// By default a click, and a move of the pointer.
    virtual void tap(ui::Vec2 at) {
        handle(platform::PointerMoved{at});
        handle(platform::Clicked{at});
        handle(platform::ClickEnded{});
    }
    virtual void swipe(const platform::Swiped& finger) {
        handle(platform::PointerMoved{finger.to});
    }
    virtual void advance(float seconds) = 0;
    virtual void draw_focus(ui::Canvas& /*canvas*/) const {}

    /// Whether the screen under it is drawn too.
    virtual bool is_overlay() const { return false; }
    /// Whether it has an animation or a search to finish, and so keeps the game from resting.
    virtual bool is_busy() const = 0;
    /// Whether all that still moves is decoration, which input need not wait for.
    virtual bool is_ready() const { return !is_busy(); }
    virtual InputMode input_mode() const { return InputMode::steps; }
    /// Nothing leaves the music as it is.
    virtual std::optional<audio::Theme> theme() const { return std::nullopt; }
    /// The `art` of the place that it shows, which may have music of its own.
    virtual std::string landscape() const { return {}; }
    /// Nothing leads to the title screen.
    virtual Reopening reopening() const { return {}; }

    /// The query of a web address that leads back here, if one does.
    virtual std::string link() const { return {}; }

    // For whatever drives the game without seeing it.
    virtual std::vector<Spot> spots() const = 0;
    /// Where the mouse is, or the cursor or focus of keys and pads.
    virtual ui::Vec2 pointer() const = 0;
};

}  // namespace sortie
