#pragma once

#include <algorithm>
#include <memory>

#include "rulesets/grid/rules/trigger_queue.hpp"

namespace sortie::grid {

/// The steps that attacks, hazards and the end of a turn are made of, and one chain of their
/// consequences. Each piece joins the queue of the dying at most once, each trigger fires at most
/// once for each holder and other party, and summons are capped, so every chain ends.
///
/// A step that can make a piece fall leaves no pointer to a piece valid.
class Resolution {
public:
    Resolution(const Scenario& scenario, State& state, Sink events)
        : scenario_(scenario), state_(state), events_(events), has_rules_(scenario.has_rules()) {}

    const Scenario& scenario() const { return scenario_; }
    State& state() { return state_; }
    Sink events() const { return events_; }
    bool has_rules() const { return has_rules_; }
    Evaluator evaluator() const { return {scenario_, state_, events_}; }

    /// Whose doing the next steps are, if anyone's.
    void credit(std::optional<PieceId> actor) { actor_ = actor; }
    /// All the HP that has been lost so far.
    int dealt() const { return dealt_; }
    /// The piece, or else how it was when it was removed.
    const Piece* last_seen(std::optional<PieceId> id) const;

    /// Queues the triggers that wait for these. They run in `finish`.
    void raise(std::initializer_list<Occurrence> occurrences) {
        if (has_rules_) triggers().raise(scenario_, state_, events_, occurrences);
    }
    /// The same for the start or the end of a turn, once it has been raised for each piece.
    void raise_for_encounter(On on) {
        if (has_rules_) triggers().raise_for_encounter(scenario_, on);
    }

    /// Every search for a piece goes through here, as the solver relies on hearing of it.
    Piece* piece_at(Cell cell) {
        events_.look_at(cell);
        return state_.piece_at(cell);
    }

    void hurt(Piece& piece, int damage, Cause cause) {
        const bool is_guarded = piece.shielded || piece.frozen || unit_of(piece).armour > 0;
        is_guarded ? hurt_guarded(piece, damage, cause) : wound(piece, damage, cause);
    }
    /// Hurts the piece on a cell, and then breaks a crag or lights a forest there.
    void strike(Cell cell, int damage, Cause cause) {
        if (damage == 0) return;
        if (Piece* piece = piece_at(cell)) hurt(*piece, damage, cause);
        if (state_.board.fragile.contains(cell)) damage_terrain(cell);
    }
    /// A hit of 1 or more, which modifiers act on.
    void hit(Piece& piece, int damage, Cause cause);
    void damage_terrain(Cell cell);
    /// Takes all of its HP, whatever guards it.
    void doom(Piece& piece, Cause cause) { wound(piece, piece.hp, cause); }
    void repair(Piece& piece, int amount);

    void set_status(Piece& piece, Status status, int value);
    void freeze(Piece& piece);
    /// For any status but a web. It starts the status's turns again.
    void add_stacks(Piece& piece, Status status, int stacks);
    void remove_stacks(Piece& piece, Status status, int stacks);
    /// For one of the pack's own.
    void change_stacks(Piece& piece, Status status, int stacks, int turns);

    /// Puts `now` in the piece's place, and tells of it.
    void alter(Piece& piece, const Piece& now, Change change);
    void become(Piece& piece, UnitId id);
    void turn_attack(Piece& piece, Dir dir);
    void set_counter(CounterId counter, int value);

    void ignite(Cell cell);
    void raise_smoke(Cell cell);
    /// Changes ground, water or forest. Rock rises only where no piece stands.
    void reshape(Cell cell, Terrain terrain, TileId tile = TileId::none);

    /// Puts the piece on that cell, or else bumps it against what is there.
    void send(Piece& piece, Cell to, Dir dir, Manner manner);
    /// Whether the body is on the board, and clear of rock and of every piece but `mover`.
    bool has_room(Body body, const Piece* mover);
    /// Puts it on a cell that is free.
    void displace(Piece& piece, Cell to, Manner manner);
    void swap(Piece& piece, Piece& other);
    void summon(const Effect& effect, std::optional<PieceId> by, Side side, Cell cell);
    /// Lets the cell that a piece has just come to act on it.
    void enter(Piece& piece, Dir onward = Dir::north, bool is_teleport = false) {
        if (has_rules_) raise({{On::stop, piece.id, {}, 0, onward, {}, is_teleport}});
        meet_ground(piece);
    }

    /// The part of that which is no trigger: fire, water and chasms.
    void meet_ground(Piece& piece);

    bool has_fallen() const { return has_fallen_; }

    /// Runs the triggers, removes the dying, and judges the outcome.
    void finish() {
        // Without a pack's own rules, only a removal can decide the battle.
        if (!dying_.empty() || has_fallen_ || has_rules_) settle();
    }

private:
    struct Death {
        PieceId id;
        Cause cause = Cause::attack;
        std::optional<PieceId> killer;
    };

    const Unit& unit_of(const Piece& piece) const { return scenario_.unit(piece.unit); }
    TriggerQueue& triggers() {
        if (!triggers_) triggers_ = std::make_unique<TriggerQueue>();
        return *triggers_;
    }

    void wound(Piece& piece, int damage, Cause cause) {
        const int amount = std::min<int>(damage, piece.hp);
        if (amount > 0)
            has_rules_ ? wound_under_rules(piece, amount, cause) : take_hp(piece, amount, cause);
    }
    void take_hp(Piece& piece, int amount, Cause cause) {
        piece.hp = static_cast<std::int16_t>(piece.hp - amount);
        dealt_ = std::min(dealt_ + amount, max_value);
        events_.emit(Damaged{piece.id, piece.at, amount, piece.hp, cause});
        if (piece.hp == 0) dying_.push_back({piece.id, cause, actor_});
    }
    void wound_under_rules(Piece& piece, int amount, Cause cause);
    void collide(Piece& piece, Body body, Dir dir);
    void hurt_guarded(Piece& piece, int damage, Cause cause);
    void set_on_fire(Piece& piece);
    void set_tile(Cell cell, Tile tile);
    void bump(Piece& piece, Dir dir, Obstacle obstacle, Piece* blocker);
    void break_webs(Piece& piece);
    void break_spun_webs(const Piece& spinner);
    void fall_if_unsupported(Piece& piece);
    void run_triggers();
    /// Gives each piece the most HP that its modifiers now allow, and as much more or less HP.
    void update_max_hp();
    void settle();
    void explode(Body body, int blast);
    void remove(Death death);

    const Scenario& scenario_;
    State& state_;
    Sink events_;
    FixedVector<Death, max_pieces + max_summons> dying_;
    bool has_fallen_ = false;
    bool has_rules_;
    std::optional<PieceId> actor_;
    int dealt_ = 0;
    std::unique_ptr<TriggerQueue> triggers_;  ///< Made only when it is needed.
};

}  // namespace sortie::grid
