#pragma once

#include <string>
#include <vector>

#include "lab/sim/tally.hpp"
#include "rules/grid/scenario.hpp"
#include "rules/gridless/scenario.hpp"

namespace sortie::lab {

/// An objective, in micrometres.
struct Zone {
    Count x = 0;
    Count y = 0;
    Count radius = 0;
};
inline auto members_of(const Zone& /*zone*/) {
    return std::tuple{Member("x", &Zone::x), Member("y", &Zone::y),
                      Member("radius", &Zone::radius)};
}

/// An encounter as a report shows it. An arena is cut into square cells for its heat maps.
struct Ground {
    std::string id;
    std::string name;
    std::vector<std::string> rows;  ///< As a pack's `map` writes them.
    Count cell_size = 0;            ///< In micrometres, or 0 for a grid.
    std::vector<Zone> zones;

    Count columns() const { return rows.empty() ? 0 : rows.front().size(); }
    Count cell_of(grid::Cell cell) const;
    Count cell_of(gridless::Point point) const;
};
inline auto members_of(const Ground& /*ground*/) {
    return std::tuple{Member("id", &Ground::id), Member("name", &Ground::name),
                      Member("rows", &Ground::rows), Member("cell_size", &Ground::cell_size),
                      Member("zones", &Ground::zones)};
}

Ground ground_of(const grid::Setup& setup);
Ground ground_of(const gridless::Setup& setup);

/// Whether its rows make a rectangle of a size that `ground_of` gives.
bool is_possible(const Ground& ground);

}  // namespace sortie::lab
