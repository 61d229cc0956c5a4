#include "rules/grid/combat.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "rules/grid/aim.hpp"

namespace sortie::grid {
namespace {

constexpr int bump_damage = 1;

/// One chain of consequences. Each piece joins the queue of the dying at most once, so it ends.
class Resolution {
public:
    Resolution(const Scenario& scenario, State& state, Sink events)
        : scenario_(scenario), state_(state), events_(events) {}

    void hurt(Piece* piece, int damage, Cause cause) {
        if (piece == nullptr) return;
        const int amount = std::min<int>(damage, piece->hp);
        if (amount == 0) return;
        piece->hp = static_cast<std::int16_t>(piece->hp - amount);
        events_.emit(Damaged{piece->id, piece->at, amount, piece->hp, cause});
        if (piece->hp == 0) dying_.push_back({piece->id, cause});
    }

    void apply(const Effect& effect, Cell target, Dir along) {
        visit_cases(
            effect,
            [&](const HitEffect& hit) { hurt(piece_at(target), hit.damage, Cause::attack); },
            [&](const PushEffect& shove) {
                if (shove.kind == PushKind::forward) push(target, along);
                if (shove.kind != PushKind::outward) return;
                for (const Dir dir : all_dirs) push(step(target, dir), dir);
            });
    }

    void finish() {
        if (dying_.empty() && !has_fallen_) return;  // Only a removal can decide the battle.
        // The queue grows while it is read, as explosions bring more pieces to 0.
        std::size_t settled = 0;
        while (settled < dying_.size()) remove(dying_[settled++]);
        state_.outcome = judge();
        if (state_.outcome != Outcome::ongoing) events_.emit(Finished{state_.outcome});
    }

private:
    struct Death {
        PieceId id;
        Cause cause = Cause::attack;
    };

    /// Every search for a piece goes through here, as the solver relies on hearing of it.
    Piece* piece_at(Cell cell) {
        events_.look_at(cell);
        return state_.piece_at(cell);
    }

    void push(Cell from, Dir dir) {
        Piece* piece = piece_at(from);
        if (piece == nullptr || !scenario_.unit(piece->unit).pushable) return;
        const Cell to = step(from, dir);
        if (!state_.board.contains(to)) return bump(*piece, dir, Obstacle::edge, nullptr);
        const Terrain terrain = state_.board.terrain(to);
        if (terrain == Terrain::rock) return bump(*piece, dir, Obstacle::rock, nullptr);
        if (Piece* other = piece_at(to)) return bump(*piece, dir, Obstacle::piece, other);

        state_.relocate(*piece, to);
        events_.emit(Pushed{piece->id, from, to});
        if (terrain == Terrain::chasm && !scenario_.unit(piece->unit).flying) {
            events_.emit(Fell{piece->id, to});
            state_.remove(*piece);
            has_fallen_ = true;
        }
    }

    void bump(Piece& piece, Dir dir, Obstacle obstacle, Piece* blocker) {
        events_.emit(Bumped{piece.id, piece.at, dir, obstacle,
                            blocker != nullptr ? std::optional(blocker->id) : std::nullopt});
        hurt(&piece, bump_damage, Cause::bump);
        hurt(blocker, bump_damage, Cause::bump);
    }

    void remove(Death death) {
        Piece* piece = state_.find(death.id);
        if (piece == nullptr) return;  // It fell after it reached 0.
        const Cell at = piece->at;
        const int blast = scenario_.unit(piece->unit).explode;
        state_.remove(*piece);
        events_.emit(Died{death.id, at, death.cause});
        if (blast == 0) return;
        events_.emit(Exploded{death.id, at, blast});
        for (const Dir dir : all_dirs) hurt(piece_at(step(at, dir)), blast, Cause::explosion);
    }

    Outcome judge() const {
        const auto is_cargo = [&](const Piece& piece) { return scenario_.unit(piece.unit).cargo; };
        if (!state_.has(Side::squad)) return Outcome::lost;
        if (state_.had_cargo && state_.pieces.find(is_cargo) == nullptr) return Outcome::lost;
        if (!state_.has(Side::enemy) && state_.awaited.none()) return Outcome::won;
        return Outcome::ongoing;
    }

    const Scenario& scenario_;
    State& state_;
    Sink events_;
    FixedVector<Death, max_pieces> dying_;
    bool has_fallen_ = false;
};

}  // namespace

void resolve_attack(const Scenario& scenario, State& state, const Piece& attacker, const Aim& aim,
                    Sink events) {
    // `aim` may be a piece's intent, which moves in memory when an earlier piece falls.
    const Dir along = aim.dir;
    const Cell target = target_cell(scenario, state, attacker.at, aim, events);
    events.emit(Attacked{attacker.id, aim, attacker.at, target, attacker.order});

    Resolution resolution(scenario, state, events);
    for (const Effect& effect : scenario.ability(aim.ability).effects) {
        resolution.apply(effect, target, along);
    }
    resolution.finish();
}

void resolve_damage(const Scenario& scenario, State& state, PieceId victim, int amount, Cause cause,
                    Sink events) {
    Resolution resolution(scenario, state, events);
    resolution.hurt(state.find(victim), amount, cause);
    resolution.finish();
}

}  // namespace sortie::grid
