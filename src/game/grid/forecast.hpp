#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/grid/rules.hpp"

// What the view reads out of a preview's events. It predicts nothing by itself.

namespace sortie::game {

/// What some events do to one piece.
struct Fate {
    PieceId id;
    grid::Cell ends_at;
    int hp_lost = 0;
    bool is_pushed = false;
    bool dies = false;
    bool falls = false;

    bool is_removed() const { return dies || falls; }
    int hp_at_stake(const grid::Piece& piece) const { return is_removed() ? piece.hp : hp_lost; }
};

/// One for each piece that the events touch, in the order that they first do.
std::vector<Fate> fates_of(std::span<const grid::Event> events);
const Fate* find_fate(const std::vector<Fate>& fates, PieceId id);

/// `Ripper A −2, Barrel destroyed`; empty if nobody is hurt or pushed.
std::string fates_text(const grid::Scenario& scenario, const std::vector<Fate>& fates);

/// An announced attack, and what would come of it.
struct Threat {
    grid::Piece enemy;
    grid::Cell from;
    std::optional<grid::Cell> target;  ///< Nothing if it would not fire.
    std::vector<Fate> fates;
    bool aims_off_board = false;
};

/// The announced attacks in their order, found by ending the turn on a copy: each lands where it
/// would after the earlier ones.
std::vector<Threat> threats_on_ending(const grid::Scenario& scenario, const grid::State& state);

/// The announced attacks as they are aimed now, for a scene that is halfway through its events.
std::vector<Threat> threats_as_aimed(const grid::Scenario& scenario, const grid::State& scene);

}  // namespace sortie::game
