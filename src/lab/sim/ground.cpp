#include "lab/sim/ground.hpp"

#include <algorithm>

#include "formats/grid/notation.hpp"

namespace sortie::lab {
namespace {

constexpr Count cells_along = 20;
static_assert(grid::max_board_side <= cells_along);

/// Marks the cells whose middles are in an obstacle as rock, and those in a pit as chasm.
void paint(Ground& ground, const gridless::Feature& feature) {
    if (!feature.is_solid() && feature.kind != gridless::Terrain::pit) return;
    const auto middle = [&](Count index) {
        return static_cast<gridless::Length>(index * ground.cell_size + ground.cell_size / 2);
    };
    for (std::size_t row = 0; row < ground.rows.size(); ++row) {
        for (std::size_t column = 0; column < ground.columns(); ++column) {
            if (is_inside(feature.shape, {middle(column), middle(row)}))
                ground.rows[row][column] = feature.is_solid() ? '#' : 'O';
        }
    }
}

}  // namespace

Count Ground::cell_of(grid::Cell cell) const {
    return static_cast<Count>(cell.y) * columns() + static_cast<Count>(cell.x);
}

Count Ground::cell_of(gridless::Point point) const {
    // The far edges belong to the arena too, so they go with the last cells.
    const Count row = std::min<Count>(static_cast<Count>(point.y) / cell_size, rows.size() - 1);
    return row * columns() + std::min(static_cast<Count>(point.x) / cell_size, columns() - 1);
}

Ground ground_of(const grid::Setup& setup) {
    return {setup.id, setup.title(), formats::map_rows(setup.board), 0, {}};
}

Ground ground_of(const gridless::Setup& setup) {
    const auto shares = [](gridless::Length length, Count size) {
        return static_cast<std::size_t>((static_cast<Count>(length) + size - 1) / size);
    };
    const Count size = shares(std::max(setup.arena.x, setup.arena.y), cells_along);
    Ground ground{setup.id, setup.title(), {}, size, {}};
    ground.rows.assign(shares(setup.arena.y, size), std::string(shares(setup.arena.x, size), '.'));
    for (const gridless::Feature& feature : setup.terrain) paint(ground, feature);
    for (const gridless::Objective& objective : setup.objectives) {
        ground.zones.push_back({static_cast<Count>(objective.at.x),
                                static_cast<Count>(objective.at.y),
                                static_cast<Count>(objective.radius)});
    }
    return ground;
}

bool is_possible(const Ground& ground) {
    return ground.rows.size() <= cells_along && ground.columns() <= cells_along &&
           std::all_of(ground.rows.begin(), ground.rows.end(),
                       [&](const std::string& row) { return row.size() == ground.columns(); });
}

}  // namespace sortie::lab
