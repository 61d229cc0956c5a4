#include "rulesets/grid/format/board_codecs.hpp"

#include <fmt/format.h>

#include "rulesets/grid/format/notation.hpp"

namespace sortie::grid {
namespace {

std::optional<Tile> tile_for(const Content& content, std::string_view symbol) {
    const std::size_t terrain = terrain_symbols.find(capitalised(folded(symbol)));
    if (terrain != std::string_view::npos) return Tile{static_cast<Terrain>(terrain)};
    for (std::size_t i = 0; i < std::min(content.tiles.size(), max_tile_kinds); ++i) {
        if (same_word(content.tiles[i].letter, symbol))
            return Tile{content.tiles[i].terrain, false, false, static_cast<TileId>(i + 1)};
    }
    return std::nullopt;
}

/// Reads one line of a map into `row`, skipping blanks.
bool read_row(const Content& content, const Node& map, int index, std::string_view line,
              std::vector<Tile>& row, Reader& reader) {
    bool sound = true;
    for (std::string_view rest = trimmed(line); !rest.empty() && row.size() <= max_board_side;) {
        const std::string_view symbol = first_character(rest);
        const auto tile = tile_for(content, symbol);
        if (symbol == "\u2026") {
            sound = reader.fault(map.place_of(index, line, symbol),
                                 "'map' cannot hold an ellipsis: type its three dots apart");
        } else if (!tile) {
            sound = reader.fault(
                map.place_of(index, line, symbol),
                "'map' cannot hold " + in_quotes(symbol) +
                    ": use '.' for ground, '#' for rock and the letter 'O' for "
                    "chasm, or '~' for water, 'T' for forest and '%' for a crag" +
                    (content.tiles.size() == standard::tiles.size() ? ""
                                                                    : ", or a tile's 'letter'"));
        }
        row.push_back(tile.value_or(Tile{}));
        rest = trimmed(rest.substr(symbol.size()));
    }
    return sound;
}

bool read_map(const Content& content, const Node& node, std::string_view key, Board& board,
              Reader& reader) {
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
        std::vector<Tile> row;
        sound = read_row(content, node, index, line, row, reader) && sound;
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
            board.set_tile({x, board.height}, row[static_cast<std::size_t>(x)]);
        ++board.height;
    }
    if (board.width < min_board_side || board.height < min_board_side) {
        return wrong_size(node.place, fmt::format("it is {}x{}", board.width, board.height));
    }
    return sound;
}

/// `c4`, or a block such as `a1:c3`.
bool read_block(const Node& node, std::string_view key, CellSet& cells, Reader& reader) {
    const std::string_view text = node.type == Node::Type::text ? std::string_view(node.text) : "";
    const std::size_t colon = text.find(':');
    const auto first = parse_cell(text.substr(0, colon));
    const auto last = colon == std::string_view::npos ? first : parse_cell(text.substr(colon + 1));
    const CellSet largest = CellSet::everything();
    if (!first || !last || !largest.contains(*first) || !largest.contains(*last))
        return reader.mismatch(node, key,
                               R"(cells from a1 to p16, such as "c4" or the block "a1:c3")");
    for (int y = std::min(first->y, last->y); y <= std::max(first->y, last->y); ++y) {
        for (int x = std::min(first->x, last->x); x <= std::max(first->x, last->x); ++x)
            cells.insert({x, y});
    }
    return true;
}

}  // namespace

Codec<Cell> cell_name() {
    return {[](const Node& node, std::string_view key, Cell& cell, Reader& reader) {
                const auto parsed =
                    node.type == Node::Type::text ? parse_cell(node.text) : std::nullopt;
                if (!parsed) return reader.mismatch(node, key, "a cell such as \"c4\"");
                cell = *parsed;
                return true;
            },
            [](const Cell& cell) { return Json(place_text(cell)); }, always({Form::Type::cell})};
}

Codec<CellSet> cell_set() {
    return {[](const Node& node, std::string_view key, CellSet& cells, Reader& reader) {
                cells = {};
                if (node.type != Node::Type::list) return read_block(node, key, cells, reader);
                bool all = true;
                for (const Node& child : node.children)
                    all = read_block(child, key, cells, reader) && all;
                return all;
            },
            [](const CellSet& cells) { return cells.empty() ? Json() : Json(cell_names(cells)); },
            always({Form::Type::cells})};
}

Codec<Board> board_map(const Content& content) {
    return {[&content](const Node& node, std::string_view key, Board& board, Reader& reader) {
                return read_map(content, node, key, board, reader);
            },
            [&content](const Board& board) {
                return Json(fmt::format("{}", fmt::join(map_rows(board, content.tiles), "\n")));
            },
            always({Form::Type::map, min_board_side, max_board_side})};
}

}  // namespace sortie::grid
