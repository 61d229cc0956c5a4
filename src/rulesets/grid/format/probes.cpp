#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/schema.hpp"

namespace sortie::grid {
namespace {

/// `none`, or some statuses in any order.
Result<std::string> status_words(const Scenario& /*scenario*/, Words words) {
    if (words.empty()) return bad_action("expected statuses, or none");
    Piece piece;
    for (const std::string_view word : words) {
        if (words.size() == 1 && same_word(word, "none")) break;
        const auto status = read_keyword<Status>("a status", word);
        if (!status) return status.error();
        piece.set(*status, 1);
    }
    return statuses_text(piece);
}

/// A terrain, and then `fire`, `smoke` or both.
Result<std::string> tile_words(const Scenario& /*scenario*/, Words words) {
    if (words.empty()) return bad_action("expected a terrain");
    const auto terrain = read_keyword<Terrain>("a terrain", words[0]);
    if (!terrain) return terrain.error();
    Tile tile{*terrain};
    for (const std::string_view word : words.subspan(1)) {
        if (!same_word(word, "fire") && !same_word(word, "smoke"))
            return bad_action(in_quotes(word) + " is neither fire nor smoke");
        (same_word(word, "fire") ? tile.fire : tile.smoke) = true;
    }
    return tile_text(tile);
}

Result<std::size_t> cell_index(const Scenario& scenario, std::string_view word) {
    const auto cell = parse_cell(word);
    if (cell && scenario.setup.board.contains(*cell)) return cell->index();
    return bad_action(in_quotes(word) + " is not a cell of the board");
}

}  // namespace

std::vector<Probe<Rules>> probes(Rules /*ruleset*/) {
    return {
        piece_probe<Rules>("ID statuses WORDS", status_words,
                           [](const Piece& piece) { return statuses_text(piece); }),
        piece_probe<Rules>("ID order N", one_number,
                           [](const Piece& piece) { return int{piece.order}; }),
        {"CELL tile WORDS", cell_index, tile_words,
         [](const Scenario&, const State& state, std::size_t cell) {
             const auto index = static_cast<int>(cell);
             return tile_text(state.board.tile({index % max_board_side, index / max_board_side}));
         }}};
}

}  // namespace sortie::grid
