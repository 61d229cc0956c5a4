#pragma once

#include <optional>
#include <string>

#include "mechanics/piece_counts.hpp"

// The events that every ruleset with pieces has, whatever its places are.

namespace sortie {

template <class Place, class Cause>
struct DamagedAt {
    PieceId id;
    Place at;
    int amount = 0;  ///< The HP really lost, so at least 1.
    int hp = 0;      ///< What is left.
    Cause cause = {};

    friend bool operator==(const DamagedAt&, const DamagedAt&) = default;
};

template <class Place, class Cause>
struct DiedAt {
    PieceId id;
    Place at;
    Cause cause = {};

    friend bool operator==(const DiedAt&, const DiedAt&) = default;
};

/// All of some damage was stopped. The loss of a guard's stack is an event of its own.
template <class Place>
struct AbsorbedAt {
    PieceId id;
    Place at;
    std::optional<StatusId> by;  ///< Nothing for armour.

    friend bool operator==(const AbsorbedAt&, const AbsorbedAt&) = default;
};

template <class Place>
struct RepairedAt {
    PieceId id;
    Place at;
    int amount = 0;  ///< The HP really gained, so at least 1.
    int hp = 0;

    friend bool operator==(const RepairedAt&, const RepairedAt&) = default;
};

template <class Place>
struct StatusChangedAt {
    PieceId id;
    Place at;
    StatusId status;
    int stacks = 0;
    int turns = 0;  ///< That are left.
    int was = 0;    ///< The stacks before. They are the same if only the turns have changed.

    friend bool operator==(const StatusChangedAt&, const StatusChangedAt&) = default;
};

/// A trigger of the pack's own fires. The events that follow are its effects.
template <class Place>
struct TriggeredAt {
    RuleSource source;
    On on = On::damaged;
    MaybePiece self;
    MaybePiece other;
    Place at;  ///< Its target, unless it is the encounter's and has no `self`.

    friend bool operator==(const TriggeredAt&, const TriggeredAt&) = default;
};

enum class Change : std::uint8_t { become, refresh, turn, cooldown, hp_ceiling };
constexpr auto keywords_of(Change) {
    return keyword_list("become", "refresh", "turn-attack", "cooldown", "max-hp");
}

/// A piece changed in a way that no other event tells of.
template <class Piece>
struct AlteredTo {
    Piece piece;
    Change change = Change::become;
    int hp_gained = 0;  ///< Negative for a loss.

    friend bool operator==(const AlteredTo&, const AlteredTo&) = default;
};

template <class Piece>
struct SummonedAs {
    Piece piece;
    PieceId by;  ///< The piece itself, if no other summoned it.

    friend bool operator==(const SummonedAs&, const SummonedAs&) = default;
};

struct CounterChanged {
    CounterId counter;
    int value = 0;

    friend bool operator==(const CounterChanged&, const CounterChanged&) = default;
};

struct Said {
    MaybePiece speaker;
    std::string text;

    friend bool operator==(const Said&, const Said&) = default;
};

/// The player's phase begins.
struct TurnBegan {
    int turn = 0;

    friend bool operator==(const TurnBegan&, const TurnBegan&) = default;
};

template <class Outcome>
struct FinishedWith {
    Outcome outcome = {};

    friend bool operator==(const FinishedWith&, const FinishedWith&) = default;
};

/// Plays the events above on a scene, but for those that begin or end something.
template <class Scenario, class State>
struct ScenePlayer {
    const Scenario& scenario;
    State& scene;

    template <class Place, class Cause>
    void operator()(const DamagedAt<Place, Cause>& e) const {
        scene.get(e.id).hp = static_cast<std::int16_t>(e.hp);
    }
    template <class Place>
    void operator()(const RepairedAt<Place>& e) const {
        scene.get(e.id).hp = static_cast<std::int16_t>(e.hp);
    }
    template <class Place, class Cause>
    void operator()(const DiedAt<Place, Cause>& e) const {
        scene.remove(scene.get(e.id));
    }
    template <class Place>
    void operator()(const StatusChangedAt<Place>& e) const {
        set_stacks(scenario.content, scene.get(e.id), e.status, e.stacks, e.turns);
    }
    template <class Piece>
    void operator()(const AlteredTo<Piece>& e) const {
        scene.replace(scene.get(e.piece.id), e.piece);
    }
    template <class Piece>
    void operator()(const SummonedAs<Piece>& e) const {
        scene.add(e.piece);
        ++scene.summoned;
    }
    void operator()(const CounterChanged& e) const {
        scene.counters[e.counter.index()] = static_cast<std::int16_t>(e.value);
    }
    template <class Outcome>
    void operator()(const FinishedWith<Outcome>& e) const {
        scene.outcome = e.outcome;
    }
    template <class Place>
    void operator()(const AbsorbedAt<Place>& /*e*/) const {}
    template <class Place>
    void operator()(const TriggeredAt<Place>& /*e*/) const {}
    void operator()(const Said& /*e*/) const {}
};

}  // namespace sortie
