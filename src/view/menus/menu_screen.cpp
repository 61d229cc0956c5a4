#include "view/menus/menu_screen.hpp"

#include "base/translation.hpp"
#include "ui/focus.hpp"
#include "ui/tween.hpp"
#include "view/landscape.hpp"

namespace sortie {

using namespace ui;

std::optional<std::size_t> MenuScreen::pointed() const {
    for (std::size_t i = controls_.size(); i-- > 0;) {
        if (controls_[i].button.area.contains(pointer_) &&
            (!scrolls(controls_[i]) || frame_.view().contains(pointer_)))
            return i;
    }
    return std::nullopt;
}

bool MenuScreen::scrolls(const Control& control) const {
    return frame_.is_compact() && !is_overlay() && !control.is_pinned;
}

void MenuScreen::scroll_by(float distance) {
    float bottom = page_bottom();
    for (const Control& control : controls_) {
        if (scrolls(control)) bottom = std::max(bottom, control.button.area.bottom());
    }
    most_scroll_ =
        is_compact() ? std::max(frame_.scroll + bottom + 10 - frame_.view().bottom(), 0.0F) : 0;
    const float scroll = std::clamp(frame_.scroll + distance, 0.0F, most_scroll_);
    if (std::abs(scroll - frame_.scroll) < 0.01F) return;
    frame_.scroll = scroll;
    controls_ = controls();
}

void MenuScreen::scroll_to(float distance) {
    if (!is_compact()) return;
    frame_.scroll = std::max(distance, 0.0F);
    pointer_ = platform::nowhere;
}

void MenuScreen::lay_out(Vec2 size) {
    const std::size_t focus = size != frame_.size ? pointed().value_or(SIZE_MAX) : SIZE_MAX;
    frame_.size = size;
    frame_.has_foot = has_foot();
    frame_.has_bar = has_bar();
    controls_ = controls();
    scroll_by(0);  // The page may have become shorter.
    for (Control& control : controls_) {
        if (control.shortcut && !frame_.is_compact())
            control.button.key = host_.prompts().cap(*control.shortcut);
    }
    if (focus < controls_.size()) focus_on(controls_[focus].button.area);
    const bool had_mouse = std::exchange(has_mouse_, host_.prompts().has_mouse());
    if (had_mouse && !has_mouse_ && !pointed()) is_focus_new_ = true;
    keep_focus();
}

/// Keys and pads always have something to press.
void MenuScreen::keep_focus() {
    if (host_.prompts().has_mouse() || pointed() || controls_.empty()) return;
    auto first = std::find_if(controls_.begin(), controls_.end(),
                              [](const Control& control) { return control.takes_focus; });
    if (first == controls_.end())
        first = std::find_if(controls_.begin(), controls_.end(),
                             [](const Control& control) { return control.button.primary; });
    focus_on((first != controls_.end() ? *first : controls_.front()).button.area);
}

void MenuScreen::focus_on(const Rect& area) {
    if (host_.prompts().has_mouse()) return;
    const Rect wanted = area;  // It may be a control's, which scrolling replaces.
    const float before = frame_.scroll;
    const auto is_on_page = [&](const Control& each) {
        return scrolls(each) && each.button.area.centre() == wanted.centre();
    };
    if (std::any_of(controls_.begin(), controls_.end(), is_on_page))
        scroll_by(wanted.y - wanted.kept_in(frame_.view().inset(8)).y);
    pointer_ = wanted.centre() - Vec2{0, frame_.scroll - before};
}

void MenuScreen::handle(const Input& input) {
    // The direction that takes over from the mouse shows where the focus is, and no more.
    if (std::exchange(is_focus_new_, false) && way_of(input)) return;
    if (const auto* moved = std::get_if<platform::PointerMoved>(&input)) return point_at(moved->at);
    if (const auto* clicked = std::get_if<platform::Clicked>(&input)) return click(clicked->at);
    if (std::holds_alternative<platform::ClickEnded>(input)) return dragged_.reset();
    if (const auto* wheel = std::get_if<platform::Scrolled>(&input))
        return scroll_by(static_cast<float>(wheel->rows) * touch_size);
    if (const auto way = way_of(input)) return step(*way);
    if (is(input, Command::confirm)) {
        if (const auto index = pointed()) press(controls_[*index]);
        return;
    }
    const auto* typed = std::get_if<Typed>(&input);
    for (const Control& control : controls_) {
        // What it does may end the run that this screen shows, so nothing else is touched.
        if (typed != nullptr ? typed->key == control.digit
                             : control.shortcut && is(input, *control.shortcut))
            return press(control);
    }
}

void MenuScreen::point_at(Vec2 at) {
    const auto before = pointed();
    pointer_ = at;
    if (dragged_ && *dragged_ < controls_.size() && at != platform::nowhere) {
        controls_[*dragged_].drag(at.x);
    } else if (age_ > 0 && pointed() && pointed() != before) {
        host_.play(Sound::tick);
    }
}

void MenuScreen::step(Vec2 way) {
    const auto index = pointed();
    if (!index) return;
    if (way.x != 0 && controls_[*index].adjust) {
        controls_[*index].adjust(way.x > 0 ? 1 : -1);
        return host_.play(Sound::tick);
    }
    std::vector<Rect> areas;
    areas.reserve(controls_.size());
    for (const Control& control : controls_) areas.push_back(control.button.area);
    const auto next = neighbour(areas, *index, way);
    if (!next) return scroll_by(scrolls(controls_[*index]) ? 0 : way.y * touch_size);
    focus_on(areas[*next]);
    host_.play(Sound::tick);
}

void MenuScreen::click(Vec2 at) {
    pointer_ = at;
    const auto index = pointed();
    if (!index) return;
    if (!controls_[*index].drag) return press(controls_[*index]);
    dragged_ = index;
    controls_[*index].drag(at.x);
}

void MenuScreen::tap(Vec2 at) {
    const auto before = pointed();
    handle(platform::PointerMoved{at});
    const auto index = pointed();
    if (index && index != before && controls_[*index].takes_two_taps) return;
    handle(platform::Clicked{at});
    dragged_.reset();
}

void MenuScreen::swipe(const platform::Swiped& finger) {
    pointer_ = finger.start;
    const auto index = pointed();
    const Vec2 way = finger.to - finger.start;
    const bool is_scrolling = frame_.is_compact() && std::abs(way.y) > std::abs(way.x);
    if (index && controls_[*index].drag && !is_scrolling)
        return controls_[*index].drag(finger.to.x);
    pointer_ = is_scrolling ? platform::nowhere : finger.to;
    scroll_by(finger.from.y - finger.to.y);
}

void MenuScreen::press(const Control& control) {
    if (!control.button.enabled) {
        host_.play(Sound::refuse);
        if (!control.objection.empty()) host_.notify(control.objection);
    } else if (control.press) {
        host_.play(control.shortcut == Command::back ? Sound::back : Sound::select);
        const Callback action = control.press;  // It may scroll, which replaces the controls.
        action();
    }
}

void MenuScreen::draw(Canvas& canvas) const {
    draw_content(canvas);
    for (const Control& control : controls_) {
        canvas.scroll_in(scrolls(control) ? std::optional(frame_.view()) : std::nullopt);
        if (control.is_drawn) ui::draw(canvas, control.button, pointer_);
    }
    canvas.scroll_in(std::nullopt);
    if (most_scroll_ > 0) draw_scroll_bar(canvas);
}

void MenuScreen::draw_scroll_bar(Canvas& canvas) const {
    const Rect track = frame_.view().inset(3);
    const float scale = track.height / (track.height + most_scroll_);
    const Rect thumb{track.right() - 3, track.y + frame_.scroll * scale, 3, track.height * scale};
    fill(canvas, platform::rounded(thumb, 1.5F), palette::cream.faded(0.45F));
}

void MenuScreen::begin_page(Canvas& canvas) const {
    if (!is_compact()) return;
    const Rect foot{-1, frame_.view().bottom(), frame_.size.x + 2, frame_.bar_height() + 10};
    if (frame_.has_foot) fill(canvas, platform::rounded(foot, 0), palette::ink.faded(0.94F));
    canvas.scroll_in(frame_.view());
}

void MenuScreen::draw_intro(Canvas& canvas, std::string_view text) const {
    if (!is_compact()) return;
    middle_paragraph(canvas, text, Flow(frame_.page()).take(text, type::body),
                     {type::body, palette::cream, Align::centre});
}

Flow MenuScreen::below_intro(std::string_view text) const {
    Flow flow(frame_.page());
    flow.take(text, type::body);
    return flow;
}

void MenuScreen::middle_paragraph(Canvas& canvas, std::string_view text, const Rect& area,
                                  const TextStyle& style) {
    const float height = std::min(area.height, height_of(canvas, text, style.font, area.width));
    paragraph(canvas, text, Rect::around(area.centre(), area.width, height), style);
}

Prompt MenuScreen::digit_cap(std::size_t index) const {
    return is_compact() ? Prompt{} : host_.prompts().digit_cap(index);
}

void MenuScreen::draw_page(Canvas& canvas, const Heading& heading) const {
    draw_title_backdrop(canvas, frame_.size, palette::haze, clock());
    draw_top_bar(canvas, frame_.size, heading);
    begin_page(canvas);
}

void MenuScreen::draw_focus(Canvas& canvas) const {
    if (const auto index = pointed(); index && !host_.prompts().has_mouse())
        focus_ring(canvas, controls_[*index].button.area, pulse(clock(), 1.4F));
}

std::vector<Spot> MenuScreen::spots() const {
    std::vector<Spot> all;
    all.reserve(controls_.size());
    for (const Control& control : controls_)
        all.push_back({control.button.text, control.button.area, control.adjust != nullptr,
                       scrolls(control) && !frame_.view().contains(control.button.area.centre())});
    return all;
}

MenuScreen::Control MenuScreen::hotspot(std::string name, const Rect& area, Callback press,
                                        std::size_t index) {
    Control control{{area, std::move(name)}, std::move(press)};
    control.digit = index < 9 ? static_cast<char>('1' + index) : '\0';
    return control;
}

MenuScreen::Control MenuScreen::back_button(Callback press) const {
    return pinned(button({frame_.corner(), tr("Back"), "undo"}, std::move(press), Command::back));
}

float MenuScreen::presence() const {
    return look().reduced_motion ? 1 : ease_out(stretch(age_, 0, 0.25F));
}

Colour MenuScreen::border(const Rect& area, bool is_chosen, bool is_enabled) const {
    if (is_chosen) return palette::amber;
    return is_enabled && area.contains(pointer_) ? palette::cream.faded(0.7F)
                                                 : palette::rule.faded(0.6F);
}

}  // namespace sortie
