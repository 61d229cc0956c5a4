#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/translation.hpp"
#include "ui/widgets.hpp"
#include "view/menus/frame.hpp"

namespace sortie {

/// Which of many things a screen shows, and the controls that turn to the others.
class Pager {
public:
    /// It opens at the page that has the thing `focus`.
    Pager(std::size_t count, std::size_t on_a_page, std::size_t focus)
        : count_(count), size_(on_a_page), page_(focus < count ? focus / on_a_page : 0) {}

    bool has_pages() const { return count_ > size_; }
    std::size_t first() const { return page_ * size_; }
    std::size_t shown() const { return std::min(size_, count_ - first()); }
    /// The last page leads round to the first.
    void turn(int step) { page_ = (page_ + (step > 0 ? 1 : pages() - 1)) % pages(); }

    /// Takes a row of a compact page for the buttons, if there are any, and returns its middle.
    ui::Vec2 place_in(Flow& flow) const {
        return (has_pages() ? flow.take(touch_size) : flow.rest()).centre();
    }
    /// Each with its step. None if there is only one page.
    std::vector<std::pair<ui::Button, int>> buttons(const Frame& frame, ui::Vec2 middle) const {
        if (!has_pages()) return {};
        const auto area = [&](float side) {
            if (frame.is_compact())
                return ui::Rect::around(middle + ui::Vec2{side * 102, 0}, 104, touch_size);
            return ui::Rect::around(middle + ui::Vec2{side * 170, 0}, 170, 34);
        };
        return {{{area(-1), tr("Previous page")}, -1}, {{area(1), tr("Next page")}, 1}};
    }
    void draw(ui::Canvas& canvas, ui::Vec2 middle) const {
        if (!has_pages()) return;
        const std::string text = tr("{page} of {pages}", {{"page", page_ + 1}, {"pages", pages()}});
        ui::draw(canvas, ui::Chip{text}, middle);
    }

private:
    std::size_t pages() const { return (count_ + size_ - 1) / size_; }

    std::size_t count_;
    std::size_t size_;
    std::size_t page_;
};

}  // namespace sortie
