
#include "base/translation.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/movement.hpp"
#include "rulesets/grid/view/panels.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "ui/tween.hpp"
#include "view/battle/names.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

constexpr std::size_t most_cards = 4;
constexpr float least_ability_pitch = 98;

void draw_readiness(Canvas& canvas, const Rect& card, const Unit& unit, const Piece& piece,
                    int move, bool is_hindered) {
    float left = card_text_left;
    const auto token = [&](std::string_view picture, std::string_view text, bool is_left) {
        if (card.height < card_height) {  // A strip's has room only to mark what is left.
            const Vec2 corner = card.at(picture == "move" ? 9 : card.width - 9, 9);
            if (!is_left) return;
            fill(canvas, platform::circle(corner, 7), palette::ink);
            return icon(canvas, picture, corner, 11, palette::cream);
        }
        const Colour colour = is_left ? palette::cream : palette::muted.faded(0.4F);
        icon(canvas, picture, card.at(left + 7, 44), 15, colour);
        const float room = card.width - left - 19;
        if (canvas.text_width(text, {type::caption.least}) > room) return;  // The icon says it too.
        const float width =
            label(canvas, text, card.at(left + 19, 44), {type::caption, colour, Align::left, room});
        if (!is_left)
            stroke(canvas, {card.at(left + 18, 44), card.at(left + 20 + width, 44)}, 1, colour);
        left += width + 26;
    };
    if (unit.move > 0 || move > 0)
        // TRANSLATORS: On a piece's card: how many cells it can move.
        token("move", tr("Move {move}", {{"move", move}}),
              !piece.moved && (!piece.acted || piece.has_extra_move) && move > 0);
    if (!unit.abilities.empty()) token("crosshair", tr("Attack"), !piece.acted && !is_hindered);
}

std::string card_text(const Scenario& scenario, const Piece& piece, AbilityId id) {
    Ability ability = scenario.ability(id);
    const std::string left =
        ability.uses == 0 ? "" :
                          // TRANSLATORS: Of an ability's uses.
            tr("{left} of {uses} left.",
               {{"left", uses_left(scenario, piece, id)}, {"uses", ability.uses}});
    ability.uses = 0;
    const int wait = ability.cooldown > 0 ? turns_to_wait(scenario, piece, id) : 0;
    return passage_text(
        {is_told_by_description(ability) ? translated(ability.description)
                                         : as_sentence(summary(scenario.content, ability)),
         left,
         wait > 0 ? tr_plural("Ready in {count} turn.", "Ready in {count} turns.", wait) : ""});
}

/// Judged by its characters, as a click has no canvas to measure with. The text shrinks to fit.
float height_for(const std::string& text, float width) {
    const auto characters_in_a_line =
        static_cast<std::size_t>(27 * width / BattleLayout::sidebar_width());
    const std::size_t lines = width_in_letters(text) / characters_in_a_line + 1;
    return 42 + line_height(type::caption) * static_cast<float>(lines);
}

void draw_ability(Canvas& canvas, const GridPanels& panels, const Piece& piece,
                  const SquadPanel::Slot& slot, bool is_strip) {
    const AbilityId id = panels.scenario.unit(piece.unit).abilities[slot.index];
    const Ability& ability = panels.scenario.ability(id);
    const bool is_spent = piece.acted || is_used_up(panels.scenario, piece, id) ||
                          is_cooling(panels.scenario, piece, id) ||
                          objection(panels.scenario, panels.scene, piece, id);
    const Rect& area = slot.area;
    if (is_strip)
        return draw_attack_button(canvas, {area,
                                           ability.title(),
                                           icon_of(panels.scenario.content, ability),
                                           {},
                                           !is_spent,
                                           panels.orders.armed() == slot.index});
    const Colour resting = area.contains(panels.pointer) && !piece.acted
                               ? palette::cream.faded(0.7F)
                               : palette::rule.faded(0.6F);
    panel(canvas, area, panels.orders.armed() == slot.index ? palette::amber : resting);
    const float opacity = is_spent ? 0.4F : 1;
    icon(canvas, icon_of(panels.scenario.content, ability), area.at(24, 21), 22,
         palette::amber.faded(opacity));
    label(canvas, ability.title(), area.at(44, 21),
          {type::strong, palette::cream.faded(opacity), Align::left, area.width - 82});
    if (!panels.layout.is_compact())
        key_cap(canvas, panels.prompts.digit_cap(slot.index), area.at(area.width - 10, 21),
                palette::muted);
    paragraph(canvas, card_text(panels.scenario, piece, id),
              {area.x + 13, area.y + 34, area.width - 26, area.height - 38},
              {type::caption, palette::muted.faded(opacity)});
}

/// The abilities have the first claim on the room, and then share what the cards leave.
void lay_out_strip(SquadPanel& panel, const Rect& area, const std::vector<std::size_t>& squad,
                   std::size_t focus, std::size_t abilities, std::size_t armed) {
    constexpr float pitch = BattleLayout::strip_pitch;
    const auto fit = static_cast<std::size_t>((area.width + BattleLayout::strip_gap) / pitch);
    const RowWindow listed = RowWindow::of(abilities, std::max<std::size_t>(fit, 1) - 1, armed);
    const RowWindow shown = RowWindow::of(squad.size(), fit - listed.count, focus);
    Rect rest = area;
    for (std::size_t i = 0; i < shown.count; ++i) {
        panel.cards.push_back({{rest.x, rest.y, touch_size, touch_size}, squad[shown.first + i]});
        rest = {rest.x + pitch, rest.y, rest.width - pitch, rest.height};
    }
    for (std::size_t i = 0; i < listed.count; ++i)
        panel.abilities.push_back(
            {Frame::column(rest, i, listed.count, BattleLayout::strip_gap), listed.first + i});
}

}  // namespace

SquadPanel::SquadPanel(const Rect& area, const Scenario& scenario, const State& scene,
                       const GridOrders& orders)
    : is_strip(area.height <= touch_size) {
    const Piece* selected = orders.selected();
    std::vector<std::size_t> squad;
    std::size_t focus = 0;
    for (const Piece& piece : scene.pieces) {
        if (selected != nullptr && piece.id == selected->id) focus = squad.size();
        if (piece.side == Side::squad) squad.push_back(piece.id.index());
    }
    squad_size = squad.size();
    if (is_strip) {
        lay_out_strip(*this, area, squad, focus,
                      selected != nullptr ? scenario.unit(selected->unit).abilities.size() : 0,
                      orders.armed().value_or(0));
        return;
    }

    float top = area.y + caption_height;
    const RowWindow shown = RowWindow::of(squad.size(), most_cards, focus);
    for (std::size_t i = 0; i < shown.count; ++i) {
        cards.push_back({{area.x, top, area.width, card_height}, squad[shown.first + i]});
        top += card_pitch;
    }
    if (selected == nullptr) return;
    top += caption_height + 6;
    const auto fit = static_cast<std::size_t>((area.bottom() + 6 - top) / least_ability_pitch);
    const RowWindow listed = RowWindow::of(scenario.unit(selected->unit).abilities.size(), fit,
                                           orders.armed().value_or(0));
    for (std::size_t i = 0; i < listed.count; ++i) {
        const AbilityId id = scenario.unit(selected->unit).abilities[listed.first + i];
        const float share = (area.bottom() + 6 - top) / static_cast<float>(listed.count - i) - 6;
        const float height =
            std::min(height_for(card_text(scenario, *selected, id), area.width), share);
        abilities.push_back({{area.x, top, area.width, height}, listed.first + i});
        top += height + 6;
    }
}

std::optional<std::size_t> SquadPanel::index_at(const std::vector<Slot>& slots, Vec2 point) {
    for (const Slot& slot : slots) {
        if (slot.area.contains(point)) return slot.index;
    }
    return std::nullopt;
}

float draw_squad_panel(Canvas& canvas, const GridPanels& panels, const Rect& area) {
    const Scenario& scenario = panels.scenario;
    const SquadPanel slots(area, scenario, panels.scene, panels.orders);
    const Piece* selected = panels.orders.selected();

    if (!slots.is_strip)
        draw_caption(canvas, area, tr("SQUAD"), shown_of(slots.cards.size(), slots.squad_size));
    for (const SquadPanel::Slot& slot : slots.cards) {
        const Piece& piece = panels.scene.get(PieceId(slot.index));
        const PieceForecast* forecast = find_forecast(panels.forecasts, piece.id);
        const Gauge hp{piece.hp, piece.max_hp,
                       forecast != nullptr ? forecast->hp_at_stake(piece) : 0, palette::friendly,
                       pulse(panels.clock, 0.7F)};
        (slots.is_strip ? draw_small_card : draw_card)(
            canvas, slot.area,
            {art_of(scenario, piece), display_name(scenario, piece.id), hp,
             selected != nullptr && selected->id == piece.id,
             slot.area.contains(panels.pointer) || panels.pointed_cell == piece.at, piece.acted});
        draw_readiness(canvas, slot.area, scenario.unit(piece.unit), piece,
                       move_of(scenario, panels.scene, piece),
                       hindrance(scenario, panels.scene, piece).has_value());
    }
    if (selected == nullptr || slots.abilities.empty())
        return slots.cards.empty() ? area.y + caption_height : slots.cards.back().area.bottom();
    if (!slots.is_strip)
        draw_caption(
            canvas, slots.abilities.front().area.moved({0, -caption_height}), tr("ATTACK"),
            shown_of(slots.abilities.size(), scenario.unit(selected->unit).abilities.size()));
    for (const SquadPanel::Slot& slot : slots.abilities)
        draw_ability(canvas, panels, *selected, slot, slots.is_strip);
    return slots.abilities.back().area.bottom();
}

float draw_bonuses(Canvas& canvas, const GridPanels& panels, const Rect& area) {
    const Setup& setup = panels.scenario.setup;
    Vec2 at = draw_counters(canvas, panels.scenario, panels.scene, area);
    for (const Bonus& bonus : setup.bonuses) {
        if (at.y + 8 > area.bottom()) break;
        const Progress progress = progress_of(panels.scenario, panels.scene, bonus);
        std::string text = capitalised(summary(panels.scenario.content, setup, bonus));
        const int kills = enemies_beaten(panels.scenario, panels.scene);
        if (bonus.goal == BonusGoal::kills) text = with_note(text, std::to_string(kills));
        const bool is_in_hand = progress == Progress::met ||
                                (bonus.goal == BonusGoal::kills && kills >= bonus.count) ||
                                (bonus.goal == BonusGoal::condition &&
                                 Evaluator(panels.scenario, panels.scene).holds(bonus.condition));
        const bool has_failed = progress == Progress::failed;
        const Colour colour =
            is_in_hand && !has_failed ? palette::good : palette::cream.faded(has_failed ? 0.4F : 1);
        const std::string_view mark = is_in_hand ? "check" : "scrap";
        // TRANSLATORS: A bonus: what it pays, and then what to do for it.
        text = tr("+{amount} {goal}", {{"amount", bonus.scrap}, {"goal", text}});
        const float line = line_height(type::caption);
        const Rect words{at.x + 14, at.y - line / 2, area.width - 24, 4 * line};
        // The landscape behind it may be as bright as the text.
        const float width = std::min(canvas.text_width(text, type::caption), words.width);
        const float height = height_of(canvas, text, type::caption, words.width, 4);
        fill(canvas, platform::rounded({at.x - 11, words.y - 1, width + 31, height + 2}, 6),
             palette::ink.faded(0.6F));
        icon(canvas, has_failed ? "cross" : mark, at, 16,
             has_failed ? palette::warning : palette::amber);
        at.y += 4 + paragraph(canvas, text, words, {type::caption, colour});
    }
    return at.y - 10;
}

}  // namespace sortie::grid
