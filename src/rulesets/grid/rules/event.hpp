#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "mechanics/events.hpp"
#include "rulesets/grid/rules/action.hpp"
#include "rulesets/grid/rules/state.hpp"
#include "sortie/parts/event_sink.hpp"

namespace sortie::grid {

struct Moved {
    PieceId id;
    std::vector<Cell> path;  ///< From where it stood to where it stands, both included.
    friend bool operator==(const Moved&, const Moved&) = default;
};

struct Attacked {
    PieceId id;
    Aim aim;
    Cell from;
    Cell to;        ///< The target cell.
    int order = 0;  ///< The announced attack's number, or 0 for one of the squad's.
    friend bool operator==(const Attacked&, const Attacked&) = default;
};

/// A limited ability was used.
struct Spent {
    PieceId id;
    AbilityId ability;
    int left = 0;
    friend bool operator==(const Spent&, const Spent&) = default;
};

/// An announced attack did not fire.
struct Fizzled {
    PieceId id;
    Cell at;
    int order = 0;
    Refusal reason = Refusal::off_board;  ///< Or `frozen`, `smoke` or `water`.
    friend bool operator==(const Fizzled&, const Fizzled&) = default;
};

struct HazardStruck {
    HazardKind kind = HazardKind::rockfall;
    CellSet cells;
    int order = 0;
    friend bool operator==(const HazardStruck&, const HazardStruck&) = default;
};

enum class Cause : std::uint8_t { attack, bump, explosion, block, fire, hazard, stranded };
constexpr auto keywords_of(Cause) {
    return keyword_list("attack", "bump", "explosion", "block", "fire", "hazard", "stranded");
}

using Damaged = DamagedAt<Cell, Cause>;
using Died = DiedAt<Cell, Cause>;
using Finished = FinishedWith<Outcome>;

enum class Guard : std::uint8_t { armour, shield, ice };
constexpr auto keywords_of(Guard) { return keyword_list("armour", "shield", "ice"); }

/// All of some damage was stopped. The loss of a shield or of ice is an event of its own.
struct Absorbed {
    PieceId id;
    Cell at;
    Guard by = Guard::shield;
    friend bool operator==(const Absorbed&, const Absorbed&) = default;
};

struct Repaired {
    PieceId id;
    Cell at;
    int amount = 0;  ///< The HP really gained, so at least 1.
    int hp = 0;
    friend bool operator==(const Repaired&, const Repaired&) = default;
};

struct StatusChanged {
    PieceId id;
    Cell at;
    Status status = Status::fire;
    int value = 0;  ///< As `Piece::set` takes it.
    friend bool operator==(const StatusChanged&, const StatusChanged&) = default;
};

struct TileChanged {
    Cell at;
    Tile was;
    Tile now;
    friend bool operator==(const TileChanged&, const TileChanged&) = default;
};

enum class Manner : std::uint8_t { push, pull, toss, dash, leap, drive };
constexpr auto keywords_of(Manner) {
    return keyword_list("push", "pull", "throw", "dash", "leap", "drive");
}

/// A piece changed its cell by anything but a move or a swap.
struct Displaced {
    PieceId id;
    Cell from;
    Cell to;
    Manner manner = Manner::push;
    friend bool operator==(const Displaced&, const Displaced&) = default;
};

struct Swapped {
    PieceId id;
    PieceId other;
    Cell from;  ///< Where `id` stood, and `other` now stands.
    Cell to;
    friend bool operator==(const Swapped&, const Swapped&) = default;
};

enum class Obstacle : std::uint8_t { edge, rock, piece };
constexpr auto keywords_of(Obstacle) { return keyword_list("edge", "rock", "piece"); }

struct Bumped {
    PieceId id;
    Cell at;
    Dir dir = Dir::north;
    Obstacle obstacle = Obstacle::edge;
    std::optional<PieceId> blocker;
    friend bool operator==(const Bumped&, const Bumped&) = default;
};

struct Fell {
    PieceId id;
    Cell at;
    friend bool operator==(const Fell&, const Fell&) = default;
};

/// Follows the piece's `Died`.
struct Exploded {
    PieceId id;
    Cell at;
    int amount = 0;
    friend bool operator==(const Exploded&, const Exploded&) = default;
};

struct Announced {
    PieceId id;
    Aim aim;
    int order = 0;
    friend bool operator==(const Announced&, const Announced&) = default;
};

struct Arrived {
    Piece piece;
    friend bool operator==(const Arrived&, const Arrived&) = default;
};

struct Summoned {
    Piece piece;
    PieceId by;
    friend bool operator==(const Summoned&, const Summoned&) = default;
};

/// A reinforcement found no ground to stand on, and will never come.
struct Thwarted {
    PieceId id;
    Cell at;
    friend bool operator==(const Thwarted&, const Thwarted&) = default;
};

/// A reinforcement found its cell taken, and waits.
struct Blocked {
    PieceId id;
    Cell at;
    PieceId blocker;
    friend bool operator==(const Blocked&, const Blocked&) = default;
};

/// Entering `planning` clears every intent, web, `moved` and `acted`.
struct PhaseBegan {
    Phase phase = Phase::resolved;
    friend bool operator==(const PhaseBegan&, const PhaseBegan&) = default;
};

using Event =
    std::variant<Moved, Attacked, Spent, Fizzled, HazardStruck, Damaged, Absorbed, Repaired,
                 StatusChanged, TileChanged, Displaced, Swapped, Bumped, Fell, Died, Exploded,
                 Announced, Arrived, Summoned, Thwarted, Blocked, PhaseBegan, TurnBegan, Finished>;

/// Takes the events or, for a search, the cells where the rules looked for a piece or changed the
/// ground. Moving a piece between two cells that were not looked at cannot change what an attack or
/// an `end` does.
class Sink : public EventSink<Event> {
public:
    using EventSink::EventSink;
    Sink() = default;
    Sink(EventSink events) : EventSink(events) {}
    Sink(CellSet& looked_at) : looked_at_(&looked_at) {}

    void look_at(Cell cell) const {
        if (looked_at_ != nullptr) looked_at_->insert(cell);
    }

    void look_at(const CellSet& cells) const {
        if (looked_at_ != nullptr) *looked_at_ |= cells;
    }

private:
    CellSet* looked_at_ = nullptr;
};

/// Plays one event on a scene, knowing no rule. An action's events turn the old state into the new.
void play_event(const Scenario& scenario, State& scene, const Event& event);

}  // namespace sortie::grid
