#pragma once

#include "run/rules/run.hpp"
#include "ui/theme.hpp"

// How members and wares look on a run's screens.

namespace sortie::run {

// Places on a member's card.
ui::Rect slot_area(const ui::Rect& card, std::size_t slot, std::size_t slots);
ui::Rect portrait_area(const ui::Rect& card);

/// Its picture, figures and abilities, with what those do if the card is tall enough.
void draw_member(ui::Canvas& canvas, const ui::Rect& card, const World& world,
                 const Journey& journey, const Member& member, std::size_t slots);
/// A picture on a friendly ground.
void draw_portrait(ui::Canvas& canvas, const ui::Rect& area, const std::string& picture);
/// The event's own picture, or else that icon.
void draw_scene(ui::Canvas& canvas, ui::Vec2 centre, float side, const Event* event,
                std::string_view otherwise, ui::Colour colour);
/// A ware's icon in a ring.
void draw_emblem(ui::Canvas& canvas, ui::Vec2 centre, float radius, const World& world, WareId id,
                 float opacity = 1);

std::string_view icon_of(const World& world, WareId id);
std::string_view icon_of(const World& world, const Stop& stop);
ui::Colour colour_of(const Ware& ware);
ui::Colour colour_of(StopKind kind);

std::string resource_title(const Resource& resource);
std::string ability_text(const World& world, AbilityId id);
std::string ware_text(const World& world, WareId id);
/// What its card says under what it does.
std::string ware_aside(const World& world, WareId id);
/// `3 gold`
std::string money_text(const World& world, int amount);
/// A line for its level, and one for each of its traits, fittings and perks.
std::string member_text(const World& world, const Member& member);

/// Its members in a row.
void draw_squad(ui::Canvas& canvas, const Run& run, const ui::Rect& area);

}  // namespace sortie::run
