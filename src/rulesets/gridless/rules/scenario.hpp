#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mechanics/in_play.hpp"
#include "rulesets/gridless/geometry/shape.hpp"
#include "rulesets/gridless/rules/content.hpp"

namespace sortie::gridless {

constexpr std::size_t max_pieces = 64;
constexpr std::size_t max_objectives = 64;
/// Of all an arena's terrain, where a circle counts as one. The search for a path is cubic in it.
constexpr std::size_t max_terrain_corners = 400;

using ObjectiveId = Id<struct ObjectiveTag>;

enum class Side : std::uint8_t { blue, red, neutral };
constexpr auto keywords_of(Side) { return keyword_list("blue", "red", "neutral"); }

constexpr Side foe_of(Side side) { return side == Side::blue ? Side::red : Side::blue; }
constexpr bool are_foes(Side a, Side b) { return a != Side::neutral && b == foe_of(a); }

/// An attack that is already announced as the battle starts.
struct OpeningAim {
    AbilityId ability;
    Point at;
};

/// A piece as an encounter writes it.
struct Placement {
    std::string id;
    UnitId unit;
    Side side = Side::blue;
    Point at;
    std::optional<int> hp;
    Brain brain = Brain::guard;
    std::optional<CustomBrainId> custom_brain =
        std::nullopt;  ///< If its brain is one of the pack's own.
    std::optional<OpeningAim> intent = std::nullopt;
    std::vector<StatusId> statuses = {};
};

struct Objective {
    std::string id;
    Point at;
    Length radius = 0;

    Circle area() const { return {at, radius}; }
};

enum class Terrain : std::uint8_t {
    wall,     ///< Blocks movement and sight.
    barrier,  ///< Movement only.
    screen,   ///< Sight only, and only through it.
    pit,
    slow,
};
constexpr auto keywords_of(Terrain) {
    return keyword_list("wall", "barrier", "screen", "pit", "slow");
}

// These are for the window alone.
enum class WallArt : std::uint8_t { boulder, silo };
constexpr auto keywords_of(WallArt) { return keyword_list("boulder", "silo"); }
enum class Floor : std::uint8_t { quarry, prairie, salt, canyon };
constexpr auto keywords_of(Floor) { return keyword_list("quarry", "prairie", "salt", "canyon"); }

struct Feature {
    Terrain kind = Terrain::wall;
    Shape shape;
    int cost = 2;                ///< Of slow ground: what a metre of it counts as.
    int cover = 0;               ///< The damage that it takes off an attack across it.
    Length cover_reach = metre;  ///< How near to it a body must be for that.
    WallArt art = WallArt::boulder;
    TileId tile = TileId::none;  ///< With one, it is slow ground at that tile's cost.

    bool is_solid() const { return kind == Terrain::wall || kind == Terrain::barrier; }
    bool is_opaque() const { return kind == Terrain::wall || kind == Terrain::screen; }
};

/// The AP that a side's pieces share, or 0 where each has its own.
struct Pools {
    int blue = 0;
    int red = 0;

    int of(Side side) const {
        if (side == Side::neutral) return 0;
        return side == Side::blue ? blue : red;
    }
};

/// All that a battle starts from, besides the content.
struct Setup : Labelled, EncounterRules<Effect> {
    Point arena;  ///< The corner opposite (0, 0).
    int points_to_win = 1;
    int turns = 100;
    std::vector<Objective> objectives;
    std::vector<Placement> pieces;
    std::uint64_t seed = 0;
    std::vector<Feature> terrain = {};
    Pools pool = {};
    bool elimination = false;  ///< Whether a side loses with its last piece.
    Floor ground = Floor::quarry;
    std::string briefing = {};

    static constexpr std::size_t most_written = max_pieces;
    std::size_t piece_count() const { return pieces.size(); }
    const Placement& placement(PieceId piece) const { return pieces[piece.index()]; }

    /// Whether a body with this centre is wholly in the arena.
    bool in_arena(Point point, Length radius = 0) const {
        return Bounds{{}, arena}.grown(-radius).meets({point, point});
    }
    /// The nearest centre at which a body is wholly in the arena.
    Point kept_in_arena(Point point, Length radius) const {
        return {std::clamp(point.x, radius, arena.x - radius),
                std::clamp(point.y, radius, arena.y - radius)};
    }
};

struct Scenario : ScenarioOf<Content, Setup> {
    using ScenarioOf::ScenarioOf;

    const Objective& objective(ObjectiveId id) const { return setup.objectives[id.index()]; }

    /// A summoned red piece hunts, unless there is a second player to take it.
    Brain brain_of(PieceId id) const {
        if (!is_summoned(id)) return placement(id).brain;
        return has_two_players() ? Brain::human : Brain::hunter;
    }
    /// Null unless its brain is one of the pack's own.
    const CustomBrain* custom_brain_of(PieceId id) const {
        const auto custom_brain = is_summoned(id) ? std::nullopt : placement(id).custom_brain;
        return custom_brain ? &content.brains[custom_brain->index()] : nullptr;
    }
    bool is_human(PieceId id) const { return brain_of(id) == Brain::human; }

    bool has_two_players() const;
    /// Whether it uses none of the optional rules. Then red's turn is cheap enough to search.
    bool has_core_rules_only() const;
};

/// For `InPlay`: the terrain's tiles.
std::vector<RuleSource> rules_from_the_start(const Scenario& scenario);
using InPlay = InPlayOf<Scenario>;

}  // namespace sortie::gridless
