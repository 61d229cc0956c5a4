#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "lab/sim/tally.hpp"

namespace sortie::lab {

/// An objective, in micrometres.
struct Zone {
    Count x = 0;
    Count y = 0;
    Count radius = 0;
};
inline auto members_of(const Zone& /*zone*/) {
    return std::tuple{Member{"x", &Zone::x}, Member{"y", &Zone::y},
                      Member{"radius", &Zone::radius}};
}

/// An encounter as a report shows it. An arena is cut into square cells for its heat maps.
struct EncounterMap {
    std::string id;
    std::string name;
    std::vector<std::string> rows;  ///< As a pack's `map` writes them.
    Count cell_size = 0;            ///< In micrometres, or 0 for a grid.
    std::vector<Zone> zones;

    Count columns() const { return rows.empty() ? 0 : rows.front().size(); }
    /// Of a place in cells, or in micrometres. The far edges go with the last cells, and
    /// with no rows everything is in the first.
    template <class Place>
    Count cell_of(Place at) const {
        const Count size = std::max<Count>(cell_size, 1);
        if (rows.empty()) return 0;
        return std::min<Count>(static_cast<Count>(at.y) / size, rows.size() - 1) * columns() +
               std::min(static_cast<Count>(at.x) / size, columns() - 1);
    }
};
inline auto members_of(const EncounterMap& /*map*/) {
    return std::tuple{Member{"id", &EncounterMap::id}, Member{"name", &EncounterMap::name},
                      Member{"rows", &EncounterMap::rows},
                      Member{"cell_size", &EncounterMap::cell_size},
                      Member{"zones", &EncounterMap::zones}};
}

/// The most that a map has on a side.
constexpr Count cells_along = 20;

/// Whether its rows make a rectangle of at most that size.
inline bool is_possible(const EncounterMap& map) {
    return map.rows.size() <= cells_along && map.columns() <= cells_along &&
           std::all_of(map.rows.begin(), map.rows.end(),
                       [&](const std::string& row) { return row.size() == map.columns(); });
}

}  // namespace sortie::lab
