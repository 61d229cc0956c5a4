#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/grid/board.hpp"
#include "rules/grid/content.hpp"

namespace sortie::grid {

constexpr std::size_t max_pieces = 48;
constexpr std::size_t max_reinforcements = 64;

enum class Side : std::uint8_t { squad, enemy, neutral };
constexpr auto keywords_of(Side) { return keyword_list("squad", "enemy", "neutral"); }

/// An attack relative to its attacker. It names no cell, so it follows an attacker who is pushed.
struct Aim {
    AbilityId ability;
    Dir dir = Dir::north;
    std::optional<std::int16_t> distance;  ///< Artillery only.

    friend bool operator==(const Aim&, const Aim&) = default;
};

/// A piece as an encounter writes it.
struct Placement {
    std::string id;
    UnitId unit;
    Side side = Side::enemy;
    Cell at;
    std::optional<int> hp;
    std::optional<Aim> intent;
    int turn = 1;  ///< The first turn that a reinforcement can be on the board for.
};

/// All that a battle starts from, besides the content.
struct Setup : Labelled {
    Board board;
    int turns = 5;
    bool opening_plan = true;
    std::vector<Placement> pieces;
    std::vector<Placement> reinforcements;
    std::uint64_t seed = 0;
};

/// What never changes during a battle. It is passed beside the state.
struct Scenario {
    Content content;
    Setup setup;

    const Unit& unit(UnitId id) const { return content.units[id.index()]; }
    const Ability& ability(AbilityId id) const { return content.abilities[id.index()]; }

    /// Piece ids count through `pieces` and go on through `reinforcements`.
    std::size_t piece_count() const { return setup.pieces.size() + setup.reinforcements.size(); }
    PieceId reinforcement_id(std::size_t index) const {
        return PieceId(setup.pieces.size() + index);
    }
    std::size_t reinforcement_index(PieceId id) const { return id.index() - setup.pieces.size(); }
    const Placement& placement(PieceId id) const {
        return id.index() < setup.pieces.size() ? setup.pieces[id.index()]
                                                : setup.reinforcements[reinforcement_index(id)];
    }
    const std::string& name_of(PieceId id) const { return placement(id).id; }
};

}  // namespace sortie::grid
