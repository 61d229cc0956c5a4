#include "formats/grid/board_kinds.hpp"

#include <fmt/format.h>

#include "formats/grid/notation.hpp"

namespace sortie::formats {
namespace {

using namespace grid;

/// Reads one line of a map into `row`, skipping blanks.
bool read_row(const Node& map, int index, std::string_view line, std::vector<Terrain>& row,
              Reader& reader) {
    bool sound = true;
    for (std::string_view rest = trimmed(line); !rest.empty() && row.size() <= max_board_side;) {
        const std::string_view symbol = first_character(rest);
        const std::size_t terrain = terrain_symbols.find(symbol == "o" ? "O" : symbol);
        if (terrain == std::string_view::npos) {
            sound =
                reader.fault(map.place_of(index, line, symbol),
                             "'map' cannot hold " + in_quotes(symbol) +
                                 ": use '.' for ground, '#' for rock and the letter 'O' for chasm");
        }
        row.push_back(sound ? static_cast<Terrain>(terrain) : Terrain::ground);
        rest = trimmed(rest.substr(symbol.size()));
    }
    return sound;
}

bool read_map(const Node& node, std::string_view key, Board& board, Reader& reader) {
    if (node.type != Node::Type::text)
        return reader.mismatch(node, key, "a text with one row to a line");
    const auto wrong_size = [&](const Place& where, std::string_view size) {
        return reader.fault(where, fmt::format("'map' must be from {0}x{0} to {1}x{1}, but {2}",
                                               min_board_side, max_board_side, size));
    };
    bool sound = true;
    int index = -1;
    for (const std::string_view line : split_lines(node.text)) {
        const Place place = node.place_of(++index, line, trimmed(line));
        std::vector<Terrain> row;
        sound = read_row(node, index, line, row, reader) && sound;
        const auto width = static_cast<int>(row.size());
        if (width == 0) continue;
        if (width > max_board_side) return wrong_size(place, "this row is wider");
        if (board.height == max_board_side) return wrong_size(place, "it has more rows");
        if (board.height == 0) board.width = width;
        if (width != board.width) {
            sound = reader.fault(
                place, fmt::format("row {} of 'map' has {} cells, but the first row has {}",
                                   board.height + 1, width, board.width));
        }
        for (int x = 0; x < width; ++x)
            board.set_terrain({x, board.height}, row[static_cast<std::size_t>(x)]);
        ++board.height;
    }
    if (board.width < min_board_side || board.height < min_board_side) {
        return wrong_size(node.place, fmt::format("it is {}x{}", board.width, board.height));
    }
    return sound;
}

}  // namespace

Kind<Cell> cell_name() {
    return {[](const Node& node, std::string_view key, Cell& cell, Reader& reader) {
                const auto parsed =
                    node.type == Node::Type::text ? parse_cell(node.text) : std::nullopt;
                if (!parsed) return reader.mismatch(node, key, "a cell such as \"c4\"");
                cell = *parsed;
                return true;
            },
            [](const Cell& cell) { return Json(place_text(cell)); }};
}

Kind<Board> board_map() {
    return {read_map, [](const Board& board) {
                return Json(fmt::format("{}", fmt::join(map_rows(board), "\n")));
            }};
}

}  // namespace sortie::formats
