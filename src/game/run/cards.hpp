#pragma once

#include "run/journey.hpp"
#include "ui/theme.hpp"

// How vehicles and wares look on a run's screens.

namespace sortie::game {

/// The place of one of a vehicle's ability slots on its card.
ui::Rect slot_area(const ui::Rect& card, std::size_t slot, std::size_t slots);

/// Its picture, figures and abilities, with what those do if the card is tall enough.
void draw_vehicle(ui::Canvas& canvas, const ui::Rect& card, const run::World& world,
                  const run::Vehicle& vehicle, std::size_t slots, ui::Colour border);

std::string_view icon_of(const run::World& world, run::WareId id);
std::string_view icon_of(const run::World& world, const run::Stop& stop);
ui::Colour colour_of(run::StopKind kind);

/// In the pack's own words, where it is not one of the pack's own names.
std::string stop_title(const run::World& world, const run::Stop& stop);

}  // namespace sortie::game
