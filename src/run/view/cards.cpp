#include "run/view/cards.hpp"

#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "run/format/output.hpp"
#include "run/view/layout.hpp"
#include "view/battle/hud.hpp"
#include "view/menus/frame.hpp"
#include "view/vocabulary.hpp"

namespace sortie::run {
namespace {

using namespace ui;

constexpr float portrait_side = 84;

void draw_slot(Canvas& canvas, const Rect& area, const World& world, const grid::Ability* ability) {
    fill(canvas, platform::rounded(area, 5), palette::ink.faded(0.55F));
    if (ability == nullptr) {
        label(canvas, "Empty slot", area.centre(),
              {type::caption, palette::muted.faded(0.6F), Align::centre});
        return;
    }
    const bool has_room = area.height >= 48;
    const float middle = has_room ? 13 : area.height / 2;
    icon(canvas, icon_of(world.content, *ability), area.at(16, middle), 16, palette::amber);
    label(canvas, ability->title(), area.at(30, middle),
          {type::tag, palette::cream, Align::left, area.width - 36});
    if (!has_room) return;
    paragraph(canvas, as_sentence(summary(world.content, *ability)),
              {area.x + 8, area.y + 22, area.width - 14, area.height - 22},
              {type::caption, palette::muted});
}

}  // namespace

Rect slot_area(const Rect& card, std::size_t slot, std::size_t slots) {
    const float left = portrait_side + 14;
    return RunLayout::row({card.x + left, card.y + 36, card.width - left - 8, card.height - 44},
                          slot, slots, 4);
}

void draw_vehicle(Canvas& canvas, const Rect& card, const World& world, const Vehicle& vehicle,
                  std::size_t slots, Colour border) {
    const grid::Unit unit = fitted_unit(world, vehicle);
    panel(canvas, card, border);
    const Rect portrait{card.x + 7, card.y + 7, portrait_side,
                        std::min(portrait_side, card.height - 34)};
    fill(canvas, platform::rounded(portrait, 5), palette::ink.toward(palette::friendly, 0.1F),
         palette::ink.toward(palette::friendly, 0.3F));
    canvas.image(art_of(world.content, vehicle.unit, grid::Side::squad),
                 Rect::around(portrait.centre(), portrait.height + 6, portrait.height + 6));
    const Vec2 under = portrait.at(0, portrait.height + 14);
    icon(canvas, "move", under + Vec2{10, 0}, 15, palette::muted);
    label(canvas, std::to_string(unit.move), under + Vec2{22, 0},
          {type::tag, palette::cream, Align::left, 28});
    if (unit.armour > 0) {
        icon(canvas, "armour", under + Vec2{52, 0}, 15, palette::muted);
        label(canvas, std::to_string(unit.armour), under + Vec2{64, 0},
              {type::tag, palette::cream, Align::left, 22});
    }
    const Rect bar =
        hp_bar(canvas, {unit.hp, unit.hp, 0, palette::friendly}, card.at(card.width - 10, 19), 1);
    const float left = portrait_side + 16;
    label(canvas, unit.title(), card.at(left, 19),
          {type::strong, palette::cream, Align::left, bar.x - card.x - left - 6});
    for (std::size_t slot = 0; slot < slots; ++slot) {
        draw_slot(canvas, slot_area(card, slot, slots), world,
                  slot < unit.abilities.size() ? &world[unit.abilities[slot]] : nullptr);
    }
}

std::string_view icon_of(const World& world, WareId id) {
    const Ware& ware = world[id];
    if (ware.ability) return icon_of(world.content, world[*ware.ability]);
    if (ware.armour > 0) return "armour";
    return ware.hp > 0 ? "repair" : "move";
}

std::string_view icon_of(const World& world, const Stop& stop) {
    constexpr auto by_mission = keyword_list("shield", "cargo", "flag", "crosshair");
    if (stop.kind == StopKind::boss) return "skull";
    return stop.layout ? by_mission[static_cast<std::size_t>(world[*stop.layout].mission)]
                       : keyword(stop.kind);
}

Colour colour_of(StopKind kind) {
    const std::array colours{palette::cream, palette::flame,    palette::amber,
                             palette::good,  palette::friendly, palette::warning};
    return colours[static_cast<std::size_t>(kind)];
}

std::string stop_title(const World& world, const Stop& stop) {
    const std::string title = title_of(world, stop);
    return stop.layout || stop.event ? title : own_words(title);
}

void draw_squad(Canvas& canvas, const Run& run, const Rect& area) {
    const auto& vehicles = run.journey().vehicles;
    for (std::size_t i = 0; i < vehicles.size(); ++i)
        canvas.image(
            art_of(run.world().content, vehicles[i].unit, grid::Side::squad),
            Rect::around(Frame::column(area.inset(6), i, vehicles.size(), 0).centre(), 60, 60));
}

}  // namespace sortie::run
