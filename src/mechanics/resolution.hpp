#pragma once

#include "mechanics/scenario.hpp"
#include "mechanics/trigger_runner.hpp"

namespace sortie {

/// The steps that change a piece's HP and statuses, and one chain of their consequences. Each piece
/// joins the dying at most once, triggers are limited and summons are capped, so every chain ends.
///
/// Besides what `TriggerRunner` needs, `Derived` has `remove(piece, death)` for a piece at 0 HP,
/// `after_triggers()`, and `conclude()`, which judges the outcome.
template <class Space, class Derived>
class ResolutionOf : public TriggerRunner<Space, Derived> {
    using Runner = TriggerRunner<Space, Derived>;

public:
    using Piece = typename Space::Piece;
    using Cause = typename Space::Cause;
    using Place = typename Space::Place;
    using Runner::actor;
    using Runner::evaluator;
    using Runner::last_seen;
    using Runner::raise;

    struct Death {
        PieceId id;
        Cause cause = {};
        MaybePiece killer;
    };

    /// All the HP that has been lost so far.
    int dealt() const { return dealt_; }

    /// A hit's damage after the modifiers of whoever makes it and of its victim.
    int blow_on(const Piece& piece, int damage) const {
        if (!has_rules_ || damage <= 0) return damage;
        const Piece* by = last_seen(actor());
        Space::look_at_ground(events_, state_, index().modified[Stat::damage]);
        if (by != nullptr) damage = evaluator().modified(Stat::damage, damage, *by, &piece);
        return damage > 0 ? evaluator().modified(Stat::damage_taken, damage, piece, by) : 0;
    }
    /// Damage that armour reduces.
    void hit(Piece& piece, int damage, Cause cause) {
        if (damage <= 0 || piece.hp == 0) return;
        const Piece* by = has_rules_ ? last_seen(actor()) : nullptr;
        damage -= evaluator().modified(Stat::armour, 0, piece, by);
        if (damage <= 0) return events_.emit(AbsorbedAt<Place>{piece.id, piece.at, {}});
        hurt(piece, damage, cause);
    }
    /// Damage that only a guard stops.
    void hurt(Piece& piece, int damage, Cause cause) {
        damage = std::min<int>(damage, piece.hp);
        if (damage <= 0) return;
        if (piece.counts.overlaps(index().guards)) return use_guard(piece);
        has_rules_ ? wound(piece, damage, cause) : take_hp(piece, damage, cause);
    }
    /// Takes that much, whatever protects it.
    void take_hp(Piece& piece, int amount, Cause cause) {
        piece.hp = static_cast<std::int16_t>(piece.hp - amount);
        dealt_ = std::min(dealt_ + amount, max_value);
        events_.emit(DamagedAt<Place, Cause>{piece.id, piece.at, amount, piece.hp, cause});
        if (piece.hp == 0) dying_.push_back({piece.id, cause, actor()});
    }
    void repair(Piece& piece, int amount) {
        if (piece.hp == 0) return;
        raise(piece, {On::repaired, piece.id, actor()});
        const int gain = std::min(amount, piece.max_hp - piece.hp);
        if (gain <= 0 || piece.hp == 0) return;
        piece.hp = static_cast<std::int16_t>(piece.hp + gain);
        events_.emit(RepairedAt<Place>{piece.id, piece.at, gain, piece.hp});
    }

    /// It starts the status's turns again.
    void add_stacks(Piece& piece, StatusId status, int stacks) {
        const auto& kind = scenario_.content[status];
        const int was = stacks_of(scenario_.content, piece, status);
        if (stacks <= 0 ||
            this->offer({kind, status, was}, piece.id,
                        {On::apply, piece.id, actor(), stacks, {}, status}, false) ||
            is_immune(scenario_.unit(piece.unit), status))
            return;
        const int gained = std::min(stacks, kind.most - was);
        change_stacks(piece, status, was + gained, kind.turns);
        if (gained > 0) raise({{On::gain, piece.id, actor(), gained, {}, status}});
    }
    void remove_stacks(Piece& piece, StatusId status, int stacks = max_stacks) {
        if (stacks <= 0) return;
        const int left = std::max(stacks_of(scenario_.content, piece, status) - stacks, 0);
        change_stacks(piece, status, left,
                      left > 0 ? turns_left(scenario_.content, piece, status) : 0);
    }
    /// It sets nothing off.
    void change_stacks(Piece& piece, StatusId status, int stacks, int turns) {
        const auto& content = scenario_.content;
        const int was = stacks_of(content, piece, status);
        if (was == stacks && turns_left(content, piece, status) == turns) return;
        set_stacks(content, piece, status, stacks, turns);
        events_.emit(StatusChangedAt<Place>{piece.id, piece.at, status, stacks, turns, was});
    }

    /// Takes a turn off each status that has turns, and then raises `turn-end`. So a status that is
    /// applied after this does not lose a turn that it was not there for.
    void end_turn() {
        for_each_timer([&](Piece& piece, StatusId status, int stacks, int turns) {
            change_stacks(piece, status, stacks, std::max(turns - 1, 0));
        });
        this->raise_for_all(On::turn_end);
    }
    void expire_statuses() {
        for_each_timer([&](Piece& piece, StatusId status, int stacks, int turns) {
            if (turns > 0) return;
            raise({{On::expire, piece.id, {}, stacks, {}, status}});
            change_stacks(piece, status, 0, 0);
        });
    }

    /// Puts `now` in the piece's place, and tells of it.
    void alter(Piece& piece, const Piece& now, Change change) {
        if (now == piece) return;
        Space::look_at(events_, piece);
        events_.emit(AlteredTo<Piece>{now, change, now.hp - piece.hp});
        state_.replace(piece, now);
    }
    /// The piece as one of another unit, with its HP up to the new most.
    Piece transformed(const Piece& piece, UnitId unit) const {
        const int change = scenario_.unit(unit).hp - scenario_.unit(piece.unit).hp;
        Piece now = piece;
        now.unit = unit;
        now.max_hp = static_cast<std::int16_t>(std::clamp(piece.max_hp + change, 1, INT16_MAX));
        now.hp = std::min(now.hp, now.max_hp);
        now.cooling = {};
        return now;
    }
    void set_counter(CounterId counter, int value) {
        Space::look_for(events_, counters_slot);
        const auto held =
            static_cast<std::int16_t>(std::clamp(value, 0, scenario_.counter(counter).most));
        if (std::exchange(state_.counters[counter.index()], held) != held)
            events_.emit(CounterChanged{counter, held});
    }

    /// Whether `settle` has anything to run or to remove.
    bool is_unsettled() const { return !dying_.empty() || this->has_queued(); }

    /// Runs the triggers, removes the dying, and judges the outcome.
    void settle() {
        // The list grows while it is read, as explosions and triggers bring more pieces to 0.
        for (std::size_t settled = 0;; ++settled) {
            if (has_rules_) run_triggers();
            if (settled == dying_.size()) break;
            // It may have fallen since it reached 0.
            if (Piece* piece = state_.find(dying_[settled].id))
                this->derived().remove(*piece, dying_[settled]);
        }
        this->derived().conclude();
    }

protected:
    using Runner::events_;
    using Runner::has_rules_;
    using Runner::index;
    using Runner::scenario_;
    using Runner::state_;

    /// Takes a piece at 0 HP off the board.
    void destroy(Piece& piece, const Death& death) {
        this->take_away(piece, death.killer, true, [&](const Piece& gone) {
            events_.emit(DiedAt<Place, Cause>{gone.id, gone.at, death.cause});
        });
    }

private:
    friend Derived;

    ResolutionOf(const typename Space::Scenario& scenario, typename Space::State& state,
                 typename Space::Sink events)
        : Runner(scenario, state, events) {}

    [[gnu::noinline]] void use_guard(Piece& piece) {
        std::optional<StatusId> first;
        scenario_.content.for_each_status_of(piece, [&](StatusId id, const auto& status, int) {
            if (status.is_guard && !first) first = id;
        });
        events_.emit(AbsorbedAt<Place>{piece.id, piece.at, first});
        remove_stacks(piece, *first, 1);
    }

    [[gnu::noinline]] void wound(Piece& piece, int amount, Cause cause) {
        const auto by = actor();
        const int floor = evaluator().modified(Stat::hp_floor, 0, piece, last_seen(by));
        const int lost = std::clamp(piece.hp - floor, 0, amount);
        if (lost > 0) {
            take_hp(piece, lost, cause);
            raise({{On::damaged, piece.id, by, lost}, {On::hit, by, piece.id, lost}});
        }
        if (lost < amount) raise({{On::spared, piece.id, by, amount - lost}});
    }

    /// Calls `visit(piece, status, stacks, turns)` for each status that lasts only some turns.
    template <class Visitor>
    void for_each_timer(Visitor visit) {
        if (index().timed.empty()) return;
        const auto& content = scenario_.content;
        Space::look_for(events_, slots_of(RuleSource::Kind::status));
        for (Piece& piece : state_.pieces) {
            content.for_each_status_of(piece, [&](StatusId id, const auto& status, int stacks) {
                if (status.turns > 0) visit(piece, id, stacks, turns_left(content, piece, id));
            });
        }
    }

    [[gnu::noinline]] void run_triggers() {
        do {  // NOLINT(cppcoreguidelines-avoid-do-while)
            this->run_queue();
            update_max_hp();
            this->derived().after_triggers();
        } while (this->has_queued());
    }

    /// Gives each piece the most HP that its modifiers now allow, and as much more or less HP. It
    /// looks at nothing: where a move could change this, the solver tries every move anyway.
    void update_max_hp() {
        if (index().modified[Stat::hp_ceiling] == 0) return;
        Space::look_for(events_, whole_state_slot);
        for (Piece& piece : state_.pieces) {
            const int most = EvaluatorOf<Space>(scenario_, state_).most_hp(piece);
            if (piece.hp == 0 || most == piece.max_hp) continue;
            Piece now = piece;
            now.hp = static_cast<std::int16_t>(std::max(piece.hp + most - piece.max_hp, 0));
            now.max_hp = static_cast<std::int16_t>(most);
            alter(piece, now, Change::hp_ceiling);
            if (piece.hp == 0) dying_.push_back({piece.id, Cause::trigger, {}});
        }
    }

    int dealt_ = 0;
    FixedVector<Death, Space::most_pieces + max_summons> dying_;
};

/// Applies the `max-hp` modifiers to a new battle. However hurt a piece is written to be, it is
/// there at the start.
template <class Space>
void give_opening_hp(const typename Space::Scenario& scenario, typename Space::State& state) {
    for (auto& piece : state.pieces) {
        const int most = EvaluatorOf<Space>(scenario, state).most_hp(piece);
        piece.hp = static_cast<std::int16_t>(std::max(piece.hp + most - piece.max_hp, 1));
        piece.max_hp = static_cast<std::int16_t>(most);
    }
}

}  // namespace sortie
