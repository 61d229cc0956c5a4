#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/id.hpp"
#include "core/keyword.hpp"
#include "rules/gridless/geometry.hpp"

namespace sortie::gridless {

constexpr std::size_t max_pieces = 64;
constexpr std::size_t max_objectives = 64;

using ObjectiveId = Id<struct ObjectiveTag>;

struct Unit : Labelled {
    std::string art;
    int hp = 1;
    int ap = 0;
    Length move = 0;   ///< For 1 AP.
    Length range = 0;  ///< Of a shot, which costs 1 AP.
    int damage = 0;
};

struct Content {
    std::vector<Unit> units;
};

enum class Side : std::uint8_t { blue, red };
constexpr auto keywords_of(Side) { return keyword_list("blue", "red"); }

/// How the opponent plays a red piece. The rules carry this and never read it.
enum class Brain : std::uint8_t { guard, idle };
constexpr auto keywords_of(Brain) { return keyword_list("guard", "idle"); }

/// A piece as an encounter writes it.
struct Placement {
    std::string id;
    UnitId unit;
    Side side = Side::blue;
    Point at;
    std::optional<int> hp;
    Brain brain = Brain::guard;
};

struct Objective {
    std::string id;
    Point at;
    Length radius = 0;

    Circle area() const { return {at, radius}; }
};

/// All that a battle starts from, besides the content.
struct Setup : Labelled {
    Point arena;  ///< The corner opposite (0, 0).
    int points_to_win = 1;
    int turns = 100;
    std::vector<Objective> objectives;
    std::vector<Placement> pieces;
    std::uint64_t seed = 0;

    bool in_arena(Point point) const {
        return point.x >= 0 && point.y >= 0 && point.x <= arena.x && point.y <= arena.y;
    }
};

/// What never changes during a battle. It is passed beside the state.
struct Scenario {
    Content content;
    Setup setup;

    const Unit& unit(UnitId id) const { return content.units[id.index()]; }
    const Objective& objective(ObjectiveId id) const { return setup.objectives[id.index()]; }

    std::size_t piece_count() const { return setup.pieces.size(); }
    const Placement& placement(PieceId id) const { return setup.pieces[id.index()]; }
    const std::string& name_of(PieceId id) const { return placement(id).id; }
};

}  // namespace sortie::gridless
