#include "rulesets/grid/editor/model/cell_clips.hpp"

#include "editor/model/additions.hpp"
#include "editor/model/outline.hpp"
#include "schema/decimal.hpp"

namespace sortie::editor::model {
namespace {

constexpr auto piece_lists = keyword_list("pieces", "reinforcements");

grid::Cell shifted(grid::Cell cell, grid::Cell by) { return {cell.x + by.x, cell.y + by.y}; }

grid::CellSet shifted(const grid::CellSet& cells, grid::Cell by) {
    grid::CellSet moved;
    cells.for_each([&](grid::Cell cell) {
        if (shifted(cell, by).is_on_largest_board()) moved.insert(shifted(cell, by));
    });
    return moved;
}

std::span<const Node> pieces_in(const Node& table, std::string_view list) {
    const Node* pieces = table.find(list);
    return pieces != nullptr && pieces->type == Node::Type::list ? pieces->children
                                                                 : std::span<const Node>();
}

/// Off the board if it has none.
grid::Cell cell_of_piece(const Node& piece) {
    return grid::parse_cell(text_in(&piece, "at")).value_or(grid::Cell(-1, -1));
}

/// The cells that the piece would cover there.
CellBlock body_at(const Node& root, const Node& piece, grid::Cell at) {
    const Node* size = find_node(root, {"units", text_in(&piece, "unit"), "size"});
    const auto side = static_cast<int>(
        std::clamp<std::int64_t>(length_in(size).value_or(0) / million, 1, grid::max_body_size));
    return {at, shifted(at, {side - 1, side - 1})};
}

std::optional<Error> paste_ground(Draft& draft, const KeyPath& board, const Node& map,
                                  grid::Cell by) {
    std::string known = folded(grid::terrain_symbols);
    for (const std::string& name : ground_names(draft.root()))
        known += folded(text_in(find_node(draft.root(), {"tiles", name}), "letter"));
    std::string unknown;
    auto error = paint_map(draft, board / "map", [&](int x, int y) {
        std::string symbol = symbol_in(map, x - by.x, y - by.y);
        if (known.find(folded(symbol)) == std::string::npos) unknown = symbol;
        return symbol;
    });
    if (unknown.empty()) return error;
    return Error{"bad-paste", "this pack has no tile with the letter " + in_quotes(unknown) +
                                  "; paste that tile first"};
}

/// Returns how many were left out.
Result<int> paste_pieces(Draft& draft, const KeyPath& list, std::span<const Node> pieces,
                         grid::Cell by, grid::CellSet free) {
    const Node board = *find_node(draft.root(), parent_path(list));
    // A reinforcement may come to a cell that a piece starts on.
    for (const Node& piece : pieces_in(board, key_at(list, 2)))
        free -= body_at(draft.root(), piece, cell_of_piece(piece)).cells();
    if (list.back() == Key("pieces")) free -= cells_in(board.find("berths"));
    if (form_at(draft.root(), list) == nullptr) free = {};
    int left_out = 0;
    for (Node piece : pieces) {
        const CellBlock body = body_at(draft.root(), piece, shifted(cell_of_piece(piece), by));
        if (!free.contains(body.from) || !free.contains(body.to) ||
            !(body.cells() - free).empty()) {
            ++left_out;
            continue;
        }
        put(piece, "at", Node::of_text(place_text(body.from)));
        if (!same_word(text_in(&board, "opening_plan"), "false"))
            std::erase_if(piece.children,
                          [](const Node& each) { return same_word(each.key, "intent"); });
        if (const auto added = add_copy(draft, list, piece); !added) return added.error();
    }
    return left_out;
}

}  // namespace

std::vector<std::string> area_keys(const Node& root, const KeyPath& board) {
    std::vector<std::string> keys;
    for (const Form& field : form_at(root, board)->parts) {
        if (field.type == Form::Type::cells) keys.push_back(field.key);
    }
    return keys;
}

Node copy_cells(const Node& root, const KeyPath& board, const CellBlock& block) {
    const Node& table = *find_node(root, board);
    const grid::Cell by{-block.least().x, -block.least().y};
    std::string rows;
    block.cells().for_each([&](grid::Cell cell) {
        rows += symbol_in(*table.find("map"), cell.x, cell.y);
        rows += cell.x == block.most().x ? '\n' : ' ';
    });
    Node clip = table_value({{"map", Node::of_text(rows)}});
    for (const std::string& key : area_keys(root, board)) {
        std::vector<Node> names;
        for (const std::string& name :
             grid::cell_names(shifted(cells_in(table.find(key)) & block.cells(), by)))
            names.push_back(Node::of_text(name));
        if (!names.empty()) put(clip, key, list_value(names));
    }
    for (const std::string_view list : piece_lists) {
        std::vector<Node> copies;
        for (const Node& piece : pieces_in(table, list)) {
            if (block.cells().contains(cell_of_piece(piece)))
                put(copies.emplace_back(piece), "at",
                    Node::of_text(place_text(shifted(cell_of_piece(piece), by))));
        }
        if (!copies.empty()) put(clip, std::string(list), list_value(copies));
    }
    return clip;
}

std::optional<Error> clear_cells(Draft& draft, const KeyPath& board, const grid::CellSet& cells) {
    const Node table = *find_node(draft.root(), board);
    for (const std::string& key : area_keys(draft.root(), board)) {
        if (auto error = set_cells(draft, board / key, cells_in(table.find(key)) - cells))
            return error;
    }
    for (const std::string_view list : piece_lists) {
        const std::span<const Node> pieces = pieces_in(table, list);
        for (std::size_t i = pieces.size(); i-- > 0;) {
            if (!cells.contains(cell_of_piece(pieces[i]))) continue;
            if (auto error = draft.erase(board / std::string(list) / i)) return error;
        }
    }
    return paint_ground(draft, board / "map", cells, "ground");
}

std::optional<CellBlock> extent_of(const Node& clip) {
    std::optional<CellBlock> extent;
    for (const std::string_view list : piece_lists) {
        for (const Node& piece : pieces_in(clip, list)) {
            const grid::Cell at = cell_of_piece(piece);
            if (!at.is_on_largest_board()) return std::nullopt;
            const CellBlock old = extent.value_or(CellBlock{at, at});
            extent = {CellBlock{old.from, at}.least(), CellBlock{old.to, at}.most()};
        }
    }
    const MapSize size = clip.find("map") != nullptr ? map_size(*clip.find("map")) : MapSize{};
    if (size.y > 0) extent = {{0, 0}, {size.x - 1, size.y - 1}};
    return extent;
}

Result<int> paste_cells(Draft& draft, const KeyPath& board, const Node& clip, grid::Cell corner) {
    const auto extent = extent_of(clip);
    const Node* own_map = find_node(draft.root(), board / "map");
    if (!extent || own_map == nullptr) return Error{"bad-paste", "there are no cells to paste"};
    const MapSize size = map_size(*own_map);
    const grid::CellSet all = CellBlock{{0, 0}, {size.x - 1, size.y - 1}}.cells();
    const grid::Cell by{corner.x - extent->from.x, corner.y - extent->from.y};
    if (const Node* map = clip.find("map")) {
        if (auto error = paste_ground(draft, board, *map, by)) return *error;
        const grid::CellSet covered = CellBlock{corner, shifted(extent->to, by)}.cells();
        for (const std::string& key : area_keys(draft.root(), board)) {
            const grid::CellSet kept = cells_in(find_node(draft.root(), board / key)) - covered;
            const grid::CellSet brought = shifted(cells_in(clip.find(key)), by) & all;
            if (auto error = set_cells(draft, board / key, kept | brought)) return *error;
        }
    }
    int left_out = 0;
    for (const std::string_view list : piece_lists) {
        auto count = paste_pieces(draft, board / std::string(list), pieces_in(clip, list), by, all);
        if (!count) return count;
        left_out += *count;
    }
    return left_out;
}

}  // namespace sortie::editor::model
