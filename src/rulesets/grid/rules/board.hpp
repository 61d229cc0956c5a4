#pragma once

#include <cstdint>

#include "rulesets/grid/rules/cell_set.hpp"
#include "rulesets/grid/rules/standard.hpp"

namespace sortie::grid {

/// A crag is rock that breaks.
enum class Terrain : std::uint8_t { ground, rock, chasm, water, forest, crag };
constexpr auto keywords_of(Terrain) {
    return keyword_list("ground", "rock", "chasm", "water", "forest", "crag");
}

constexpr std::size_t tile_id_bits = 6;
constexpr std::size_t max_tile_kinds = (1U << tile_id_bits) - 1;

constexpr Slots fragile_slots = slot_of(standard::forest) | slot_of(standard::crag);
constexpr Slots own_tile_slots = slot_of(TileId{6}) | slot_of(TileId{7});
static_assert(standard::tiles.size() == 5 && standard::statuses.size() <= 4 &&
              standard::traits.size() <= 4);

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
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width) &&
               static_cast<unsigned>(cell.y) < static_cast<unsigned>(height);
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
        if (!contains(cell)) return TileId::none;
#pragma GCC unroll 6
        for (std::size_t bit = 0; bit < kinds.size(); ++bit) id |= kinds[bit].bit_at(cell) << bit;
        return static_cast<TileId>(id);
    }
    /// The cells that have one of the pack's own tiles.
    CellSet tiled() const {
        CellSet all;
        for (const CellSet& cells : kinds) all |= cells;
        return all;
    }

    /// Those that may have one of these tiles, the standard ones included.
    CellSet cells_in(Slots slots) const {
        CellSet all = (slots & own_tile_slots) != 0 ? tiled() : CellSet();
        if ((slots & slot_of(standard::smoke)) != 0) all |= smoke;
        if ((slots & slot_of(standard::flames)) != 0) all |= fire;
        if ((slots & slot_of(standard::water)) != 0) all |= water;
        if ((slots & fragile_slots) != 0) all |= fragile;
        return all;
    }
    /// Whether a cell of the board is one of those.
    bool may_have(Cell cell, Slots slots) const {
        const Slots there = smoke.bit_at(cell) * slot_of(standard::smoke) |
                            fire.bit_at(cell) * slot_of(standard::flames) |
                            water.bit_at(cell) * slot_of(standard::water) |
                            fragile.bit_at(cell) * fragile_slots;
        return (there & slots) != 0 ||
               ((slots & own_tile_slots) != 0 && kind(cell) != TileId::none);
    }
    /// Calls `visit(tile)` for those of these tiles that the cell has, with the pack's own last.
    template <class Visitor>
    void for_each_tile(Cell cell, Slots slots, Visitor visit) const {
        const auto offer = [&](TileId id, bool is_there) {
            if (is_there && (slots & slot_of(id)) != 0) visit(id);
        };
        const TileId own = (slots & own_tile_slots) != 0 ? kind(cell) : TileId::none;
        offer(standard::smoke, smoke.contains(cell));
        offer(standard::flames, fire.contains(cell));
        offer(standard::water, water.contains(cell));
        offer(rock.contains(cell) ? standard::crag : standard::forest, fragile.contains(cell));
        offer(own, own != TileId::none);
    }

    Tile tile(Cell cell) const {
        return {terrain(cell), fire.contains(cell), smoke.contains(cell), kind(cell)};
    }
    /// `was` is the kind that the cell has now.
    void set_tile(Cell cell, Tile tile, TileId was) {
        set_terrain(cell, tile.terrain);
        fire.set(cell, tile.fire);
        smoke.set(cell, tile.smoke);
        for (std::size_t bit = 0; bit < kinds.size() && tile.kind != was; ++bit)
            kinds[bit].set(cell, (static_cast<unsigned>(tile.kind) >> bit & 1U) != 0);
    }
    void set_tile(Cell cell, Tile tile) { set_tile(cell, tile, kind(cell)); }

    /// Row by row from the top left.
    template <class Visitor>
    void for_each_cell(Visitor visit) const {
        cells().for_each(visit);
    }

    friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace sortie::grid
