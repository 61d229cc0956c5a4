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
    int size = 1;   ///< Of the attacker.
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
    Refusal reason = Refusal::off_board;  ///< Or whatever keeps it from attacking.
    friend bool operator==(const Fizzled&, const Fizzled&) = default;
};

struct HazardStruck {
    HazardKind kind = HazardKind::rockfall;
    CellSet cells;
    int order = 0;
    friend bool operator==(const HazardStruck&, const HazardStruck&) = default;
};

enum class Cause : std::uint8_t { attack, bump, explosion, block, fire, hazard, stranded, trigger };
constexpr auto keywords_of(Cause) {
    return keyword_list("attack", "bump", "explosion", "block", "fire", "hazard", "stranded",
                        "trigger");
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
    int value = 0;  ///< As `set_stacks` takes it.
    int turns = 0;  ///< That are left.
    int was = 0;    ///< The stacks before. They are the same if only the turns have changed.
    friend bool operator==(const StatusChanged&, const StatusChanged&) = default;
};

struct TileChanged {
    Cell at;
    Tile was;
    Tile now;
    friend bool operator==(const TileChanged&, const TileChanged&) = default;
};

enum class Manner : std::uint8_t { push, pull, toss, dash, leap, drive, teleport };
constexpr auto keywords_of(Manner) {
    return keyword_list("push", "pull", "throw", "dash", "leap", "drive", "teleport");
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
    int size = 1;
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
    PieceId by;  ///< The piece itself, if the encounter summoned it.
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

/// Where a trigger or a modifier is written.
struct RuleSource {
    enum class Kind : std::uint8_t { trait, status, tile, encounter };
    Kind kind = Kind::encounter;
    std::size_t index = 0;  ///< A `TraitId`, a `Status` or a `TileId`.
    friend bool operator==(const RuleSource&, const RuleSource&) = default;
};
constexpr auto keywords_of(RuleSource::Kind) {
    return keyword_list("trait", "status", "tile", "encounter");
}
/// Null for the encounter.
const Mechanic* mechanic_of(const Content& content, RuleSource source);

/// A trigger fires. The events that follow are its effects.
struct Triggered {
    RuleSource source;
    On on = On::damaged;
    std::optional<PieceId> self;
    std::optional<PieceId> other;
    Cell at;  ///< Its target cell, if it has a `self`.
    friend bool operator==(const Triggered&, const Triggered&) = default;
};

enum class Change : std::uint8_t { become, refresh, turn, cooldown, hp_ceiling };
constexpr auto keywords_of(Change) {
    return keyword_list("become", "refresh", "turn-attack", "cooldown", "max-hp");
}

/// A piece changed in a way that no other event tells of.
struct Altered {
    Piece piece;
    Change change = Change::become;
    int hp_gained = 0;  ///< Negative for a loss.
    friend bool operator==(const Altered&, const Altered&) = default;
};

struct CounterChanged {
    CounterId counter;
    int value = 0;
    friend bool operator==(const CounterChanged&, const CounterChanged&) = default;
};

struct Said {
    std::optional<PieceId> speaker;
    std::string text;
    friend bool operator==(const Said&, const Said&) = default;
};

/// Entering `planning` calls `Piece::clear_turn` on every piece.
struct PhaseBegan {
    Phase phase = Phase::resolved;
    friend bool operator==(const PhaseBegan&, const PhaseBegan&) = default;
};

using Event =
    std::variant<Moved, Attacked, Spent, Fizzled, HazardStruck, Damaged, Absorbed, Repaired,
                 StatusChanged, TileChanged, Displaced, Swapped, Bumped, Fell, Died, Exploded,
                 Announced, Arrived, Summoned, Thwarted, Blocked, PhaseBegan, TurnBegan, Finished,
                 Triggered, Altered, CounterChanged, Said>;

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

    void look_at(const Piece& piece) const {
        if (looked_at_ != nullptr) *looked_at_ |= CellSet(piece.body());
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
