#pragma once

#include "mechanics/resolution.hpp"
#include "rulesets/gridless/rules/evaluator.hpp"

namespace sortie::gridless {

/// A piece that an attack or an effect has caught.
struct Victim {
    PieceId id;
    Point hit_from;   ///< For cover.
    Point direction;  ///< That it is pushed in.
};
using Victims = FixedVector<Victim, max_pieces>;

/// Who runs a list of effects, and at what.
struct Invocation {
    MaybePiece self;
    MaybePiece other;
    Point target;
    Point direction;
    const Victims* victims = nullptr;  ///< Of an attack. A trigger's target is `self`.
    Side side = Side::red;             ///< That what it summons joins.
    Point onward = {};
    int stacks = 0;
    int amount = 0;
    std::optional<std::size_t> shape = {};  ///< Of a tile's trigger.
};

/// The steps that attacks and rules are made of, in an arena.
///
/// A push can make a piece fall, and so leaves no pointer to a piece valid.
class Resolution : public ResolutionOf<Space, Resolution> {
public:
    Resolution(const Scenario& scenario, State& state, Sink events)
        : ResolutionOf(scenario, state, events) {}

    /// Adds those that a blast catches. One at its very centre is pushed along `onward`.
    void add_caught(Victims& victims, const Circle& blast, Point onward) const;
    /// Hits them all, and then pushes them.
    void strike(Victims& victims, Point centre, const Impact& impact, Cause cause);
    /// Damage that cover reduces. Unless it is an explosion's, modifiers and armour do too.
    void hit_from(Piece& piece, Point from, int damage, Cause cause);
    void push(Piece& piece, Point direction, Length length, int bump);
    /// Puts the piece on a point where it fits, once the event of that has been emitted.
    void relocate(Piece& piece, Point to, Point onward) {
        raise({{On::leave, piece.id, {}, 0, onward}});
        piece.at = to;
        raise({{On::stop, piece.id, {}, 0, onward}});
    }

    void become(Piece& piece, UnitId unit);
    void refresh(Piece& piece, int ap);
    /// On the point, or as near to it as there is room.
    void summon(const Effect& effect, const Invocation& call, Point wanted);
    void clear_tile(std::size_t shape);

    void run_effects(const std::vector<Effect>& effects, const Invocation& call);

private:
    friend ResolutionOf;
    friend TriggerRunner;

    void run(const Firing& firing, const Piece* self, const Piece* other);
    static Point target_of(const Firing& /*firing*/, const Piece* self) {
        return self != nullptr ? self->at : Point{};
    }
    bool is_on(const Piece& piece, std::size_t spot) const {
        return has_tile_at(scenario_.setup, state_, spot, piece.at);
    }
    void remove(Piece& piece, const Death& death);
    static void after_triggers() {}
    void conclude();
};

}  // namespace sortie::gridless
