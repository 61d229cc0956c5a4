#include "view/menus/battle_card.hpp"

#include "base/translation.hpp"
#include "ui/tween.hpp"
#include "view/ruleset_view.hpp"

namespace sortie {

using namespace ui;

namespace {

constexpr float low_card_picture = 108;
constexpr float low_card_indent = low_card_picture + 6;

}  // namespace

std::vector<Rect> take_battle_cards(Flow& flow, const std::vector<std::string>& descriptions) {
    if (descriptions.empty()) return {};
    constexpr float least_width = 300;
    const float width = Flow(flow).take(descriptions.size(), least_width, 0).front().width;
    float height = 96;
    for (const std::string& text : descriptions)
        height =
            std::max(height, 40 + rough_height(text, type::caption, width - low_card_indent - 22));
    return flow.take(descriptions.size(), least_width, std::min(height, width / 1.7F - 1));
}

void draw_battle_miniature(Canvas& canvas, const AnyBattle& battle, const Rect& area, float clock) {
    if (const RulesetView* view = RulesetView::find(battle->ruleset()))
        view->draw_miniature(canvas, battle, area, clock);
}

void draw_battle_card(Canvas& canvas, const Rect& area, const BattleCard& card, float clock) {
    panel(canvas, area, card.is_pointed_at ? palette::amber : palette::rule.faded(0.6F));
    const bool is_low = area.width > 1.7F * area.height;
    // The picture gives way to words that need more than the usual room.
    const float words = std::max(grown(82), 38 + height_of(canvas, card.description,
                                                           {type::body.least}, area.width - 28, 6));
    const Rect picture =
        is_low ? Rect{area.x + 6, area.y + 6, low_card_picture, area.height - 12}
               : Rect{area.x + 8, area.y + 8, area.width - 16, area.height - words - 12};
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
    const float middle = is_low ? area.y + 20 : picture.bottom() + 22;
    const float left = area.x + (is_low ? low_card_indent + 12 : 14);
    const float width = area.right() - left - (is_low ? 10.0F : 14.0F);
    const float cap = key_cap(canvas, card.key, {area.right() - 14, middle}, palette::muted);
    label(canvas, card.title, {left, middle},
          {type::strong, palette::cream, Align::left, width - 4 - cap});
    paragraph(canvas, card.description, {left, middle + 15, width, area.bottom() - middle - 20},
              {is_low ? type::caption : type::body, palette::muted});
}

}  // namespace sortie
