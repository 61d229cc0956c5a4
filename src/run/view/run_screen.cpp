#include "run/view/run_screen.hpp"

#include <fmt/core.h>

#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/view/ability_demos.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "run/format/link.hpp"
#include "run/view/cards.hpp"
#include "run/view/screens.hpp"
#include "view/battle/hud.hpp"
#include "view/landscape.hpp"
#include "view/menus/dialog.hpp"
#include "view/vocabulary.hpp"

namespace sortie::run {

using namespace ui;

std::optional<RunMenu::Tip> RunMenu::tip_on(const Rect& card, const Vehicle& vehicle,
                                            std::size_t slots) const {
    for (std::size_t slot = 0; slot < vehicle.abilities.size(); ++slot) {
        if (slot_area(card, slot, slots).contains(pointer()))
            return Tip{card, vehicle.unit, vehicle.abilities[slot]};
    }
    return std::nullopt;
}

void RunMenu::advance(float seconds) {
    MenuScreen::advance(seconds);
    const auto tip = pointed_tip();
    const bool is_same = tip && tip_ && tip->unit == tip_->unit && tip->ability == tip_->ability;
    hover_seconds_ = is_same ? hover_seconds_ + seconds : 0;
    tip_ = tip;
    if (tip && !is_same)
        demo_.show(ability_demos_of(world().content, tip->unit, grid::Side::squad, {tip->ability}));
    if (hover_seconds_ >= tip_delay) demo_.advance(seconds);
}

void RunMenu::draw_focus(Canvas& canvas) const {
    MenuScreen::draw_focus(canvas);
    if (!tip_ || hover_seconds_ < tip_delay) return;
    const std::string text = as_sentence(summary(world().content, world()[tip_->ability]));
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
    std::vector<DialogButton> buttons{title_button(host())};
    if (Browser* page = host().browser())
        buttons.push_back(share_button(*page, link_text(RunSeed{journey().seed})));
    host().push(pause_menu(host(), "The run is saved after every action.", buttons));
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
                          const Vehicle& vehicle) const {
    for (std::size_t slot = 0; slot < vehicle.abilities.size(); ++slot)
        all.push_back(
            hotspot(world()[vehicle.abilities[slot]].title(), slot_area(card, slot, slots()), {}));
}

void RunScreen::take(const Action& action) {
    const Stage before = journey().stage;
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

}  // namespace sortie::run
