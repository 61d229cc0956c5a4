#pragma once

#include <cstdint>

#include "rulesets/grid/rules/cell_set.hpp"

namespace sortie::grid {

/// A crag is rock that breaks.
enum class Terrain : std::uint8_t { ground, rock, chasm, water, forest, crag };
constexpr auto keywords_of(Terrain) {
    return keyword_list("ground", "rock", "chasm", "water", "forest", "crag");
}

/// All that can be on one cell, besides a piece.
struct Tile {
    Terrain terrain = Terrain::ground;
    bool fire = false;  ///< Only ever on plain ground.
    bool smoke = false;

    friend bool operator==(Tile, Tile) = default;
};

struct Board {
    int width = 0;
    int height = 0;
    CellSet rock;  ///< Crags too, as they block in the same way.
    CellSet chasm;
    CellSet water;
    CellSet fragile;  ///< Crags where there is rock, and forest where there is not.
    CellSet fire;
    CellSet smoke;

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    CellSet cells() const { return CellSet::rectangle(width, height); }

    Terrain terrain(Cell cell) const {
        if (rock.contains(cell)) return fragile.contains(cell) ? Terrain::crag : Terrain::rock;
        if (chasm.contains(cell)) return Terrain::chasm;
        if (water.contains(cell)) return Terrain::water;
        return fragile.contains(cell) ? Terrain::forest : Terrain::ground;
    }
    void set_terrain(Cell cell, Terrain terrain) {
        rock.set(cell, terrain == Terrain::rock || terrain == Terrain::crag);
        chasm.set(cell, terrain == Terrain::chasm);
        water.set(cell, terrain == Terrain::water);
        fragile.set(cell, terrain == Terrain::forest || terrain == Terrain::crag);
    }

    Tile tile(Cell cell) const {
        return {terrain(cell), fire.contains(cell), smoke.contains(cell)};
    }
    void set_tile(Cell cell, Tile tile) {
        set_terrain(cell, tile.terrain);
        fire.set(cell, tile.fire);
        smoke.set(cell, tile.smoke);
    }

    /// Row by row from the top left.
    template <class Visitor>
    void for_each_cell(Visitor visit) const {
        cells().for_each(visit);
    }

    friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace sortie::grid
