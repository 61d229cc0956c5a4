#pragma once

#include <initializer_list>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "mechanics/evaluator.hpp"

namespace sortie {

/// Something that has just happened to a piece, or that it has just done.
template <class Heading>
struct OccurrenceOf {
    On on = On::damaged;
    MaybePiece piece = {};  ///< Without one, it is nothing to any piece.
    MaybePiece other = {};
    int amount = 0;
    Heading onward = {};   ///< The way that it last moved.
    StatusId status = {};  ///< That is gained or has expired.
    bool is_teleport = false;
    std::size_t spot = 0;  ///< On a grid, the cell that it leaves.
};

/// A trigger that something has set off.
template <class Space>
struct FiringOf {
    const TriggerOf<typename Space::Effect>* trigger = nullptr;
    RuleSource source;
    MaybePiece self;
    MaybePiece other;
    OccurrenceOf<typename Space::Heading> cause;
    int stacks = 0;
    std::size_t spot = 0;

    bool is_of(RuleSource::Kind kind) const { return source.kind == kind; }

    /// Nothing unless the trigger waits for that occurrence.
    static std::optional<FiringOf> of(const HeldOf<typename Space::Effect>& held,
                                      const TriggerOf<typename Space::Effect>& trigger,
                                      MaybePiece holder, const decltype(cause)& cause) {
        const bool is_own = trigger.of.whom == Whom::self;
        if (trigger.on != cause.on || (is_of_a_status(cause.on) && held.source != cause.status))
            return std::nullopt;
        // Or a pair of teleporters would send the piece straight back.
        if (cause.is_teleport && held.source.kind == RuleSource::Kind::tile && is_own)
            return std::nullopt;
        return FiringOf{&trigger, held.source, holder,   is_own ? cause.other : cause.piece,
                        cause,    held.stacks, held.spot};
    }
};

/// The triggers of one action that are yet to run, and the record that makes every chain end.
template <class Space>
class TriggerQueue {
public:
    using Piece = typename Space::Piece;
    using Firing = FiringOf<Space>;
    using Occurrence = OccurrenceOf<typename Space::Heading>;

    /// Calls `add(firing)` for what waits for these, which happen together: by piece, and then as
    /// written.
    template <class Add>
    static void find_firings(const typename Space::Scenario& scenario,
                             const typename Space::State& state, typename Space::Sink sink,
                             std::initializer_list<Occurrence> occurrences, Add add) {
        const MechanicIndex& index = scenario.content.index;
        const EvaluatorOf<Space> evaluator(scenario, state, sink);
        const auto offer = [&](const Piece& holder, const auto& held, const auto& trigger) {
            for (const Occurrence& each : occurrences) {
                const auto firing = Firing::of(held, trigger, holder.id, each);
                const Piece* piece = firing && each.piece ? state.find(*each.piece) : nullptr;
                if (piece != nullptr && evaluator.is_in_scope(trigger.of, holder, *piece))
                    add(*firing);
            }
        };
        const bool is_overheard = may_be_overheard(index, sink, occurrences);
        const MaybePiece first = occurrences.begin()->piece;
        const MaybePiece last = (occurrences.end() - 1)->piece;
        for (const Piece& holder : state.pieces) {
            if (!is_overheard && first != holder.id && last != holder.id && occurrences.size() <= 2)
                continue;
            const Slots slots = listeners(index, state, sink, holder, occurrences);
            if (slots == 0 || !Space::may_hold(scenario, state, holder, slots)) continue;
            Space::for_each_held(scenario, state, holder, slots, [&](const auto& held) {
                for (const auto& trigger : held.mechanic.triggers) {
                    if (!trigger.is_instant) offer(holder, held, trigger);
                }
            });
        }
        find_encounter_firings(scenario, occurrences, add);
    }

    void add(const Firing& firing) { firings_.push_back(firing); }
    bool empty() const { return taken_ == firings_.size(); }
    Firing take() { return firings_[taken_++]; }

    bool has_fired(const Firing& firing) const { return fired_.contains(key_of(firing)); }
    void mark_fired(const Firing& firing) { fired_.insert(key_of(firing)); }

    /// So that a trigger can still ask about a piece that has been removed.
    void remember(const Piece& piece) { gone_.push_back(piece); }
    const Piece* find_gone(PieceId id) const {
        const auto found = std::find_if(gone_.begin(), gone_.end(),
                                        [id](const Piece& piece) { return piece.id == id; });
        return found != gone_.end() ? &*found : nullptr;
    }

private:
    static bool may_be_overheard(const MechanicIndex& index, typename Space::Sink sink,
                                 std::initializer_list<Occurrence> occurrences) {
        bool is_overheard = false;
        for (const Occurrence& each : occurrences) {
            if (!index.overheard.contains(each.on)) continue;
            Space::look_for(sink, index.queued[each.on]);
            is_overheard = true;
        }
        return is_overheard;
    }

    template <class Add>
    static void find_encounter_firings(const typename Space::Scenario& scenario,
                                       std::initializer_list<Occurrence> occurrences, Add& add) {
        for (const auto& trigger : scenario.setup.triggers) {
            for (const Occurrence& each : occurrences) {
                // It hears of the turn once, and not for each piece.
                if (trigger.on == each.on &&
                    static_cast<bool>(each.piece) != is_of_the_turn(each.on))
                    add(Firing{&trigger, {}, each.piece, each.other, each});
            }
        }
    }

    using Key = std::tuple<const void*, std::size_t, std::size_t, std::size_t>;

    /// The rules of the holder's that might hear of these.
    static Slots listeners(const MechanicIndex& index, const typename Space::State& state,
                           typename Space::Sink sink, const Piece& holder,
                           std::initializer_list<Occurrence> occurrences) {
        Slots slots = 0;
        for (const Occurrence& each : occurrences) {
            const bool is_own = each.piece == holder.id;
            if (is_own || index.overheard.contains(each.on)) slots |= index.queued[each.on];
            // It would hear this on other ground too, unless this is about where it went.
            if (slots != 0 && !(is_own && is_of_a_move(each.on)))
                Space::look_at_ground(sink, state, slots);
        }
        return slots;
    }

    static Key key_of(const Firing& firing) {
        const auto number = [](MaybePiece id) { return id.value_or(PieceId(UINT16_MAX)).index(); };
        const bool has_party =
            !firing.is_of(RuleSource::Kind::tile) || firing.trigger->of.whom != Whom::self;
        return {firing.trigger, number(firing.self), has_party ? number(firing.other) : 0,
                firing.spot};
    }

    std::vector<Firing> firings_;
    std::size_t taken_ = 0;
    std::set<Key> fired_;
    std::vector<Piece> gone_;
};

}  // namespace sortie
