#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "mechanics/events.hpp"
#include "rulesets/gridless/rules/action.hpp"
#include "rulesets/gridless/rules/state.hpp"
#include "sortie/parts/event_sink.hpp"

namespace sortie::gridless {

enum class Cause : std::uint8_t { attack, bump, explosion, trigger };
constexpr auto keywords_of(Cause) { return keyword_list("attack", "bump", "explosion", "trigger"); }

struct Moved {
    PieceId id;
    Point from;
    Point to;
    int ap = 0;                    ///< What is left.
    std::vector<Point> path = {};  ///< Both ends included, with arcs in steps of at most 5 degrees.
    Length length = 0;
    Length cost = 0;  ///< The length, and what slow ground adds.
    friend bool operator==(const Moved&, const Moved&) = default;
};

struct Shot {
    PieceId id;
    PieceId target;
    Point from;
    Point to;
    int ap = 0;  ///< What is left.
    friend bool operator==(const Shot&, const Shot&) = default;
};

struct Attacked {
    PieceId id;
    AbilityId ability;
    Point from;
    Point to;       ///< Where it lands.
    int ap = 0;     ///< What is left.
    int order = 0;  ///< Its number, if it was announced.
    friend bool operator==(const Attacked&, const Attacked&) = default;
};

struct Announced {
    PieceId id;
    Intent intent;
    int ap = 0;  ///< What is left.
    friend bool operator==(const Announced&, const Announced&) = default;
};

/// An announced attack did not fire.
struct Fizzled {
    PieceId id;
    Point at;
    int order = 0;
    Refusal reason = Refusal::disabled;
    friend bool operator==(const Fizzled&, const Fizzled&) = default;
};

/// A shape of the terrain is plain ground now.
struct TileCleared {
    std::size_t shape = 0;
    friend bool operator==(const TileCleared&, const TileCleared&) = default;
};

struct Covered {
    PieceId id;
    Point at;
    int amount = 0;  ///< The damage that cover took off.
    friend bool operator==(const Covered&, const Covered&) = default;
};

struct Pushed {
    PieceId id;
    Point from;
    Point to;
    friend bool operator==(const Pushed&, const Pushed&) = default;
};

struct Bumped {
    PieceId id;
    Point at;
    Point direction;              ///< Of the push, at any length.
    std::optional<PieceId> into;  ///< Nothing for terrain and the arena's edge.
    friend bool operator==(const Bumped&, const Bumped&) = default;
};

struct Fell {
    PieceId id;
    Point at;
    Point direction;
    friend bool operator==(const Fell&, const Fell&) = default;
};

/// It follows the piece's `Died`.
struct Exploded {
    PieceId id;
    Point at;
    Length blast = 0;
    friend bool operator==(const Exploded&, const Exploded&) = default;
};

using Damaged = DamagedAt<Point, Cause>;
using Died = DiedAt<Point, Cause>;
using Absorbed = AbsorbedAt<Point>;
using Repaired = RepairedAt<Point>;
using StatusChanged = StatusChangedAt<Point>;
using Triggered = TriggeredAt<Point>;
using Altered = AlteredTo<Piece>;
using Summoned = SummonedAs<Piece>;
using Finished = FinishedWith<Outcome>;

struct PhaseBegan {
    Side side = Side::blue;
    bool hot_seat = false;
    friend bool operator==(const PhaseBegan&, const PhaseBegan&) = default;
};

struct Refilled {
    PieceId id;
    int ap = 0;
    friend bool operator==(const Refilled&, const Refilled&) = default;
};

/// One for each objective at the end of a round, whether or not anyone holds it.
struct Scored {
    ObjectiveId objective;
    Status status = Status::empty;
    Score score;  ///< The totals afterwards.
    friend bool operator==(const Scored&, const Scored&) = default;
};

using Event = std::variant<Moved, Shot, Damaged, Died, PhaseBegan, Refilled, Scored, TurnBegan,
                           Finished, Attacked, Announced, Covered, Pushed, Bumped, Fell, Exploded,
                           Absorbed, Repaired, StatusChanged, Triggered, Altered, Summoned,
                           CounterChanged, Said, Fizzled, TileCleared>;
using Sink = EventSink<Event>;

/// Plays one event on a scene, knowing no rule. An action's events turn the old state into the new.
void play_event(const Scenario& scenario, State& scene, const Event& event);

}  // namespace sortie::gridless
