#include "editor/model/map_edits.hpp"

namespace sortie::editor::model {

namespace {

using Symbols = std::vector<std::string_view>;

/// Each row's symbols, as parts of the text.
std::vector<Symbols> rows_of(std::string_view map) {
    std::vector<Symbols> rows;
    for (const std::string_view line : split_lines(map)) {
        Symbols row;
        for (std::string_view rest = trimmed(line); !rest.empty();
             rest = trimmed(rest.substr(row.back().size())))
            row.push_back(first_character(rest));
        if (!row.empty()) rows.push_back(std::move(row));
    }
    return rows;
}

const char* end_of(std::string_view part) { return part.data() + part.size(); }

Error no_map() { return {"no-map", "the board has no map there"}; }

}  // namespace

std::optional<Error> paint_map(Draft& draft, const KeyPath& map,
                               const std::function<std::string(int x, int y)>& symbol_at) {
    const Node* node = find_node(draft.root(), map);
    if (node == nullptr) return no_map();
    const std::vector<Symbols> rows = rows_of(node->text);
    std::string text;
    const char* copied = node->text.data();
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const std::string symbol = symbol_at(static_cast<int>(x), static_cast<int>(y));
            if (symbol.empty() || same_word(rows[y][x], symbol)) continue;
            text.append(copied, rows[y][x].data()).append(symbol);
            copied = end_of(rows[y][x]);
        }
    }
    return draft.set(map, Node::of_text(text.append(copied, end_of(node->text))));
}

std::string symbol_in(const Node& map, int x, int y) {
    const std::vector<Symbols> rows = rows_of(map.text);
    const auto [column, row] = std::pair<std::size_t, std::size_t>(x, y);
    return row < rows.size() && column < rows[row].size() ? std::string(rows[row][column]) : "";
}

MapSize map_size(const Node& map) {
    const std::vector<Symbols> rows = rows_of(map.text);
    const auto side = [](std::size_t count) {
        return static_cast<int>(std::min<std::size_t>(count, 99));
    };
    return {side(rows.empty() ? 0 : rows.front().size()), side(rows.size())};
}

std::optional<Error> resize_map(Draft& draft, const KeyPath& map, int width, int height) {
    const Node* node = find_node(draft.root(), map);
    const std::string_view old = node != nullptr ? std::string_view(node->text) : "";
    const std::vector<Symbols> rows = rows_of(old);
    if (rows.empty()) return no_map();
    const Symbols& first = rows.front();
    const std::string lead(old.data(), first[0].data());
    const std::string gap = first.size() > 1 ? std::string(end_of(first[0]), first[1].data()) : "";
    std::string text = lead;
    for (std::size_t y = 0; y < static_cast<std::size_t>(height); ++y) {
        if (y > 0) text += "\n" + lead.substr(lead.rfind('\n') + 1);
        for (std::size_t x = 0; x < static_cast<std::size_t>(width); ++x) {
            text += x > 0 ? gap : "";
            text += y < rows.size() && x < rows[y].size() ? rows[y][x] : ".";
        }
    }
    return draft.set(map, Node::of_text(text.append(end_of(rows.back().back()), end_of(old))));
}

}  // namespace sortie::editor::model
