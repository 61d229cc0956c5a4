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

std::optional<Error> paint_map(Draft& draft, const KeyPath& map, int column, int row,
                               std::string_view symbol) {
    const Node* node = find_node(draft.root(), map);
    if (node == nullptr) return no_map();
    const std::vector<Symbols> rows = rows_of(node->text);
    const auto [x, y] = std::pair<std::size_t, std::size_t>(column, row);
    if (y >= rows.size() || x >= rows[y].size()) return no_map();
    const std::string_view old = rows[y][x];
    if (same_word(old, symbol)) return std::nullopt;
    std::string text = node->text;
    text.replace(static_cast<std::size_t>(old.data() - node->text.data()), old.size(), symbol);
    return draft.set(map, Node::of_text(text));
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
