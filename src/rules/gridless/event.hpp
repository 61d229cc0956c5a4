#pragma once

#include <variant>

#include "core/event_sink.hpp"
#include "rules/gridless/state.hpp"

namespace sortie::gridless {

struct Moved {
    PieceId id;
    Point from;
    Point to;
    int ap = 0;  ///< What is left.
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

struct Damaged {
    PieceId id;
    Point at;
    int amount = 0;  ///< The HP really lost, so at least 1.
    int hp = 0;      ///< What is left.
    friend bool operator==(const Damaged&, const Damaged&) = default;
};

struct Died {
    PieceId id;
    Point at;
    friend bool operator==(const Died&, const Died&) = default;
};

struct PhaseBegan {
    Side side = Side::blue;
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

struct TurnBegan {
    int turn = 0;
    friend bool operator==(const TurnBegan&, const TurnBegan&) = default;
};

struct Finished {
    Outcome outcome = Outcome::draw;
    friend bool operator==(const Finished&, const Finished&) = default;
};

using Event =
    std::variant<Moved, Shot, Damaged, Died, PhaseBegan, Refilled, Scored, TurnBegan, Finished>;
using Sink = EventSink<Event>;

/// Plays one event on a scene, knowing no rule. An action's events turn the old state into the new.
void play_event(const Scenario& scenario, State& scene, const Event& event);

}  // namespace sortie::gridless
