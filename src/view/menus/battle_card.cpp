#include "view/menus/battle_card.hpp"

#include "base/translation.hpp"
#include "ui/tween.hpp"
#include "view/ruleset_view.hpp"

namespace sortie {

using namespace ui;

void draw_battle_miniature(Canvas& canvas, const AnyBattle& battle, const Rect& area, float clock) {
    if (const RulesetView* view = RulesetView::find(battle->ruleset()))
        view->draw_miniature(canvas, battle, area, clock);
}

void draw_battle_card(Canvas& canvas, const Rect& area, const BattleCard& card, float clock) {
    panel(canvas, area, card.is_pointed_at ? palette::amber : palette::rule.faded(0.6F));
    const Rect picture{area.x + 8, area.y + 8, area.width - 16, area.height - grown(82) - 12};
    fill(canvas, platform::rounded(picture, 5), palette::ink,
         palette::ink.toward(palette::cliff, card.is_pointed_at ? 0.5F : 0.25F));
    if (card.battle != nullptr) {
        canvas.clip_to(picture);
        draw_battle_miniature(canvas, *card.battle, picture, clock);
        canvas.clip_to(std::nullopt);
    } else {
        icon(canvas, "puzzle", picture.centre(), 64,
             palette::muted.faded(0.3F + 0.4F * pulse(clock, 1)));
    }
    if (card.is_done) {
        const std::string text = tr_in("a battle or lesson", "Done");
        const Chip done{text, palette::good, "check"};
        ui::draw(canvas, done, picture.at(8 + chip_area(canvas, done, {}).width / 2, 22));
    }
    const float middle = picture.bottom() + 22;
    const float cap = key_cap(canvas, card.key, {area.right() - 14, middle}, palette::muted);
    label(canvas, card.title, {area.x + 14, middle},
          {type::strong, palette::cream, Align::left, area.width - 32 - cap});
    paragraph(canvas, card.description,
              {area.x + 14, middle + 15, area.width - 28, area.bottom() - middle - 20},
              {type::body, palette::muted});
}

}  // namespace sortie
