#include "schema/edit/origins.hpp"

#include <algorithm>
#include <cstdint>

namespace sortie::edit {
namespace {

/// Past this many pairs of items, they are paired off by position.
constexpr std::size_t max_comparisons = 1'000'000;

/// By edit distance, over the `rows` old and `columns` new items from `start` on.
void pair_by_distance(Origins& origins, std::size_t start, std::size_t rows, std::size_t columns,
                      const SameItem& same) {
    std::vector<std::uint32_t> distances((rows + 1) * (columns + 1));
    const auto rest = [&](std::size_t row, std::size_t column) -> std::uint32_t& {
        return distances[row * (columns + 1) + column];
    };
    const auto if_paired = [&](std::size_t row, std::size_t column) {
        return rest(row + 1, column + 1) + (same(start + row, start + column) ? 0U : 1U);
    };
    for (std::size_t row = rows + 1; row-- > 0;) {
        for (std::size_t column = columns + 1; column-- > 0;) {
            rest(row, column) = row == rows || column == columns
                                    ? static_cast<std::uint32_t>(rows - row + columns - column)
                                    : std::min({if_paired(row, column), rest(row + 1, column) + 1,
                                                rest(row, column + 1) + 1});
        }
    }
    for (std::size_t row = 0, column = 0; row < rows && column < columns;) {
        if (rest(row, column) == if_paired(row, column)) {
            origins[start + column++] = start + row++;
        } else if (rest(row, column) == rest(row + 1, column) + 1) {
            ++row;
        } else {
            ++column;
        }
    }
}

}  // namespace

Origins find_origins(std::size_t old_size, std::size_t new_size, const SameItem& same) {
    Origins origins(new_size);
    std::size_t start = 0;
    for (; start < std::min(old_size, new_size) && same(start, start); ++start)
        origins[start] = start;
    while (start < std::min(old_size, new_size) && same(old_size - 1, new_size - 1))
        origins[--new_size] = --old_size;

    const std::size_t rows = old_size - start;
    const std::size_t columns = new_size - start;
    if (rows <= max_comparisons / (columns + 1)) {
        pair_by_distance(origins, start, rows, columns, same);
    } else {
        for (; start < std::min(old_size, new_size); ++start) origins[start] = start;
    }
    return origins;
}

}  // namespace sortie::edit
