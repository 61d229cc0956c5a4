#include "rulesets/grid/editor/model/board_edits.hpp"

#include <fmt/core.h>

#include "rulesets/grid/format/board_codecs.hpp"
#include "rulesets/grid/rules/aim.hpp"

namespace sortie::editor::model {
namespace {

using grid::Cell;

/// Each is a run of a row, and the same runs of the rows below.
void add_blocks(grid::CellSet cells, std::vector<Node>& items) {
    const auto run_from = [&](Cell start) {
        int length = 0;
        while (cells.contains({start.x + length, start.y})) ++length;
        return cells.contains({start.x - 1, start.y}) ? 0 : length;
    };
    while (!cells.empty()) {
        const Cell first = cells.first();
        const int length = run_from(first);
        int last_row = first.y;
        while (run_from({first.x, last_row + 1}) == length) ++last_row;
        const CellBlock block{first, {first.x + length - 1, last_row}};
        items.push_back(Node::of_text(block.text()));
        cells -= block.cells();
    }
}

std::optional<grid::Aim> aim_at(const grid::Scenario& scenario, const grid::Placement& piece,
                                AbilityId id, Cell target) {
    const int east = target.x - piece.at.x;
    const int south = target.y - piece.at.y;
    const grid::AimKind kind = scenario.ability(id).kind;
    if (kind == grid::AimKind::ranged) {
        const grid::Aim aim = grid::Intent::of({id, {}, {}, 0, target}, piece.at).aim();
        if (check_aim(scenario.content, scenario.setup.board, piece.unit, piece.at, aim))
            return std::nullopt;
        return aim;
    }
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

grid::CellSet CellBlock::cells() const {
    grid::CellSet all;
    for (int y = least().y; y <= most().y; ++y) {
        for (int x = least().x; x <= most().x; ++x) {
            if (Cell(x, y).is_on_largest_board()) all.insert({x, y});
        }
    }
    return all;
}

std::string CellBlock::text() const {
    return place_text(least()) + (from == to ? "" : ":" + place_text(most()));
}

std::vector<std::string> ground_names(const Node& root) {
    std::vector<std::string> names(keywords<grid::Terrain>.begin(), keywords<grid::Terrain>.end());
    const Node* tiles = root.find("tiles");
    for (std::size_t i = 0; i < size_of(tiles); ++i) {
        if (tiles->children[i].find("letter") != nullptr) names.push_back(tiles->children[i].key);
    }
    return names;
}

std::optional<Error> paint_ground(Draft& draft, const KeyPath& map, const grid::CellSet& cells,
                                  const std::string& name) {
    const auto terrain = find_keyword<grid::Terrain>(name).value_or(grid::Terrain::ground);
    std::string symbol = text_in(find_node(draft.root(), {"tiles", name}), "letter");
    if (symbol.empty()) symbol = grid::terrain_symbols.substr(static_cast<std::size_t>(terrain), 1);
    return paint_map(draft, map, [&](int x, int y) {
        return cells.contains({x, y}) ? symbol : "";
    });
}

grid::CellSet cells_to_fill(const grid::Board& board, Cell from, const grid::CellSet& area) {
    grid::CellSet alike;
    board.for_each_cell([&](Cell cell) {
        alike.set(cell, board.terrain(cell) == board.terrain(from) &&
                            board.kind(cell) == board.kind(from) &&
                            area.contains(cell) == area.contains(from));
    });
    grid::CellSet filled;
    for (grid::CellSet grown(from); grown != filled; grown = filled.with_neighbours() & alike)
        filled = grown;
    return filled;
}

grid::CellSet cells_in(const Node* cells) {
    grid::CellSet set;
    Reader reader;
    if (cells != nullptr) grid::cell_set().read(*cells, "", set, reader);
    return set;
}

std::optional<Error> set_cells(Draft& draft, const KeyPath& area, const grid::CellSet& wanted) {
    const Node* old = find_node(draft.root(), area);
    if (cells_in(old) == wanted) return std::nullopt;
    std::vector<Node> items;
    if (old != nullptr) {
        for (const Node& item : old->type == Node::Type::list ? old->children : std::vector{*old}) {
            const grid::CellSet block = cells_in(&item);
            (block - wanted).empty() ? items.push_back(item) : add_blocks(block & wanted, items);
        }
    }
    add_blocks(wanted - cells_in(old), items);
    return items.empty() ? draft.erase(area) : draft.set(area, list_value(std::move(items)));
}

std::optional<Error> aim_intent(Draft& draft, const KeyPath& board, const grid::Scenario& scenario,
                                std::size_t piece, Cell target) {
    const grid::Placement& enemy = scenario.setup.pieces[piece];
    if (enemy.side != grid::Side::enemy) return Error{"bad-aim", "only an enemy has an intent"};
    std::vector<AbilityId> abilities = scenario.unit(enemy.unit).abilities;
    if (enemy.intent) abilities.insert(abilities.begin(), enemy.intent->ability);
    for (const AbilityId id : abilities) {
        const auto aim = aim_at(scenario, enemy, id, target);
        if (!aim) continue;
        Node intent =
            table_value({{"ability", Node::of_text(scenario.ability(id).id)},
                         {"dir", Node::of_text(std::string(keyword(aim->dir)))},
                         {"distance", typed_number(std::to_string(aim->distance.value_or(0)))}});
        if (!aim->distance) intent.children.pop_back();
        if (aim->aside != 0) put(intent, "aside", typed_number(std::to_string(aim->aside)));
        if (auto error = draft.set(board / "pieces" / piece / "intent", intent)) return error;
        return draft.set(board / "opening_plan", flag_value(false));
    }
    return Error{"bad-aim", fmt::format("{} has no ability that can aim at {} from {}", enemy.id,
                                        place_text(target), place_text(enemy.at))};
}

}  // namespace sortie::editor::model
