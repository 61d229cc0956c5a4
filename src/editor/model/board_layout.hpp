#pragma once

#include "editor/model/values.hpp"
#include "engine/pack_files.hpp"

namespace sortie::editor::model {

/// A board as it is written, made fit to be drawn even if the pack has faults. It is not fit to be
/// played. Its pieces are in step with the written ones.
template <class R>
struct BoardLayout {
    typename R::Scenario scenario;
    typename R::State state;
};

/// The `art` that a board is drawn with. A layout with none of its own has that of the first region
/// that uses it.
std::string landscape_of(const Node& root, const KeyPath& board);

/// The one of these boards that the path leads to, or null.
template <class Board>
const Board* board_among(const std::vector<Board>& boards, const KeyPath& path) {
    const auto index = find_by_id("board", boards, key_at(path, 1));
    return index ? &boards[*index] : nullptr;
}

template <class R>
const typename R::Setup* setup_at(const PackOf<R>& pack, const KeyPath& path) {
    return key_at(path, 0) == "lessons" ? board_among(pack.lessons, path)
                                        : board_among(pack.encounters, path);
}

/// A reference that was at fault points at the first of its kind, of which there may be none.
template <class Content>
void fill_gaps(Content& content) {
    if (content.units.empty()) content.units.emplace_back();
    if (content.abilities.empty()) content.abilities.emplace_back();
    if (content.traits.empty()) content.traits.emplace_back();
    if (content.statuses.empty()) content.statuses.emplace_back();
}

}  // namespace sortie::editor::model
