#pragma once

#include <memory>
#include <utility>

#include "base/fixed_vector.hpp"
#include "mechanics/events.hpp"
#include "mechanics/trigger_queue.hpp"

namespace sortie {

constexpr int max_firings = 20'000;           ///< In one action.
constexpr std::size_t max_instant_depth = 8;  ///< Of instant triggers that set each other off.

/// Decides which triggers of one action fire, and when. The ruleset's `Derived` class has:
///
/// - `run(firing, self, other)`, which carries out a trigger's effects;
/// - `target_of(firing, self)`, the place that they act on;
/// - `is_on(piece, spot)`, whether the piece still stands on a tile.
template <class Space, class Derived>
class TriggerRunner {
public:
    using Scenario = typename Space::Scenario;
    using State = typename Space::State;
    using Piece = typename Space::Piece;
    using Sink = typename Space::Sink;
    using Firing = FiringOf<Space>;
    using Occurrence = OccurrenceOf<typename Space::Heading>;
    using Held = HeldOf<typename Space::Effect>;

    const Scenario& scenario() const { return scenario_; }
    State& state() const { return state_; }
    Sink events() const { return events_; }
    bool has_rules() const { return has_rules_; }
    EvaluatorOf<Space> evaluator() const { return {scenario_, state_, events_}; }

    /// Whose doing the next steps are, if anyone's.
    void credit(MaybePiece actor) { actor_ = actor; }
    MaybePiece actor() const { return actor_; }

    /// The piece, or else how it was when it was removed.
    const Piece* last_seen(MaybePiece id) const {
        if (!id) return nullptr;
        if (const Piece* piece = state_.find(*id)) return piece;
        if (leaving_ != nullptr && leaving_->id == id) return leaving_;
        return queue_ ? queue_->find_gone(*id) : nullptr;
    }

    /// Sets off the triggers that wait for this, which has happened to that piece.
    void raise(const Piece& piece, const Occurrence& occurrence) {
        if (has_rules_) enqueue({occurrence});
        act_now(piece, occurrence);
    }
    /// The same for what happens together, and only a pack's own rules wait for.
    void raise(std::initializer_list<Occurrence> occurrences) {
        if (!has_rules_) return;
        enqueue(occurrences);
        for (const Occurrence& each : occurrences) {
            if (index().instant[each.on] == 0) continue;
            if (const Piece* piece = each.piece ? state_.find(*each.piece) : nullptr)
                act_now(*piece, each);
        }
    }
    /// For a moment of the turn: each piece in order, and then the encounter.
    void raise_for_all(On on) {
        const Slots slots = index().instant[on];
        if (!has_rules_ && slots == 0) return;
        const Slots of_all = index().overheard.contains(on) ? roster_slot : 0;
        Space::look_for(events_, slots | index().queued[on] | of_all);
        const Slots awaited = slots | index().queued[on];
        if (has_rules_) Space::look_at_ground(events_, state_, awaited);
        for (const Piece& piece : state_.pieces) {
            if (of_all != 0 || Space::may_hold(scenario_, state_, piece, awaited))
                raise(piece, {on, piece.id});
        }
        if (has_rules_) enqueue({{on}});
    }

protected:
    /// Whether an instant trigger is running. Until it is done, no piece may move or be removed.
    bool is_in_an_instant() const { return !running_.empty(); }
    bool has_queued() const { return queue_ && !queue_->empty(); }
    const MechanicIndex& index() const { return scenario_.content.index; }
    Derived& derived() { return static_cast<Derived&>(*this); }

    /// Fires or queues those of one mechanic's triggers that wait for this. True if any fired.
    bool offer(const Held& held, MaybePiece holder, const Occurrence& occurrence, bool may_queue) {
        bool has_fired = false;
        for (const auto& trigger : held.mechanic.triggers) {
            if (trigger.on != occurrence.on || (!trigger.is_instant && !may_queue)) continue;
            const auto firing = Firing::of(held, trigger, holder, occurrence);
            if (firing && !trigger.is_instant) queue().add(*firing);
            if (firing && trigger.is_instant) has_fired = fire_now(*firing) || has_fired;
        }
        return has_fired;
    }

    /// Takes the piece off the board, for a `death` or else a fall. `tell` emits that event.
    template <class Tell>
    void take_away(Piece& piece, MaybePiece killer, bool is_death, Tell tell) {
        const Piece gone = piece;
        const Occurrence death{On::death, is_death ? gone.id : MaybePiece(), killer};
        const Occurrence kill{On::kill, killer, gone.id};
        if (has_rules_) enqueue({death, kill});
        if (has_rules_) queue().remember(gone);
        state_.remove(piece);
        tell(gone);
        leaving_ = &gone;
        if (is_death) act_now(gone, death);
        if (const Piece* by = has_rules_ && killer ? state_.find(*killer) : nullptr)
            act_now(*by, kill);
        leaving_ = nullptr;
    }

    void run_queue() {
        while (has_queued()) {
            Firing firing = queue_->take();
            if (!queue_->has_fired(firing) && renew(firing) && fire(firing))
                queue_->mark_fired(firing);
        }
    }

    const Scenario& scenario_;
    State& state_;
    Sink events_;
    bool has_rules_;

private:
    friend Derived;
    template <class, class>
    friend class ResolutionOf;

    TriggerRunner(const Scenario& scenario, State& state, Sink events)
        : scenario_(scenario), state_(state), events_(events), has_rules_(scenario.has_rules()) {}

    TriggerQueue<Space>& queue() {
        if (!queue_) queue_ = std::make_unique<TriggerQueue<Space>>();
        return *queue_;
    }
    void enqueue(std::initializer_list<Occurrence> occurrences) {
        Slots slots = 0;
        for (const Occurrence& each : occurrences) slots |= index().queued[each.on];
        if (slots != 0 || !scenario_.setup.triggers.empty()) enqueue_firings(occurrences);
    }
    [[gnu::noinline]] void enqueue_firings(std::initializer_list<Occurrence> occurrences) {
        TriggerQueue<Space>::find_firings(scenario_, state_, events_, occurrences,
                                          [this](const Firing& firing) { queue().add(firing); });
    }

    void act_now(const Piece& piece, const Occurrence& occurrence) {
        const Slots slots = index().instant[occurrence.on];
        if (slots == 0) return;
        if (has_rules_ && !is_of_a_move(occurrence.on))
            Space::look_at_ground(events_, state_, slots);
        if (Space::may_hold(scenario_, state_, piece, slots)) offer_held(piece, occurrence, slots);
    }
    [[gnu::noinline]] void offer_held(const Piece& piece, const Occurrence& occurrence,
                                      Slots slots) {
        Space::for_each_held(scenario_, state_, piece, slots,
                             [&](const Held& held) { offer(held, piece.id, occurrence, false); });
    }

    bool fire_now(const Firing& firing) {
        const auto is_same = [&](const Firing* other) {
            return other->trigger == firing.trigger && other->self == firing.self &&
                   other->spot == firing.spot;
        };
        if (running_.full() || running_.find(is_same) != nullptr) return false;
        running_.push_back(&firing);
        const auto before = actor_;
        const bool has_fired = fire(firing);
        actor_ = before;
        running_.erase(running_.end() - 1);
        return has_fired;
    }

    /// Brings its `stacks` up to date. False if its holder has gone, has lost it or has moved on.
    bool renew(Firing& firing) {
        using Kind = RuleSource::Kind;
        const On on = firing.trigger->on;
        const bool is_own = firing.trigger->of.whom == Whom::self;
        // Ground does not care what has become of a piece that left it, nor an encounter of any.
        if (!firing.self || firing.is_of(Kind::encounter) || (on == On::death && is_own) ||
            (firing.is_of(Kind::tile) && is_own && (on == On::leave || on == On::struck)))
            return true;
        const Piece* self = state_.find(*firing.self);
        if (self == nullptr || self->hp == 0) return false;
        if (firing.is_of(Kind::tile)) return derived().is_on(*self, firing.spot);
        if (!firing.is_of(Kind::status) || on == On::expire) return true;
        firing.stacks = stacks_of(scenario_.content, *self, StatusId(firing.source.index));
        return firing.stacks > 0;
    }

    bool fire(const Firing& firing) {
        const Piece* self = last_seen(firing.self);
        const Piece* other = last_seen(firing.other);
        if (firings_ == max_firings ||
            !evaluator().holds(firing.trigger->condition,
                               {self, other, nullptr, firing.stacks, firing.cause.amount}))
            return false;
        ++firings_;
        // The events of a standard rule say what it is.
        const auto* rule = events_.is_on() ? scenario_.content.mechanic_of(firing.source) : nullptr;
        if (events_.is_on() && (rule == nullptr || !rule->is_standard))
            events_.emit(TriggeredAt<typename Space::Place>{firing.source, firing.trigger->on,
                                                            firing.self, firing.other,
                                                            derived().target_of(firing, self)});
        // An `apply` trigger stands in for what its cause would have done.
        if (firing.trigger->on != On::apply)
            actor_ = firing.is_of(RuleSource::Kind::trait) ? firing.self : MaybePiece();
        derived().run(firing, self, other);
        return true;
    }

    MaybePiece actor_;
    int firings_ = 0;
    const Piece* leaving_ = nullptr;
    FixedVector<const Firing*, max_instant_depth> running_;
    std::unique_ptr<TriggerQueue<Space>> queue_;  ///< Made only when it is needed.
};

}  // namespace sortie
