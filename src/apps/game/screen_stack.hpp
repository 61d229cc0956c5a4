#pragma once

#include <memory>
#include <vector>

#include "view/screen.hpp"

namespace sortie {

/// The open screens, of which the last has the input, and the wipe from one to the next.
class ScreenStack {
public:
    // A screen asks for these while it runs, so they wait for `settle`.
    void show(std::unique_ptr<Screen> screen) { changes_.push_back({std::move(screen), true}); }
    void push(std::unique_ptr<Screen> screen) { changes_.push_back({std::move(screen)}); }
    void pop() { changes_.emplace_back(); }

    /// Makes the changes, and lays every screen out. True if another has come to the top.
    bool settle(ui::Vec2 size);
    void advance(float seconds);
    void draw(ui::Canvas& canvas, ui::Vec2 size) const;

    void skip_wipe() { wiped_ = 1; }
    /// The screen that the others were opened from.
    const Screen& first() const { return *screens_.front(); }

    Screen& top() const { return *screens_.back(); }
    bool is_busy() const { return wiped_ < 1 || top().is_busy(); }

private:
    struct Change {
        std::unique_ptr<Screen> screen;  ///< Null to pop one.
        bool clears = false;
    };

    /// The index of the lowest screen that can be seen.
    std::size_t base() const;

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<Change> changes_;
    float wiped_ = 1;
};

}  // namespace sortie
