#include "run/view/cards.hpp"

#include "base/translation.hpp"
#include "media/paths.hpp"
#include "rulesets/grid/format/summaries.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "run/format/summaries.hpp"
#include "run/view/layout.hpp"
#include "view/battle/hud.hpp"
#include "view/menus/frame.hpp"

namespace sortie::run {
namespace {

using namespace ui;

float portrait_side(const Rect& card) { return card.width < 260 ? 64 : 84; }

void draw_slot(Canvas& canvas, const Rect& area, const World& world, std::optional<AbilityId> id) {
    fill(canvas, platform::rounded(area, 5), palette::ink.faded(0.55F));
    if (!id) {
        label(canvas, tr("Empty slot"), area.centre(),
              {type::caption, palette::muted.faded(0.6F), Align::centre});
        return;
    }
    const bool has_room = area.height >= 48;
    const float middle = has_room ? 13 : area.height / 2;
    icon(canvas, icon_of(world.content, world[*id]), area.at(16, middle), 16, palette::amber);
    label(canvas, world[*id].title(), area.at(30, middle),
          {type::tag, palette::cream, Align::left, area.width - 36});
    const Rect text{area.x + 8, area.y + 22, area.width - 14, area.height - 22};
    const std::string words = ability_text(world, *id);
    // One that is too long for this has its tip.
    if (has_room && height_of(canvas, words, {type::caption.least}, text.width) <= text.height)
        paragraph(canvas, words, text, {type::caption, palette::muted});
}

/// Along the foot of the portrait.
void draw_level(Canvas& canvas, const Rect& portrait, const std::vector<int>& levels,
                const Member& member) {
    const auto next = static_cast<std::size_t>(member.level) - 1;
    const int from = next == 0 ? 0 : levels[next - 1];
    const float share = next < levels.size() ? static_cast<float>(member.xp - from) /
                                                   static_cast<float>(levels[next] - from)
                                             : 1;
    const Rect bar{portrait.x + 22, portrait.bottom() - 9, portrait.width - 26, 5};
    fill(canvas, platform::rounded(bar, 2), palette::ink);
    if (share > 0)
        fill(canvas,
             platform::rounded(
                 {bar.x, bar.y, std::max(bar.width * std::min(share, 1.0F), 4.0F), bar.height}, 2),
             palette::good);
    step_badge(canvas, member.level, {portrait.x + 1, portrait.bottom() - 19, 18, 18});
}

bool is_just_an_ability(const Ware& ware) {
    return ware.ability && !ware.changes_units() && !ware.has_rules();
}

}  // namespace

Rect slot_area(const Rect& card, std::size_t slot, std::size_t slots) {
    const float left = portrait_side(card) + 14;
    return RunLayout::row({card.x + left, card.y + 36, card.width - left - 8, card.height - 44},
                          slot, slots, 4);
}

Rect portrait_area(const Rect& card) {
    return {card.x + 7, card.y + 7, portrait_side(card), std::min(84.0F, card.height - 34)};
}

void draw_portrait(Canvas& canvas, const Rect& area, const std::string& picture) {
    fill(canvas, platform::rounded(area, 5), palette::ink.toward(palette::friendly, 0.1F),
         palette::ink.toward(palette::friendly, 0.3F));
    const float side = std::min(area.width + 12, area.height + 6);
    canvas.image(picture, Rect::around(area.centre(), side, side));
}

void draw_member(Canvas& canvas, const Rect& card, const World& world, const Journey& journey,
                 const Member& member, std::size_t slots) {
    const grid::Unit unit = fitted_unit(world, journey, member);
    panel(canvas, card);
    const Rect portrait = portrait_area(card);
    draw_portrait(canvas, portrait, art_of(world.content, member.unit, grid::Side::squad));
    if (!world.terms().levels.empty()) draw_level(canvas, portrait, world.terms().levels, member);
    const Vec2 under = portrait.at(0, portrait.height + 14);
    icon(canvas, "move", under + Vec2{8, 0}, 15, palette::muted);
    label(canvas, std::to_string(unit.move), under + Vec2{19, 0},
          {type::tag, palette::cream, Align::left, portrait.width / 2 - 12});
    if (unit.armour > 0) {
        const Vec2 half = under + Vec2{portrait.width / 2 + 4, 0};
        icon(canvas, "armour", half + Vec2{8, 0}, 15, palette::muted);
        label(canvas, std::to_string(unit.armour), half + Vec2{19, 0},
              {type::tag, palette::cream, Align::left, 22});
    }
    const Rect bar = hp_bar(canvas, {unit.hp - member.wounds, unit.hp, 0, palette::friendly},
                            card.at(card.width - 10, 19), 1, card.width < 260 ? 44 : 64);
    const float left = portrait.width + 16;
    label(canvas, unit.title(), card.at(left, 19),
          {type::strong, palette::cream, Align::left, bar.x - card.x - left - 6});
    for (std::size_t slot = 0; slot < slots; ++slot) {
        draw_slot(
            canvas, slot_area(card, slot, slots), world,
            slot < unit.abilities.size() ? std::optional(unit.abilities[slot]) : std::nullopt);
    }
}

void draw_scene(Canvas& canvas, Vec2 centre, float side, const Event* event,
                std::string_view otherwise, Colour colour) {
    const bool has_own = event != nullptr && platform::has_image("icons/" + event->art);
    // An icon is white, for the game to tint, and a scene has its own colours.
    const bool is_scene = has_own && is_media_path(event->art);
    icon(canvas, has_own ? event->art : otherwise, centre, is_scene ? side : side * 0.6F,
         is_scene ? palette::white : colour);
}

void draw_emblem(Canvas& canvas, Vec2 centre, float radius, const World& world, WareId id,
                 float opacity) {
    const Colour colour = colour_of(world[id]).faded(opacity);
    fill(canvas, platform::circle(centre, radius), palette::ink);
    stroke_closed(canvas, platform::circle(centre, radius), radius > 20 ? 2 : 1.5F, colour);
    icon(canvas, icon_of(world, id), centre, radius * (radius > 20 ? 1.15F : 1.3F), colour);
}

std::string_view icon_of(const World& world, WareId id) {
    const Ware& ware = world[id];
    if (!ware.art.empty()) return ware.art;
    if (ware.ability) return icon_of(world.content, world[*ware.ability]);
    if (!ware.traits.empty()) return sortie::icon_of(world.content[ware.traits.front()]);
    if (ware.armour != 0) return "armour";
    if (ware.hp != 0) return "heart";
    return ware.move != 0 ? "move" : "star";
}

std::string_view icon_of(const World& world, const Stop& stop) {
    constexpr auto by_mission = keyword_list("shield", "cargo", "flag", "crosshair");
    if (stop.kind == StopKind::boss) return "skull";
    if (!stop.layout) return keyword(stop.kind);
    const Layout& layout = world[*stop.layout];
    return layout.win.empty() ? by_mission[static_cast<std::size_t>(layout.mission)] : "sword";
}

Colour colour_of(const Ware& ware) {
    if (ware.is_relic()) return ware.worth < 0 && ware.worth ? palette::warning : palette::ice;
    return ware.upgrades || ware.kind == WareKind::perk ? palette::good : palette::amber;
}

Colour colour_of(StopKind kind) {
    const std::array colours{palette::cream, palette::flame,    palette::amber,
                             palette::good,  palette::friendly, palette::warning};
    return colours[static_cast<std::size_t>(kind)];
}

std::string resource_title(const Resource& resource) {
    // TRANSLATORS: The usual money of a run.
    return resource.name == "scrap" ? tr("scrap") : resource.title();
}

std::string ability_text(const World& world, AbilityId id) {
    return is_told_by_description(world[id]) ? translated(world[id].description)
                                             : as_sentence(summary(world.content, world[id]));
}

std::string ware_text(const World& world, WareId id) {
    const Ware& ware = world[id];
    if (is_told_by_description(ware)) return translated(ware.description);
    return is_just_an_ability(ware) ? ability_text(world, *ware.ability)
                                    : as_sentence(summary(world, id));
}

std::string ware_aside(const World& world, WareId id) {
    const Ware& ware = world[id];
    // TRANSLATORS: On an upgrade's card: what the ability does before it is upgraded.
    if (ware.upgrades)
        return tr("Now: {effect}", {{"effect", ability_text(world, *ware.upgrades)}});
    if (is_told_by_description(ware)) return "";
    if (!ware.ability) return translated(ware.description);
    const auto& ability = world[*ware.ability];
    const std::string& text = ware.description.empty() ? ability.description : ware.description;
    const bool is_told =
        is_just_an_ability(ware) && is_told_by_description(ability) && text == ability.description;
    return is_told ? "" : translated(text);
}

std::string money_text(const World& world, int amount) {
    // TRANSLATORS: Such as "3 scrap".
    return tr("{amount} {resource}",
              {{"amount", amount}, {"resource", resource_title(world[ResourceId()])}});
}

std::string member_text(const World& world, const Member& member) {
    std::string text = translated(world[member.unit].description);
    const auto add = [&](const std::string& line) { text += (text.empty() ? "" : "\n") + line; };
    const auto add_named = [&](const std::string& name, const std::string& about) {
        add(tr("{name}: {text}", {{"name", name}, {"text", about}}));
    };
    if (const std::vector<int>& levels = world.terms().levels; !levels.empty()) {
        const auto next = static_cast<std::size_t>(member.level) - 1;
        add(next < levels.size()
                ? tr("Level {level}, with {xp} of {needed} XP for the next.",
                     {{"level", member.level}, {"xp", member.xp}, {"needed", levels[next]}})
                : tr("Level {level}, the highest.", {{"level", member.level}}));
    }
    for (const TraitId trait : world[member.unit].traits)
        add_named(world.content[trait].title(), described(world.content, world.content[trait]));
    for (const WareId id : member.fittings) add_named(world.title_of(id), ware_text(world, id));
    return text;
}

void draw_squad(Canvas& canvas, const Run& run, const Rect& area) {
    const auto& members = run.journey().members;
    for (std::size_t i = 0; i < members.size(); ++i)
        canvas.image(
            art_of(run.world().content, members[i].unit, grid::Side::squad),
            Rect::around(Frame::column(area.inset(6), i, members.size(), 0).centre(), 60, 60));
}

}  // namespace sortie::run
