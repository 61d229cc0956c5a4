#pragma once

#include "mechanics/evaluator.hpp"
#include "rulesets/gridless/rules/event.hpp"

namespace sortie::gridless {

/// What only an arena can answer, in whole metres. `format/dialect.cpp` has their words.
enum class ArenaFact : std::uint8_t {
    empty = static_cast<std::uint8_t>(Fact::own),
    blue_score,
    red_score,
    ap,
    move,
    x,
    y,
    tile,
    terrain,
    objective,
    distance,
    sees,
    behind,
};

using Held = HeldOf<Effect>;

/// Whether the shape is a tile that is still there, with this point inside it.
inline bool has_tile_at(const Setup& setup, const State& state, std::size_t shape, Point at) {
    const Feature& feature = setup.terrain[shape];
    return feature.tile != TileId::none && !state.cleared[shape] && is_inside(feature.shape, at);
}

/// An arena as the templates of `mechanics/` take it.
struct Space {
    using Scenario = gridless::Scenario;
    using State = gridless::State;
    using Piece = gridless::Piece;
    using Effect = gridless::Effect;
    using Sink = gridless::Sink;
    using Place = Point;
    using Heading = Point;
    using Cause = gridless::Cause;

    static constexpr std::int64_t length_unit = metre;
    static constexpr std::size_t most_pieces = max_pieces;

    static bool may_hold(const Scenario& /*scenario*/, const State& /*state*/,
                         const Piece& /*piece*/, Slots /*slots*/) {
        return true;
    }

    /// Its traits, its statuses, and then the tiles that its centre is in.
    template <class Visitor>
    static void for_each_held(const Scenario& scenario, const State& state, const Piece& piece,
                              Slots slots, Visitor visit) {
        const Content& content = scenario.content;
        const Unit& unit = scenario.unit(piece.unit);
        for (const TraitId id : unit.traits) visit(Held{content[id], id, 1});
        content.for_each_status_of(piece, [&](StatusId id, const StatusKind& status, int stacks) {
            visit(Held{status, id, stacks});
        });
        for (std::size_t i = 0; i < scenario.setup.terrain.size(); ++i) {
            const TileId id = scenario.setup.terrain[i].tile;
            if ((slots & slot_of(id)) != 0 && has_tile_at(scenario.setup, state, i, piece.at) &&
                !is_immune(unit, id))
                visit(Held{content[id], id, 0, i});
        }
    }

    /// Measured as a range is.
    static bool is_within(const Scenario& scenario, const Piece& one, const Piece& other,
                          Length length);
    static int answer(const Scenario& scenario, const State& state, Sink sink, Question query,
                      std::array<const Piece*, 2> pieces, std::optional<Point> place);

    // No search of an arena asks what the rules looked at.
    static void look_at(Sink /*sink*/, const Piece& /*piece*/) {}
    static void inspect(Sink /*sink*/, const Piece& /*piece*/) {}
    static void look_for(Sink /*sink*/, Slots /*slots*/) {}
    static void look_at_ground(Sink /*sink*/, const State& /*state*/, Slots /*slots*/) {}
};

using RuleEvaluator = EvaluatorOf<Space>;
using Bindings = BindingsOf<Piece, Point>;

/// How far it moves for 1 AP, after modifiers.
Length move_of(const Scenario& scenario, const State& state, const Piece& piece);
/// How far an ability reaches, or else its plain shot, after modifiers.
Length range_of(const Scenario& scenario, const State& state, const Piece& piece,
                std::optional<AbilityId> ability);
/// Of its shot and its abilities.
Length longest_range(const Scenario& scenario, const State& state, const Piece& piece);

/// Why the pack's own rules keep the piece from using an ability, or else its plain shot, at all.
std::optional<Refusal> objection(const Scenario& scenario, const State& state, const Piece& piece,
                                 std::optional<AbilityId> ability);

}  // namespace sortie::gridless

extern template class sortie::EvaluatorOf<sortie::gridless::Space>;
