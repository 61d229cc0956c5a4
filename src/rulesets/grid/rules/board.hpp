#pragma once

#include <cstdint>

#include "rulesets/grid/rules/cell_set.hpp"

namespace sortie::grid {

/// A crag is rock that breaks.
enum class Terrain : std::uint8_t { ground, rock, chasm, water, forest, crag };
constexpr auto keywords_of(Terrain) {
    return keyword_list("ground", "rock", "chasm", "water", "forest", "crag");
}

/// One of the pack's own tiles, counted from 1.
enum class TileId : std::uint8_t { none };
constexpr std::size_t tile_id_bits = 6;
constexpr std::size_t max_tile_kinds = (1U << tile_id_bits) - 1;

/// All that can be on one cell, besides a piece.
struct Tile {
    Terrain terrain = Terrain::ground;
    bool fire = false;  ///< Only ever on plain ground.
    bool smoke = false;
    TileId kind = TileId::none;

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
    std::array<CellSet, tile_id_bits> kinds;  ///< One set for each bit of a `TileId`.

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    bool contains(Body body) const {
        return contains(body.at) && body.at.x + body.size <= width &&
               body.at.y + body.size <= height;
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

    TileId kind(Cell cell) const {
        unsigned id = 0;
        for (std::size_t bit = 0; bit < kinds.size(); ++bit)
            id |= kinds[bit].contains(cell) ? 1U << bit : 0U;
        return static_cast<TileId>(id);
    }
    /// The cells that have one of the pack's own tiles.
    CellSet tiled() const {
        CellSet all;
        for (const CellSet& cells : kinds) all |= cells;
        return all;
    }

    Tile tile(Cell cell) const {
        return {terrain(cell), fire.contains(cell), smoke.contains(cell), kind(cell)};
    }
    void set_tile(Cell cell, Tile tile) {
        set_terrain(cell, tile.terrain);
        fire.set(cell, tile.fire);
        smoke.set(cell, tile.smoke);
        for (std::size_t bit = 0; bit < kinds.size(); ++bit)
            kinds[bit].set(cell, (static_cast<unsigned>(tile.kind) >> bit & 1U) != 0);
    }

    /// Row by row from the top left.
    template <class Visitor>
    void for_each_cell(Visitor visit) const {
        cells().for_each(visit);
    }

    friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace sortie::grid
