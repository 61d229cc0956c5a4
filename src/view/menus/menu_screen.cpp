#include "view/menus/menu_screen.hpp"

#include "base/translation.hpp"
#include "ui/focus.hpp"
#include "ui/tween.hpp"
#include "view/landscape.hpp"

namespace sortie {

using namespace ui;

std::optional<std::size_t> MenuScreen::pointed() const {
    for (std::size_t i = controls_.size(); i-- > 0;) {
        if (controls_[i].button.area.contains(pointer_)) return i;
    }
    return std::nullopt;
}

void MenuScreen::lay_out(Vec2 size) {
    const std::size_t focus = size != frame_.size ? pointed().value_or(SIZE_MAX) : SIZE_MAX;
    frame_.size = size;
    controls_ = controls();
    for (Control& control : controls_) {
        if (control.shortcut) control.button.key = host_.prompts().cap(*control.shortcut);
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
    if (!host_.prompts().has_mouse()) pointer_ = area.centre();
}

void MenuScreen::handle(const Input& input) {
    // The direction that takes over from the mouse shows where the focus is, and no more.
    if (std::exchange(is_focus_new_, false) && way_of(input)) return;
    if (const auto* moved = std::get_if<platform::PointerMoved>(&input)) return point_at(moved->at);
    if (const auto* clicked = std::get_if<platform::Clicked>(&input)) return click(clicked->at);
    if (std::holds_alternative<platform::ClickEnded>(input)) return dragged_.reset();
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
    if (!next) return;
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
    if (index && controls_[*index].drag) return controls_[*index].drag(finger.to.x);
    pointer_ = finger.to;
}

void MenuScreen::press(const Control& control) {
    if (!control.button.enabled) {
        host_.play(Sound::refuse);
        if (!control.objection.empty()) host_.notify(control.objection);
    } else if (control.press) {
        host_.play(control.shortcut == Command::back ? Sound::back : Sound::select);
        control.press();
    }
}

void MenuScreen::draw(Canvas& canvas) const {
    draw_content(canvas);
    for (const Control& control : controls_) {
        if (control.is_drawn) ui::draw(canvas, control.button, pointer_);
    }
}

void MenuScreen::draw_page(Canvas& canvas, const Heading& heading) const {
    draw_title_backdrop(canvas, frame_.size, palette::haze, clock());
    draw_top_bar(canvas, frame_.size, heading);
}

void MenuScreen::draw_focus(Canvas& canvas) const {
    if (const auto index = pointed(); index && !host_.prompts().has_mouse())
        focus_ring(canvas, controls_[*index].button.area, pulse(clock(), 1.4F));
}

std::vector<Spot> MenuScreen::spots() const {
    std::vector<Spot> all;
    all.reserve(controls_.size());
    for (const Control& control : controls_)
        all.push_back({control.button.text, control.button.area, control.adjust != nullptr});
    return all;
}

MenuScreen::Control MenuScreen::hotspot(std::string name, const Rect& area, Callback press,
                                        std::size_t index) {
    Control control{{area, std::move(name)}, std::move(press)};
    control.digit = index < 9 ? static_cast<char>('1' + index) : '\0';
    return control;
}

MenuScreen::Control MenuScreen::back_button(Callback press) const {
    return button({frame_.corner(), tr("Back"), "undo"}, std::move(press), Command::back);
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
