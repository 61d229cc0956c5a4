#include "apps/game/screen_stack.hpp"

#include <utility>

#include "ui/tween.hpp"

namespace sortie {
namespace {

constexpr float wipe_seconds = 0.38F;

/// A slanted shutter that leaves to the right, the way that the convoy drives.
void draw_wipe(ui::Canvas& canvas, ui::Vec2 size, float progress) {
    const float slant = size.y * 0.3F;
    const float edge = -slant + (size.x + 2 * slant + 60) * ui::ease_in_out(progress);
    const auto band = [&](float from, float to, ui::Colour colour) {
        fill(canvas, {{from, -2}, {to, -2}, {to - slant, size.y + 2}, {from - slant, size.y + 2}},
             colour);
    };
    band(edge - 60, edge, ui::palette::ink.faded(0.5F));
    band(edge, edge + size.x + 3 * slant, ui::palette::ink);
    band(edge - 3, edge + 1, ui::palette::amber.faded(0.8F));
}

}  // namespace

std::size_t ScreenStack::base() const {
    std::size_t index = screens_.size() - 1;
    while (index > 0 && screens_[index]->is_overlay()) --index;
    return index;
}

bool ScreenStack::settle(ui::Vec2 size) {
    const bool has_changed = !changes_.empty();
    for (Change& change : std::exchange(changes_, {})) {
        const Screen& concerned = change.screen ? *change.screen : top();
        if (!concerned.is_overlay() && !screens_.empty() && !ui::look().reduced_motion) wiped_ = 0;
        if (change.clears) screens_.clear();
        if (change.screen) {
            screens_.push_back(std::move(change.screen));
        } else if (screens_.size() > 1) {
            screens_.pop_back();
        }
    }
    for (std::size_t i = base(); i < screens_.size(); ++i) screens_[i]->lay_out(size);
    return has_changed;
}

void ScreenStack::advance(float seconds) {
    wiped_ += seconds / wipe_seconds;
    top().advance(seconds);
}

void ScreenStack::draw(ui::Canvas& canvas, ui::Vec2 size) const {
    for (std::size_t i = base(); i < screens_.size(); ++i) screens_[i]->draw(canvas);
    top().draw_focus(canvas);
    if (wiped_ < 1) draw_wipe(canvas, size, wiped_);
}

}  // namespace sortie
