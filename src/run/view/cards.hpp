#pragma once

#include "run/rules/journey.hpp"
#include "run/rules/run.hpp"
#include "ui/theme.hpp"

// How vehicles and wares look on a run's screens.

namespace sortie::run {

/// The place of one of a vehicle's ability slots on its card.
ui::Rect slot_area(const ui::Rect& card, std::size_t slot, std::size_t slots);

/// Its picture, figures and abilities, with what those do if the card is tall enough.
void draw_vehicle(ui::Canvas& canvas, const ui::Rect& card, const World& world,
                  const Vehicle& vehicle, std::size_t slots, ui::Colour border);

std::string_view icon_of(const World& world, WareId id);
std::string_view icon_of(const World& world, const Stop& stop);
ui::Colour colour_of(StopKind kind);

/// In the pack's own words, where it is not one of the pack's own names.
std::string stop_title(const World& world, const Stop& stop);

/// Its vehicles in a row.
void draw_squad(ui::Canvas& canvas, const Run& run, const ui::Rect& area);

}  // namespace sortie::run
