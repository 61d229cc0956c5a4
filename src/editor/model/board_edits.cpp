#include "editor/model/board_edits.hpp"

#include <fmt/core.h>

#include "formats/grid/board_codecs.hpp"
#include "formats/grid/notation.hpp"
#include "rules/grid/aim.hpp"

namespace sortie::editor::model {
namespace {

using grid::Cell;
using Symbols = std::vector<std::string_view>;

/// Each row's symbols, as parts of the text.
std::vector<Symbols> rows_of(std::string_view map) {
    std::vector<Symbols> rows;
    for (const std::string_view line : split_lines(map)) {
        Symbols row;
        for (std::string_view rest = trimmed(line); !rest.empty();
             rest = trimmed(rest.substr(row.back().size())))
            row.push_back(first_character(rest));
        if (!row.empty()) rows.push_back(std::move(row));
    }
    return rows;
}

const char* end_of(std::string_view part) { return part.data() + part.size(); }

Error no_map() { return {"no-map", "the board has no map there"}; }

/// What is left of a block without one of its cells: up to four blocks.
void add_remains(const grid::CellSet& block, Cell hole, std::vector<Node>& items) {
    Cell least = hole;
    Cell most = hole;
    block.for_each([&](Cell cell) {
        least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
        most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
    });
    const auto add = [&](Cell from, Cell to) {
        if (from.x > to.x || from.y > to.y) return;
        items.push_back(Node::of_text(formats::place_text(from) +
                                      (from == to ? "" : ":" + formats::place_text(to))));
    };
    add(least, {most.x, hole.y - 1});
    add({least.x, hole.y}, {hole.x - 1, hole.y});
    add({hole.x + 1, hole.y}, {most.x, hole.y});
    add({least.x, hole.y + 1}, most);
}

std::optional<grid::Aim> aim_at(const grid::Scenario& scenario, const grid::Placement& piece,
                                grid::AbilityId id, Cell target) {
    const int east = target.x - piece.at.x;
    const int south = target.y - piece.at.y;
    const grid::AimKind kind = scenario.ability(id).kind;
    if ((east != 0 && south != 0) || (kind == grid::AimKind::self) != (target == piece.at))
        return std::nullopt;
    grid::Aim aim{id, grid::Dir::north, std::nullopt};
    if (south > 0) aim.dir = grid::Dir::south;
    if (east != 0) aim.dir = east > 0 ? grid::Dir::east : grid::Dir::west;
    if (kind == grid::AimKind::artillery)
        aim.distance = static_cast<std::int16_t>(std::abs(east + south));
    if (check_aim(scenario.content, scenario.setup.board, piece.unit, piece.at, aim))
        return std::nullopt;
    return aim;
}

}  // namespace

std::optional<Error> paint_terrain(formats::Draft& draft, const KeyPath& map, Cell cell,
                                   grid::Terrain terrain) {
    const Node* node = formats::find_node(draft.root(), map);
    if (node == nullptr) return no_map();
    const std::vector<Symbols> rows = rows_of(node->text);
    const auto [x, y] = std::pair<std::size_t, std::size_t>(cell.x, cell.y);
    if (y >= rows.size() || x >= rows[y].size()) return no_map();
    const std::string_view old = rows[y][x];
    const std::string_view symbol =
        formats::terrain_symbols.substr(static_cast<std::size_t>(terrain), 1);
    if (same_word(old, symbol)) return std::nullopt;
    std::string text = node->text;
    text.replace(static_cast<std::size_t>(old.data() - node->text.data()), old.size(), symbol);
    return draft.set(map, Node::of_text(text));
}

Cell map_size(const Node& map) {
    const std::vector<Symbols> rows = rows_of(map.text);
    const auto side = [](std::size_t count) {
        return static_cast<int>(std::min<std::size_t>(count, 99));
    };
    return {side(rows.empty() ? 0 : rows.front().size()), side(rows.size())};
}

std::optional<Error> resize_map(formats::Draft& draft, const KeyPath& map, int width, int height) {
    const Node* node = formats::find_node(draft.root(), map);
    const std::string_view old = node != nullptr ? std::string_view(node->text) : "";
    const std::vector<Symbols> rows = rows_of(old);
    if (rows.empty()) return no_map();
    const Symbols& first = rows.front();
    const std::string lead(old.data(), first[0].data());
    const std::string gap = first.size() > 1 ? std::string(end_of(first[0]), first[1].data()) : "";
    std::string text = lead;
    for (std::size_t y = 0; y < static_cast<std::size_t>(height); ++y) {
        if (y > 0) text += "\n" + lead.substr(lead.rfind('\n') + 1);
        for (std::size_t x = 0; x < static_cast<std::size_t>(width); ++x) {
            text += x > 0 ? gap : "";
            text += y < rows.size() && x < rows[y].size() ? rows[y][x] : ".";
        }
    }
    return draft.set(map, Node::of_text(text.append(end_of(rows.back().back()), end_of(old))));
}

grid::CellSet cells_in(const Node* cells) {
    grid::CellSet set;
    formats::Reader reader;
    if (cells != nullptr) formats::cell_set().read(*cells, "", set, reader);
    return set;
}

std::optional<Error> mark_cell(formats::Draft& draft, const KeyPath& cells, Cell cell, bool is_in) {
    const Node* old = formats::find_node(draft.root(), cells);
    if (cells_in(old).contains(cell) == is_in) return std::nullopt;
    std::vector<Node> items;
    if (old != nullptr) {
        for (const Node& item : old->type == Node::Type::list ? old->children : std::vector{*old}) {
            const grid::CellSet block = cells_in(&item);
            block.contains(cell) ? add_remains(block, cell, items) : items.push_back(item);
        }
    }
    if (is_in) items.push_back(Node::of_text(formats::place_text(cell)));
    return items.empty() ? draft.erase(cells) : draft.set(cells, list_value(std::move(items)));
}

std::optional<Error> aim_intent(formats::Draft& draft, const KeyPath& board,
                                const grid::Scenario& scenario, std::size_t piece, Cell target) {
    const grid::Placement& enemy = scenario.setup.pieces[piece];
    if (enemy.side != grid::Side::enemy) return Error{"bad-aim", "only an enemy has an intent"};
    std::vector<grid::AbilityId> abilities = scenario.unit(enemy.unit).abilities;
    if (enemy.intent) abilities.insert(abilities.begin(), enemy.intent->ability);
    for (const grid::AbilityId id : abilities) {
        const auto aim = aim_at(scenario, enemy, id, target);
        if (!aim) continue;
        Node intent =
            table_value({{"ability", Node::of_text(scenario.ability(id).id)},
                         {"dir", Node::of_text(std::string(keyword(aim->dir)))},
                         {"distance", typed_number(std::to_string(aim->distance.value_or(0)))}});
        if (!aim->distance) intent.children.pop_back();
        if (auto error = draft.set(board / "pieces" / piece / "intent", intent)) return error;
        return draft.set(board / "opening_plan", flag_value(false));
    }
    return Error{"bad-aim",
                 fmt::format("{} has no ability that can aim at {} from {}", enemy.id,
                             formats::place_text(target), formats::place_text(enemy.at))};
}

}  // namespace sortie::editor::model
