#include "game/run/menu_screen.hpp"

#include <fmt/core.h>

#include "game/backdrop.hpp"
#include "game/battle/hud.hpp"
#include "game/grid/figure.hpp"
#include "game/grid/landscape.hpp"

namespace sortie::game {

using namespace ui;

void MenuScreen::handle(const platform::Input& input) {
    if (const auto* moved = std::get_if<platform::PointerMoved>(&input)) pointer_ = moved->at;
    const auto* click = std::get_if<platform::Clicked>(&input);
    if (!opened_under_) opened_under_ = pointer_;
    // The second half of a double click was meant for the screen before, and a choice is final.
    if (click != nullptr && clock_ < 0.5F && (click->at - *opened_under_).length() < 4) return;
    const auto* press = std::get_if<platform::KeyPressed>(&input);
    for (const Control& control : controls()) {
        const bool is_pressed = click != nullptr ? control.button.is_under(click->at)
                                                 : press != nullptr && press->key == control.key &&
                                                       control.button.enabled;
        // What it does may end the run that this screen shows, so nothing else is touched.
        if (is_pressed) return control.press();
    }
}

void MenuScreen::lay_out(Vec2 size) {
    layout_.size = size;
    buttons_.clear();
    for (const Control& control : controls()) {
        if (!control.button.text.empty()) buttons_.push_back(control.button);
    }
}

void MenuScreen::draw(Canvas& canvas) const {
    draw_content(canvas);
    for (const Button& button : buttons_) ui::draw(canvas, button, pointer_);
}

MenuScreen::Control MenuScreen::hotspot(const Rect& area, std::size_t index,
                                        std::function<void()> press) {
    return {
        {area, "", "", ""}, index < 9 ? static_cast<char>('1' + index) : '\0', std::move(press)};
}

MenuScreen::Control MenuScreen::title_button() const {
    return {{layout_.title(), "Title", "home", ""}, 0, [&host = host_] { host.open_title(); }};
}

Colour MenuScreen::border(const Rect& area, bool is_chosen, bool is_enabled) const {
    if (is_chosen) return palette::amber;
    return is_enabled && area.contains(pointer_) ? palette::cream.faded(0.7F)
                                                 : palette::rule.faded(0.6F);
}

void RunScreen::take(const run::Action& action) {
    const run::Stage before = journey().stage;
    if (run_.act(action)) return;
    host().keep_run();
    if (journey().stage != before) host().show_run();
}

void RunScreen::draw_frame(Canvas& canvas) const {
    draw_backdrop(canvas, layout().size, landscape_named(region().art).light);
    draw_top_bar(canvas, {layout().size},
                 {region().title(),
                  fmt::format("Region {} of {}. {}, {}, seed {}.", journey().region + 1,
                              journey().maps.size(), world()[journey().squad].title(),
                              world()[journey().difficulty].title(), journey().seed),
                  ""});
    Vec2 at{layout().size.x / 2 - 70, 28};
    icon(canvas, "scrap", at, 24, palette::amber);
    at.x += 20 + label(canvas, std::to_string(journey().scrap), at + Vec2{20, 0},
                       {type::heading, palette::amber});
    at.x += 50 + label(canvas, "scrap", at + Vec2{6, 2}, {type::caption, palette::muted});
    for (std::size_t i = 0; i < journey().cargo.size(); ++i) {
        const UnitId unit = world().terms().cargo[i];
        const int hp = journey().cargo[i];
        canvas.image(art_of(world().content, unit, grid::Side::neutral), Rect::around(at, 46, 46),
                     {hp > 0 ? palette::white : palette::rule});
        at.x = hp_bar(canvas, {hp, world()[unit].hp, 0, palette::amber}, at + Vec2{20, 2}, 0, 34)
                   .right() +
               26;
    }
}

}  // namespace sortie::game
