#pragma once

#include <string_view>
#include <vector>

#include "ui/theme.hpp"

namespace sortie {

/// The least width and height of all that can be pressed in a compact layout.
constexpr float touch_size = 44;

/// What every layout starts from. A window is wide, with at least 1280x720 units, or else compact.
/// A compact one is upright with at least 360x640, or sideways with at least 640x360, and each of
/// its units is at least one of a browser's pixels.
struct Frame {
    ui::Vec2 size;
    float scroll = 0;       ///< How far a compact page has been scrolled down.
    bool has_foot = false;  ///< Whether that page leaves room for the `foot`.
    bool has_bar = true;    ///< And for the top bar.

    bool is_compact() const { return size.x < 1'200 || size.y < 700; }
    bool is_upright() const { return is_compact() && size.y > size.x; }

    /// In a wide window, all but the top bar keeps to a frame in the middle.
    ui::Rect in_frame(ui::Rect area) const {
        return area.moved((size - ui::Vec2{1280, 720}) * 0.5F);
    }

    /// One of `count` equal parts of the area, side by side.
    static ui::Rect column(ui::Rect area, std::size_t index, std::size_t count, float gap = 12) {
        const float pitch = (area.width + gap) / static_cast<float>(count);
        return {area.x + pitch * static_cast<float>(index), area.y, pitch - gap, area.height};
    }
    /// The same, from the top down.
    static ui::Rect row(ui::Rect area, std::size_t index, std::size_t count, float gap = 12) {
        const float pitch = (area.height + gap) / static_cast<float>(count);
        return {area.x, area.y + pitch * static_cast<float>(index), area.width, pitch - gap};
    }

    float bar_height() const { return is_compact() ? touch_size + 8 : 56; }
    /// In the top bar, counted from the right. A compact one has room for its icon alone.
    ui::Rect corner(std::size_t index = 0) const {
        const float width = is_compact() ? touch_size : ui::grown(136);
        const float right = size.x - (is_compact() ? 4.0F : 12.0F) -
                            (width + (is_compact() ? 4.0F : 8.0F)) * static_cast<float>(index);
        return {right - width, is_compact() ? 4.0F : 9.0F, width, is_compact() ? touch_size : 36};
    }
    ui::Rect go_on() const { return in_frame({1268 - ui::grown(232), 657, ui::grown(232), 48}); }

    // These are for a compact window, where a menu is a page that scrolls under the top bar.
    /// A row for buttons that stays at the bottom.
    ui::Rect foot() const { return {8, size.y - touch_size - 9, size.x - 16, touch_size}; }
    /// The part of the window through which the page is seen.
    ui::Rect view() const {
        const float top = has_bar ? bar_height() : 0;
        return {0, top, size.x, (has_foot ? foot().y - 6 : size.y) - top};
    }
    /// Where the page starts. It has no height, as it goes on for as long as it needs.
    ui::Rect page() const { return {8, view().y + 8 - scroll, size.x - 16, 0}; }
};

/// About what a paragraph needs, and seldom less, for a layout that has no canvas to measure with.
float rough_height(std::string_view text, ui::Font font, float width);

/// Lays things out down a page, each under the last.
class Flow {
public:
    static constexpr float gap = 8;

    explicit Flow(const ui::Rect& start) : next_(start) {}

    ui::Rect take(float height) {
        const ui::Rect area{next_.x, next_.y, next_.width, height};
        next_.y += height + gap;
        return area;
    }
    ui::Rect take(std::string_view text, ui::Font font) {
        return text.empty() ? next_ : take(rough_height(text, font, next_.width));
    }
    /// Where the next thing would start.
    const ui::Rect& rest() const { return next_; }
    /// In as many columns as leave each thing that wide.
    std::vector<ui::Rect> take(std::size_t count, float least_width, float height) {
        const auto fit = static_cast<std::size_t>((next_.width + gap) / (least_width + gap));
        const std::size_t columns = std::max<std::size_t>(std::min(fit, count), 1);
        std::vector<ui::Rect> areas;
        ui::Rect line;
        for (std::size_t i = 0; i < count; ++i) {
            if (i % columns == 0) line = take(height);
            areas.push_back(Frame::column(line, i % columns, columns, gap));
        }
        return areas;
    }

private:
    ui::Rect next_;
};

}  // namespace sortie
