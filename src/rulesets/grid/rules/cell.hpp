#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/keyword.hpp"

namespace sortie::grid {

constexpr int min_board_side = 2;
constexpr int max_board_side = 16;
constexpr int max_body_size = 3;
constexpr std::size_t max_cells = std::size_t{max_board_side} * max_board_side;

enum class Dir : std::uint8_t { north, east, south, west };
constexpr auto keywords_of(Dir) { return keyword_list("north", "east", "south", "west"); }

/// The order in which the rules visit a cell's neighbours.
constexpr std::array all_dirs{Dir::north, Dir::east, Dir::south, Dir::west};

constexpr Dir opposite(Dir dir) { return all_dirs[(static_cast<std::size_t>(dir) + 2) % 4]; }
constexpr Dir to_the_right(Dir dir) { return all_dirs[(static_cast<std::size_t>(dir) + 1) % 4]; }

/// Counted from 0 at the top left: x runs east and y south. It may lie off the board.
struct Cell {
    std::int16_t x = 0;
    std::int16_t y = 0;

    constexpr Cell() = default;
    constexpr Cell(int column, int row)
        : x(static_cast<std::int16_t>(column)), y(static_cast<std::int16_t>(row)) {}

    /// Both numbers in one word, as a register holds them.
    constexpr std::uint32_t bits() const {
        static_assert(std::endian::native == std::endian::little);
        return __builtin_bit_cast(std::uint32_t, *this);  // The browser build has no std::bit_cast.
    }
    constexpr bool is_on_largest_board() const { return (bits() & ~0x000F'000FU) == 0; }
    /// Its place on the largest board, row by row. Only for a cell that lies on that board.
    constexpr std::size_t index() const { return (bits() >> 12U | bits()) & 0xFFU; }
    static_assert(max_board_side == 16);

    static constexpr Cell at_index(std::size_t index) {
        return {static_cast<int>(index % max_board_side), static_cast<int>(index / max_board_side)};
    }

    friend constexpr bool operator==(Cell one, Cell other) { return one.bits() == other.bits(); }
};

constexpr std::array eastward{0, 1, 0, -1};
constexpr std::array southward{-1, 0, 1, 0};

constexpr Cell step(Cell from, Dir dir, int distance = 1) {
    const auto index = static_cast<std::size_t>(dir);
    return {from.x + eastward[index] * distance, from.y + southward[index] * distance};
}

/// In orthogonal steps, as the crow flies.
constexpr int steps_between(Cell one, Cell other) {
    const int east = other.x - one.x;
    const int south = other.y - one.y;
    return std::max(east, -east) + std::max(south, -south);
}

/// One value for each cell of the largest board.
template <class T>
class CellMap {
public:
    T& operator[](Cell cell) { return values_[cell.index()]; }
    const T& operator[](Cell cell) const { return values_[cell.index()]; }

private:
    std::array<T, max_cells> values_{};
};

/// How far `to` lies from `from` in that direction. Negative if it is the other way.
constexpr int steps_along(Cell from, Cell to, Dir dir) {
    const Cell unit = step({}, dir);
    return (to.x - from.x) * unit.x + (to.y - from.y) * unit.y;
}

/// The square of cells that a piece covers. `at` is its north-west one.
struct Body {
    Cell at;
    int size = 1;

    constexpr bool covers(Cell cell) const {
        return static_cast<unsigned>(cell.x - at.x) < static_cast<unsigned>(size) &&
               static_cast<unsigned>(cell.y - at.y) < static_cast<unsigned>(size);
    }
    constexpr Cell nearest_to(Cell cell) const {
        return {std::clamp<int>(cell.x, at.x, at.x + size - 1),
                std::clamp<int>(cell.y, at.y, at.y + size - 1)};
    }
    /// The leftmost cell of the side that faces that way.
    constexpr Cell front_left(Dir dir) const {
        return {at.x + (dir == Dir::east || dir == Dir::south ? size - 1 : 0),
                at.y + (dir == Dir::south || dir == Dir::west ? size - 1 : 0)};
    }
};

/// Between their nearest cells.
constexpr int steps_between(Body one, Body other) {
    const Cell near = one.nearest_to(other.at);
    return steps_between(near, other.nearest_to(near));
}

/// Calls `visit(cell)` for the cells beside the body, clockwise from the north.
template <class Visitor>
void for_each_cell_around(Body body, Visitor visit) {
    for (const Dir dir : all_dirs) {
        const Cell cell = step(body.size == 1 ? body.at : body.front_left(dir), dir);
        for (int i = 0; i < body.size; ++i) visit(i == 0 ? cell : step(cell, to_the_right(dir), i));
    }
}

/// Along the longer axis. On a diagonal, it is north or south.
constexpr Dir heading_from(Cell from, Cell to) {
    const int east = to.x - from.x;
    const int south = to.y - from.y;
    if (east * east > south * south) return east > 0 ? Dir::east : Dir::west;
    return south > 0 ? Dir::south : Dir::north;
}

}  // namespace sortie::grid
