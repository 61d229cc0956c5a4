#include "rulesets/grid/format/notation.hpp"

#include <fmt/core.h>

#include "base/characters.hpp"
#include "base/overloaded.hpp"
#include "base/translation.hpp"

namespace sortie::grid {
namespace {

/// Any number past this is refused by the rules for the same reason, and this one fits a `Cell`.
constexpr int beyond_any_range = any_distance + 1;

Error not_a_cell(std::string_view word) {
    const Arguments facts{{"word", in_quotes(word)}, {"example", "c4"}};
    return bad_action(
        has_curly_quote(word)
            ? tr("{word} is not a cell: leave out the curly quotes", facts)
            : tr("{word} is not a cell: write a column letter and a row number, such as {example}",
                 facts));
}

Result<Dir> read_direction(std::string_view word) {
    if (const auto dir = find_keyword<Dir>(word)) return *dir;
    return bad_action(with_choices(tr("{word} is not a direction", {{"word", in_quotes(word)}}),
                                   word, keywords<Dir>));
}

/// Whether the cell stands for all that are too far down to count.
bool is_cut_off(Cell cell) { return cell.y + 1 == beyond_any_range; }

Result<Action> parse_move(const Scenario& scenario, Words words) {
    if (words.size() != 3) return wrong_form(words, "move ID CELL");
    const auto id = find_piece(scenario, words[1]);
    if (!id) return id.error();
    const auto cell = parse_cell(words[2]);
    if (!cell) return not_a_cell(words[2]);
    if (is_cut_off(*cell)) {
        return Error{std::string(keyword(Refusal::off_board)),
                     tr("{cell} is off the board", {{"cell", in_quotes(words[2])}})};
    }
    return Action(Move{*id, *cell});
}

template <class Strike>
Result<Action> parse_strike(const Scenario& scenario, Words words) {
    Error malformed = wrong_form(words, folded(words[0]) + " ID ABILITY DIR [DISTANCE]");
    if (words.size() < 3 || words.size() > 5) return malformed;
    const auto id = find_piece(scenario, words[1]);
    const auto ability =
        find_ability(scenario.content, id ? scenario.unit_of(*id) : UnitId(), words[2]);
    const bool aims_at_self =
        ability && scenario.ability(AbilityId(*ability)).kind == AimKind::self;
    if (id && ability && scenario.ability(AbilityId(*ability)).kind == AimKind::ranged) {
        if (words.size() != 4) return wrong_form(words, folded(words[0]) + " ID ABILITY CELL");
        const auto cell = parse_cell(words[3]);
        if (!cell) return not_a_cell(words[3]);
        return Action(Strike{*id, {AbilityId(*ability), Dir::north, std::nullopt, 0, cell}});
    }
    if (words.size() == 3 && !aims_at_self) return malformed;
    if (!id) return id.error();
    if (!ability) return ability.error();
    const auto dir = words.size() == 3 ? Dir::north : read_direction(words[3]);
    if (!dir) return dir.error();
    Aim aim{AbilityId(*ability), *dir, std::nullopt};
    if (words.size() == 5) {
        const auto distance = read_whole(words[4]);
        if (!distance) return distance.error();
        aim.distance = static_cast<std::int16_t>(std::clamp(*distance, -1, beyond_any_range));
    }
    return Action(Strike{*id, aim});
}

Result<Action> parse_bare(Words words, Action action) {
    if (words.size() != 1) return wrong_form(words, folded(words[0]));
    return action;
}

}  // namespace

std::optional<Cell> parse_cell(std::string_view word) {
    const std::string name = folded(word);
    if (name.size() < 2 || name[0] < 'a' || name[0] > 'z') return std::nullopt;
    int row = 0;
    for (const char digit : name.substr(1)) {
        if (digit < '0' || digit > '9') return std::nullopt;
        row = std::min(row * 10 + (digit - '0'), beyond_any_range);
    }
    return Cell{name[0] - 'a', row - 1};
}

std::string place_text(Cell cell) { return cell_text(cell.x, cell.y); }

Result<std::string> normalise_place(const Scenario& /*scenario*/, Words words) {
    if (words.size() != 1) return bad_action("a place is one cell, such as c4");
    const auto cell = parse_cell(words[0]);
    if (!cell) return not_a_cell(words[0]);
    return is_cut_off(*cell) ? folded(words[0]) : place_text(*cell);
}

std::vector<std::string> map_rows(const Board& board, const std::vector<TileKind>& tiles) {
    std::vector<std::string> rows(static_cast<std::size_t>(board.height));
    board.for_each_cell([&](Cell cell) {
        const auto kind = tiles.empty() ? 0 : static_cast<std::size_t>(board.kind(cell));
        rows[static_cast<std::size_t>(cell.y)] +=
            kind > 0 ? tiles[kind - 1].letter[0]
                     : terrain_symbols[static_cast<std::size_t>(board.terrain(cell))];
    });
    return rows;
}

std::vector<std::string> cell_names(const CellSet& cells) {
    std::vector<std::string> names;
    cells.for_each([&](Cell cell) { names.push_back(place_text(cell)); });
    return names;
}

std::string tile_text(const Content& content, Tile tile) {
    return fmt::format(
        "{}{}{}",
        tile.kind == TileId::none ? keyword(tile.terrain) : std::string_view(content[tile.kind].id),
        tile.fire ? " fire" : "", tile.smoke ? " smoke" : "");
}

std::string aim_text(const Content& content, const Aim& aim) {
    const Ability& ability = content.abilities[aim.ability.index()];
    if (aim.cell) return ability.id + " " + place_text(*aim.cell);
    if (ability.kind == AimKind::self && aim == Aim{aim.ability, Dir::north, {}}) return ability.id;
    std::string text = fmt::format("{} {}", ability.id, keyword(aim.dir));
    if (aim.distance) text += fmt::format(" {}", *aim.distance);
    if (aim.aside != 0)
        text += fmt::format(" {} {}", aim.aside > 0 ? "right" : "left", std::abs(aim.aside));
    return text;
}

Result<Action> parse_action(const Scenario& scenario, const State& /*state*/,
                            std::string_view text) {
    const auto words = action_words(text);
    if (words.empty()) return empty_action({"move", "attack", "end"});
    const std::string verb = folded(words[0]);
    if (verb == "move") return parse_move(scenario, words);
    if (verb == "attack") return parse_strike<Attack>(scenario, words);
    if (verb == "end") return parse_bare(words, End{});
    if (verb == "muster") return parse_bare(words, Muster{});
    if (verb == "announce") return parse_strike<Announce>(scenario, words);
    if (verb == "ready") return parse_bare(words, Ready{});
    return unknown_action(words[0], keyword_list("move", "attack", "end"));
}

std::string action_text(const Scenario& scenario, const Action& action) {
    const auto strike = [&](std::string_view verb, PieceId id, const Aim& aim) {
        return fmt::format("{} {} {}", verb, scenario.name_of(id), aim_text(scenario.content, aim));
    };
    return visit_cases(
        action,
        [&](const Move& move) {
            return fmt::format("move {} {}", scenario.name_of(move.id), place_text(move.to));
        },
        [&](const Attack& attack) { return strike("attack", attack.id, attack.aim); },
        [&](const Announce& intent) { return strike("announce", intent.id, intent.aim); },
        [](End) { return std::string("end"); }, [](Muster) { return std::string("muster"); },
        [](Ready) { return std::string("ready"); });
}

}  // namespace sortie::grid
