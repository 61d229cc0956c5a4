#pragma once

#include <optional>
#include <vector>

#include "rules/grid/action.hpp"
#include "rules/grid/state.hpp"

namespace sortie::grid {

/// Why a piece of this unit cannot take this aim from that cell. Other pieces never forbid an aim.
std::optional<Refusal> check_aim(const Content& content, const Board& board, UnitId unit, Cell from,
                                 const Aim& aim);

/// Every aim that passes `check_aim`: by ability, then direction, then distance.
std::vector<Aim> legal_aims(const Content& content, const Board& board, UnitId unit, Cell from);

/// Where a legal aim lands as the board stands.
Cell target_cell(const Scenario& scenario, const State& state, Cell from, const Aim& aim);

/// Where the piece's announced attack would land now; nothing if it has none or aims off the board.
std::optional<Cell> intent_target(const Scenario& scenario, const State& state, const Piece& piece);

}  // namespace sortie::grid
