#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/words.hpp"
#include "rules/grid/rules.hpp"

namespace sortie::formats {

/// `c4`. Nothing for a word of another form; a cell beyond the board is still a cell.
std::optional<grid::Cell> parse_cell(std::string_view word);
std::string place_text(grid::Cell cell);
/// The words of a cell as `place_text` would write them.
Result<std::string> normalise_place(const grid::Scenario& scenario, Words words);

constexpr std::string_view terrain_symbols = ".#O~T%";
std::vector<std::string> map_rows(const grid::Board& board);

std::vector<std::string> cell_names(const grid::CellSet& cells);

/// `fire shield`, or `none`.
std::string statuses_text(const grid::Piece& piece);
/// `ground fire`
std::string tile_text(grid::Tile tile);

/// `lob south 3`
std::string aim_text(const grid::Content& content, const grid::Aim& aim);

/// Reads the form of an action and its ids. Whether it is legal is for the rules to say.
Result<grid::Action> parse_action(const grid::Scenario& scenario, const grid::State& state,
                                  std::string_view text);
std::string action_text(const grid::Scenario& scenario, const grid::Action& action);

}  // namespace sortie::formats
