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

using Damaged = DamagedAt<Cell, Cause>;
using Died = DiedAt<Cell, Cause>;
using Finished = FinishedWith<Outcome>;
using Absorbed = AbsorbedAt<Cell>;
using Repaired = RepairedAt<Cell>;
using StatusChanged = StatusChangedAt<Cell>;
using Triggered = TriggeredAt<Cell>;
using Altered = AlteredTo<Piece>;
using Summoned = SummonedAs<Piece>;

struct TileChanged {
    Cell at;
    Tile was;
    Tile now;
    friend bool operator==(const TileChanged&, const TileChanged&) = default;
};

enum class DisplacementKind : std::uint8_t { push, pull, toss, dash, leap, drive, teleport };
constexpr auto keywords_of(DisplacementKind) {
    return keyword_list("push", "pull", "throw", "dash", "leap", "drive", "teleport");
}

/// A piece changed its cell by anything but a move or a swap.
struct Displaced {
    PieceId id;
    Cell from;
    Cell to;
    DisplacementKind manner = DisplacementKind::push;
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

/// A hit whose cause is an explosion begins.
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

/// What an action read and wrote, as a search needs to know it.
struct Footprint {
    /// Where the rules read or changed a piece or the ground, besides under the attacker. Moving a
    /// piece between two cells that were not looked at cannot change what the action does.
    CellSet looked_at;
    /// The `at` of the pieces whose HP, statuses or progress they read, wherever those might stand.
    CellSet inspected;
    /// Where a piece or the ground changed, besides what the action's own piece used up.
    CellSet written;
    /// The rules whose holders they sought all over the board, and what else they read that is on
    /// no one cell.
    Slots looked_for = 0;
    /// Whether it did more than move its own piece, and use up that piece's turn.
    bool has_effect = false;
    bool changes_roster = false;
    bool changes_ground = false;
    bool goes_onward =
        false;  ///< Whether an effect went by the way that a piece last moved or aimed.

    /// Once a piece is gone, the outcome depends on which are left.
    Slots sought() const { return looked_for | (changes_roster ? roster_slot : 0); }
};

/// Takes the events or, for a search, a footprint. Every change to a state has an event, so the
/// one can be read from the other.
class Sink : public EventSink<Event> {
public:
    using EventSink::EventSink;
    Sink() = default;
    Sink(EventSink events) : EventSink(events) {}
    Sink(Footprint& footprint, EventSink events = {}) : EventSink(events), footprint_(&footprint) {}

    template <class Kind>
    void emit(Kind&& event) const {
        if constexpr (!is_any<Kind, Moved, Attacked, Spent, Bumped, Absorbed, Exploded, Said>) {
            if (is_watched()) note(event);
        }
        EventSink::emit(std::forward<Kind>(event));
    }

    void look_at(Cell cell) const {
        if (is_watched()) footprint_->looked_at.insert(cell);
    }
    void look_at(Body body) const {
        if (is_watched()) footprint_->looked_at.set(body, true);
    }
    void look_at(const CellSet& cells) const {
        if (is_watched()) footprint_->looked_at |= cells;
    }
    void inspect(const Piece& piece) const {
        if (is_watched()) footprint_->inspected.insert(piece.at);
    }
    void go_onward() const {
        if (is_watched()) footprint_->goes_onward = true;
    }
    void look_for(Slots slots) const {
        if (is_watched()) footprint_->looked_for |= slots;
    }
    /// For a change whose event does not say which cells it covers.
    void touch(Body body) const {
        if (is_watched()) footprint_->written.set(body, true);
    }
    bool is_watched() const { return footprint_ != nullptr; }

private:
    template <class Kind, class... Kinds>
    static constexpr bool is_any = (std::is_same_v<Kind, Kinds> || ...);

    /// One cell does for a big piece that stays, as whatever reads it looks at them all.
    template <class Kind>
    void note(const Kind& event) const {
        footprint_->has_effect = true;
        if constexpr (is_any<Kind, Died, Fell, Summoned, Arrived, Thwarted>)
            footprint_->changes_roster = true;
        if constexpr (is_any<Kind, Altered>)
            footprint_->changes_roster |= event.change == Change::become;
        if constexpr (is_any<Kind, TileChanged>) footprint_->changes_ground = true;
        if constexpr (is_any<Kind, Damaged, Repaired, StatusChanged, TileChanged, Died, Fell>)
            footprint_->written.insert(event.at);
        if constexpr (is_any<Kind, Altered, Summoned, Arrived>) touch(event.piece.body());
    }

    Footprint* footprint_ = nullptr;
};

/// Plays one event on a scene, knowing no rule. An action's events turn the old state into the new.
void play_event(const Scenario& scenario, State& scene, const Event& event);

}  // namespace sortie::grid
