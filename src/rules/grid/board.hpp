#pragma once

#include <cstdint>

#include "rules/grid/cell_set.hpp"

namespace sortie::grid {

enum class Terrain : std::uint8_t { ground, rock, chasm };
constexpr auto keywords_of(Terrain) { return keyword_list("ground", "rock", "chasm"); }

struct Board {
    int width = 0;
    int height = 0;
    CellSet rock;
    CellSet chasm;

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    CellSet cells() const { return CellSet::rectangle(width, height); }

    Terrain terrain(Cell cell) const {
        if (rock.contains(cell)) return Terrain::rock;
        return chasm.contains(cell) ? Terrain::chasm : Terrain::ground;
    }
    void set_terrain(Cell cell, Terrain terrain) {
        terrain == Terrain::rock ? rock.insert(cell) : rock.erase(cell);
        terrain == Terrain::chasm ? chasm.insert(cell) : chasm.erase(cell);
    }

    /// Row by row from the top left.
    template <class Visitor>
    void for_each_cell(Visitor visit) const {
        cells().for_each(visit);
    }

    friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace sortie::grid
