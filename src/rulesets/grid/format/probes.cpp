#include "mechanics/format/probes.hpp"

#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/schema.hpp"

namespace sortie::grid {
namespace {

/// A terrain or one of the pack's tiles, and then `fire`, `smoke` or both.
Result<std::string> tile_words(const Scenario& scenario, Words words) {
    if (words.empty()) return bad_action("expected a terrain");
    std::vector<std::string_view> ids(keywords<Terrain>.begin(), keywords<Terrain>.end());
    const auto own = std::span(scenario.content.tiles).subspan(standard::tiles.size());
    for (const TileKind& kind : own) ids.emplace_back(kind.id);
    const auto index = find_word("a terrain", ids, words[0]);
    if (!index) return index.error();
    Tile tile;
    if (*index < keywords<Terrain>.size())
        tile.terrain = static_cast<Terrain>(*index);
    else
        tile.kind =
            static_cast<TileId>(*index - keywords<Terrain>.size() + standard::tiles.size() + 1);
    for (const std::string_view word : words.subspan(1)) {
        if (!same_word(word, "fire") && !same_word(word, "smoke"))
            return bad_action(in_quotes(word) + " is neither fire nor smoke");
        (same_word(word, "fire") ? tile.fire : tile.smoke) = true;
    }
    return tile_text(scenario.content, tile);
}

Result<std::size_t> cell_index(const Scenario& scenario, std::string_view word) {
    const auto cell = parse_cell(word);
    if (cell && scenario.setup.board.contains(*cell)) return cell->index();
    return bad_action(in_quotes(word) + " is not a cell of the board");
}

}  // namespace

std::vector<Probe<Rules>> probes(Rules /*ruleset*/) {
    std::vector<Probe<Rules>> all = mechanic_probes<Rules>();
    all.push_back(piece_probe<Rules>("ID order N", one_number,
                                     [](const Piece& piece) { return int{piece.order}; }));
    all.push_back({"CELL tile WORDS", cell_index, tile_words,
                   [](const Scenario& scenario, const State& state, std::size_t cell) {
                       return tile_text(scenario.content, state.board.tile(Cell::at_index(cell)));
                   }});
    return all;
}

}  // namespace sortie::grid
