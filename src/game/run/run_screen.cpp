#include "game/run/run_screen.hpp"

#include <fmt/core.h>

#include "api/link.hpp"
#include "formats/grid/summaries.hpp"
#include "game/battle/hud.hpp"
#include "game/grid/ability_demos.hpp"
#include "game/grid/figure.hpp"
#include "game/landscape.hpp"
#include "game/menus/dialog.hpp"
#include "game/own/vocabulary.hpp"
#include "game/run/cards.hpp"
#include "game/run/screens.hpp"

namespace sortie::game {

using namespace ui;

std::optional<ConvoyMenu::Tip> ConvoyMenu::tip_on(const Rect& card, const run::Vehicle& vehicle,
                                                  std::size_t slots) const {
    for (std::size_t slot = 0; slot < vehicle.abilities.size(); ++slot) {
        if (slot_area(card, slot, slots).contains(pointer()))
            return Tip{card, vehicle.unit, vehicle.abilities[slot]};
    }
    return std::nullopt;
}

void ConvoyMenu::advance(float seconds) {
    MenuScreen::advance(seconds);
    const auto tip = pointed_tip();
    const bool is_same = tip && tip_ && tip->unit == tip_->unit && tip->ability == tip_->ability;
    dwelt_ = is_same ? dwelt_ + seconds : 0;
    tip_ = tip;
    if (tip && !is_same)
        demo_.show(ability_demos_of(world().content, tip->unit, grid::Side::squad, {tip->ability}));
    if (dwelt_ >= dwell_seconds) demo_.advance(seconds);
}

void ConvoyMenu::draw_focus(Canvas& canvas) const {
    MenuScreen::draw_focus(canvas);
    if (!tip_ || dwelt_ < dwell_seconds) return;
    const std::string text = as_sentence(formats::summary(world().content, world()[tip_->ability]));
    const float width = grown(232);
    const float text_height = height_of(canvas, text, type::caption, width - 24);
    const Rect& beside = tip_->beside;
    const bool goes_right = beside.right() + width + 20 < frame().size.x;
    const Rect box = Rect{goes_right ? beside.right() + 8 : beside.x - width - 8, beside.y, width,
                          190 + text_height}
                         .kept_in(Rect{0, 0, frame().size.x, frame().size.y}.inset(10));
    canvas.mark(platform::Mark::Kind::layer);
    panel(canvas, box, palette::cream.faded(0.7F));
    demo_.draw(canvas, {box.x, box.y, width, 176}, clock());
    paragraph(canvas, text, {box.x + 12, box.y + 178, width - 24, text_height},
              {type::caption, palette::cream});
}

std::optional<audio::Theme> RunScreen::theme() const { return landscape_named(region().art).theme; }

Reopening RunScreen::reopening() const { return run_stays(host()); }

void RunScreen::pause() const {
    std::vector<DialogButton> ways{way_to_title(host())};
    if (Browser* page = host().browser())
        ways.push_back(share_button(*page, api::link_text(api::RunSeed{journey().seed})));
    host().push(pause_menu(host(), "The run is saved after every action.", ways));
}

void RunScreen::handle(const Input& input) {
    if (is(input, Command::back) && host().controls().is_held(Command::back)) return pause();
    MenuScreen::handle(input);
}

MenuScreen::Control RunScreen::menu_button() const {
    return button(
        {frame().corner(), "Menu", "menu"}, [this] { pause(); }, Command::menu);
}

void RunScreen::add_slots(std::vector<Control>& all, const Rect& card,
                          const run::Vehicle& vehicle) const {
    for (std::size_t slot = 0; slot < vehicle.abilities.size(); ++slot)
        all.push_back(
            hotspot(world()[vehicle.abilities[slot]].title(), slot_area(card, slot, slots()), {}));
}

void RunScreen::take(const run::Action& action) {
    const run::Stage before = journey().stage;
    if (run_.act(action)) return;
    host().keep_run();
    if (journey().stage != before) host().show_run();
}

void RunScreen::draw_frame(Canvas& canvas) const {
    draw_backdrop(canvas, layout().size, landscape_named(region().art), clock());
    draw_top_bar(canvas, layout().size,
                 {region().title(),
                  fmt::format("Region {} of {}. {}, {}, seed {}.", journey().region + 1,
                              journey().maps.size(), world()[journey().squad].title(),
                              world()[journey().difficulty].title(), journey().seed),
                  ""});
    Vec2 at{layout().size.x / 2 - 60, 28};
    icon(canvas, "scrap", at, 24, palette::amber);
    at.x += 20 + label(canvas, std::to_string(journey().scrap), at + Vec2{20, 0},
                       {type::heading, palette::amber});
    at.x +=
        50 + label(canvas, own_words("scrap"), at + Vec2{6, 2}, {type::caption, palette::muted});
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
