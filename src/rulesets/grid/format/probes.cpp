#include "rulesets/grid/format/notation.hpp"
#include "rulesets/grid/format/schema.hpp"

namespace sortie::grid {
namespace {

/// The index of the word among some ids.
Result<std::size_t> find_word(std::string_view what, const std::vector<std::string_view>& ids,
                              std::string_view word) {
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (same_word(ids[i], word)) return i;
    }
    return bad_action(
        fmt::format("{} is not {}{}", in_quotes(word), what, spelling_hint(folded(word), ids)));
}

Result<Status> find_status(const Content& content, std::string_view word) {
    std::vector<std::string_view> ids;
    content.for_each_status([&](Status status) { ids.push_back(content.id_of(status)); });
    const auto index = find_word("a status", ids, word);
    if (!index) return index.error();
    return static_cast<Status>(*index);
}

/// `none`, or some statuses in any order.
Result<std::string> status_words(const Scenario& scenario, Words words) {
    if (words.empty()) return bad_action("expected statuses, or none");
    Piece piece;
    for (const std::string_view word : words) {
        if (words.size() == 1 && same_word(word, "none")) break;
        const auto status = find_status(scenario.content, word);
        if (!status) return status.error();
        set_stacks(scenario.content, piece, *status, 1, 0);
    }
    return statuses_text(scenario.content, piece);
}

/// `none`, or each of the pack's own statuses that the piece has, with its stacks.
Result<std::string> stack_words(const Scenario& scenario, Words words) {
    if (words.size() == 1 && same_word(words[0], "none")) return std::string("none");
    if (words.empty() || words.size() % 2 != 0)
        return bad_action("expected statuses, each with its stacks, or none");
    Piece piece;
    for (std::size_t i = 0; i < words.size(); i += 2) {
        const auto status = find_status(scenario.content, words[i]);
        if (!status) return status.error();
        if (is_built_in(*status))
            return bad_action(in_quotes(words[i]) + " has no stacks: expect it under 'statuses'");
        const auto stacks = read_whole(words[i + 1]);
        if (!stacks) return stacks.error();
        if (*stacks < 0 || *stacks > scenario.content[*status].most)
            return bad_action(fmt::format("{} has from 0 to {} stacks", in_quotes(words[i]),
                                          scenario.content[*status].most));
        set_stacks(scenario.content, piece, *status, *stacks, 0);
    }
    return stacks_text(scenario.content, piece);
}

Result<std::string> unit_word(const Scenario& scenario, Words words) {
    if (words.size() != 1) return bad_action("expected a unit, in one word");
    std::vector<std::string_view> ids;
    ids.reserve(scenario.content.units.size());
    for (const Unit& unit : scenario.content.units) ids.emplace_back(unit.id);
    const auto index = find_word("a unit", ids, words[0]);
    if (!index) return index.error();
    return std::string(ids[*index]);
}

/// A terrain or one of the pack's tiles, and then `fire`, `smoke` or both.
Result<std::string> tile_words(const Scenario& scenario, Words words) {
    if (words.empty()) return bad_action("expected a terrain");
    std::vector<std::string_view> ids(keywords<Terrain>.begin(), keywords<Terrain>.end());
    for (const TileKind& kind : scenario.content.tiles) ids.emplace_back(kind.id);
    const auto index = find_word("a terrain", ids, words[0]);
    if (!index) return index.error();
    Tile tile;
    if (*index < keywords<Terrain>.size())
        tile.terrain = static_cast<Terrain>(*index);
    else
        tile.kind = static_cast<TileId>(*index - keywords<Terrain>.size() + 1);
    for (const std::string_view word : words.subspan(1)) {
        if (!same_word(word, "fire") && !same_word(word, "smoke"))
            return bad_action(in_quotes(word) + " is neither fire nor smoke");
        (same_word(word, "fire") ? tile.fire : tile.smoke) = true;
    }
    return tile_text(scenario.content, tile);
}

Result<std::size_t> counter_index(const Scenario& scenario, std::string_view word) {
    std::vector<std::string_view> ids;
    ids.reserve(scenario.counter_count());
    for (std::size_t i = 0; i < scenario.counter_count(); ++i)
        ids.emplace_back(scenario.counter(CounterId(i)).id);
    return find_word("a counter", ids, word);
}

Result<std::size_t> cell_index(const Scenario& scenario, std::string_view word) {
    const auto cell = parse_cell(word);
    if (cell && scenario.setup.board.contains(*cell)) return cell->index();
    return bad_action(in_quotes(word) + " is not a cell of the board");
}

}  // namespace

std::vector<Probe<Rules>> probes(Rules /*ruleset*/) {
    return {piece_probe<Rules>("ID statuses WORDS", status_words,
                               [](const Scenario& scenario, const Piece& piece) {
                                   return statuses_text(scenario.content, piece);
                               }),
            piece_probe<Rules>("ID stacks WORDS", stack_words,
                               [](const Scenario& scenario, const Piece& piece) {
                                   return stacks_text(scenario.content, piece);
                               }),
            piece_probe<Rules>("ID unit WORD", unit_word,
                               [](const Scenario& scenario, const Piece& piece) {
                                   return scenario.unit(piece.unit).id;
                               }),
            {"COUNTER count N", counter_index, one_number,
             [](const Scenario&, const State& state, std::size_t counter) {
                 return std::to_string(state.counters[counter]);
             }},
            piece_probe<Rules>("ID order N", one_number,
                               [](const Piece& piece) { return int{piece.order}; }),
            {"CELL tile WORDS", cell_index, tile_words,
             [](const Scenario& scenario, const State& state, std::size_t cell) {
                 const auto index = static_cast<int>(cell);
                 return tile_text(scenario.content, state.board.tile({index % max_board_side,
                                                                      index / max_board_side}));
             }}};
}

}  // namespace sortie::grid
