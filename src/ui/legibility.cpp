#include "ui/legibility.hpp"

namespace sortie::ui {
namespace {

using platform::Mark;

/// A line's box is a little taller than its ink.
Rect ink_of(const Mark& text) { return text.area.inset(1); }

/// `earlier` is what was drawn before it on its layer.
void check_text(const Mark& text, std::span<const Mark> earlier, std::vector<std::string>& faults) {
    const Mark* holder = nullptr;
    for (const Mark& other : earlier) {
        if (other.kind == Mark::Kind::box && other.area.contains(text.area.centre()))
            holder = &other;
        // An outline draws one text several times.
        const bool is_outline =
            other.text == text.text && (other.area.centre() - text.area.centre()).length() < 5;
        if (other.kind == Mark::Kind::text && !is_outline && ink_of(other).overlaps(ink_of(text)))
            faults.push_back("'" + text.text + "' overlaps '" + other.text + "'");
    }
    if (holder != nullptr && !holder->area.holds(ink_of(text)))
        faults.push_back("'" + text.text + "' leaves its box");
}

void check_box(const Mark& box, std::span<const Mark> earlier, std::vector<std::string>& faults) {
    for (const Mark& other : earlier) {
        if (other.kind == Mark::Kind::text && box.area.overlaps(ink_of(other)))
            faults.push_back("'" + other.text + "' is under a box");
    }
}

}  // namespace

std::vector<std::string> text_faults(std::span<const Mark> marks, Vec2 window) {
    std::vector<std::string> faults;
    std::size_t layer = 0;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const Mark& mark = marks[i];
        const auto earlier = marks.subspan(layer, i - layer);
        switch (mark.kind) {
            case Mark::Kind::layer: layer = i; break;
            case Mark::Kind::box: check_box(mark, earlier, faults); break;
            case Mark::Kind::cut_text: faults.push_back("'" + mark.text + "' is cut short"); break;
            case Mark::Kind::text:
                if (!Rect{0, 0, window.x, window.y}.holds(ink_of(mark)))
                    faults.push_back("'" + mark.text + "' leaves the window");
                check_text(mark, earlier, faults);
        }
    }
    return faults;
}

}  // namespace sortie::ui
