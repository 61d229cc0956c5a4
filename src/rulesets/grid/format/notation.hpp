#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/words.hpp"
#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {

/// `c4`. Nothing for a word of another form; a cell beyond the board is still a cell.
std::optional<Cell> parse_cell(std::string_view word);
std::string place_text(Cell cell);
/// The words of a cell as `place_text` would write them.
Result<std::string> normalise_place(const Scenario& scenario, Words words);

constexpr std::string_view terrain_symbols = ".#O~T%";
std::vector<std::string> map_rows(const Board& board, const std::vector<TileKind>& tiles);

std::vector<std::string> cell_names(const CellSet& cells);

/// `ground fire`. One of the pack's own tiles takes its terrain's place.
std::string tile_text(const Content& content, Tile tile);

/// `lob south 3`, `arrow c4`, or for an announced ranged attack, `arrow south 3 left 1`.
std::string aim_text(const Content& content, const Aim& aim);

/// Reads the form of an action and its ids. Whether it is legal is for the rules to say.
Result<Action> parse_action(const Scenario& scenario, const State& state, std::string_view text);
std::string action_text(const Scenario& scenario, const Action& action);

}  // namespace sortie::grid
