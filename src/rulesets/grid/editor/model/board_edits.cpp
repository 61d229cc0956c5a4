#include "rulesets/grid/editor/model/board_edits.hpp"

#include <fmt/core.h>

#include "rulesets/grid/format/board_codecs.hpp"
#include "rulesets/grid/rules/aim.hpp"

namespace sortie::editor::model {
namespace {

using grid::Cell;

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
        items.push_back(Node::of_text(place_text(from) + (from == to ? "" : ":" + place_text(to))));
    };
    add(least, {most.x, hole.y - 1});
    add({least.x, hole.y}, {hole.x - 1, hole.y});
    add({hole.x + 1, hole.y}, {most.x, hole.y});
    add({least.x, hole.y + 1}, most);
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

std::vector<std::string> ground_names(const Node& root) {
    std::vector<std::string> names(keywords<grid::Terrain>.begin(), keywords<grid::Terrain>.end());
    const Node* tiles = root.find("tiles");
    for (std::size_t i = 0; i < size_of(tiles); ++i) {
        if (tiles->children[i].find("letter") != nullptr) names.push_back(tiles->children[i].key);
    }
    return names;
}

std::optional<Error> paint_ground(Draft& draft, const KeyPath& map, grid::Cell cell,
                                  const std::string& name) {
    const auto terrain = find_keyword<grid::Terrain>(name).value_or(grid::Terrain::ground);
    const std::string own = text_in(find_node(draft.root(), {"tiles", name}), "letter");
    return paint_map(draft, map, cell.x, cell.y,
                     own.empty()
                         ? grid::terrain_symbols.substr(static_cast<std::size_t>(terrain), 1)
                         : std::string_view(own));
}

grid::CellSet cells_in(const Node* cells) {
    grid::CellSet set;
    Reader reader;
    if (cells != nullptr) grid::cell_set().read(*cells, "", set, reader);
    return set;
}

std::optional<Error> mark_cell(Draft& draft, const KeyPath& cells, Cell cell, bool is_in) {
    const Node* old = find_node(draft.root(), cells);
    if (cells_in(old).contains(cell) == is_in) return std::nullopt;
    std::vector<Node> items;
    if (old != nullptr) {
        for (const Node& item : old->type == Node::Type::list ? old->children : std::vector{*old}) {
            const grid::CellSet block = cells_in(&item);
            block.contains(cell) ? add_remains(block, cell, items) : items.push_back(item);
        }
    }
    if (is_in) items.push_back(Node::of_text(place_text(cell)));
    return items.empty() ? draft.erase(cells) : draft.set(cells, list_value(std::move(items)));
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
