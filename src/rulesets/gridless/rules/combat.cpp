#include "rulesets/gridless/rules/combat.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/gridless/rules/knockback.hpp"
#include "rulesets/gridless/rules/round.hpp"
#include "rulesets/gridless/rules/sight.hpp"

namespace sortie::gridless {
namespace {

/// One attack, and all that it sets off.
class Resolution {
public:
    Resolution(const Scenario& scenario, State& state, Sink events)
        : scenario_(scenario), state_(state), events_(events) {}

    void land_shot(Point from, PieceId target, int damage) {
        hit(state_.get(target), from, damage, Cause::attack);
        settle();
    }

    void land(const Piece& attacker, const Intent& intent, const Landing& landing) {
        const Ability& ability = scenario_.ability(intent.ability);
        Victims victims;
        if (landing.hit) victims.push_back({*landing.hit, attacker.at, intent.direction});
        if (ability.kind == Flight::lob || ability.impact.blast > 0)
            add_caught(victims, {landing.at, ability.impact.blast}, intent.direction);
        strike(victims, landing.at, ability.impact, Cause::attack);
        settle();
    }

private:
    struct Victim {
        PieceId id;
        Point hit_from;
        Point direction;
    };
    using Victims = FixedVector<Victim, max_pieces>;

    struct Doomed {
        PieceId id;
        Cause cause = Cause::attack;
    };

    /// One at the very centre is pushed along `onward`.
    void add_caught(Victims& victims, const Circle& blast, Point onward) const {
        for (const Piece& piece : state_.pieces) {
            if (!within(blast.centre, piece.at, blast.radius + scenario_.unit(piece.unit).radius) ||
                (!victims.empty() && victims[0].id == piece.id) ||
                !is_exposed(scenario_.setup, blast.centre, piece.at))
                continue;
            victims.push_back({piece.id, blast.centre,
                               piece.at == blast.centre ? onward : piece.at - blast.centre});
        }
    }

    void strike(Victims& victims, Point centre, const Impact& impact, Cause cause) {
        for (const Victim& victim : victims)
            hit(state_.get(victim.id), victim.hit_from, impact.damage, cause);
        if (impact.push == 0) return;
        // The outermost go first, so that they are out of the way of the rest.
        std::stable_sort(victims.begin(), victims.end(), [&](const Victim& a, const Victim& b) {
            return is_closer(centre, state_.get(b.id).at, state_.get(a.id).at);
        });
        for (const Victim& victim : victims) push(state_.get(victim.id), victim.direction, impact);
    }

    void hit(Piece& piece, Point from, int damage, Cause cause) {
        const int cover =
            std::min(cover_from(scenario_.setup, from, body_of(scenario_, piece)), damage);
        if (cover > 0 && piece.hp > 0) events_.emit(Covered{piece.id, piece.at, cover});
        hurt(piece, damage - cover, cause);
    }

    void hurt(Piece& piece, int damage, Cause cause) {
        const int amount = std::min<int>(damage, piece.hp);
        if (amount == 0) return;
        piece.hp = static_cast<std::int16_t>(piece.hp - amount);
        events_.emit(Damaged{piece.id, piece.at, amount, piece.hp, cause});
        if (piece.hp == 0) doomed_.push_back({piece.id, cause});
    }

    void push(Piece& piece, Point direction, const Impact& impact) {
        if (!scenario_.unit(piece.unit).pushable) return;
        const Slide slide = slide_of(scenario_, state_, piece, direction, impact.push);
        if (slide.to != piece.at) events_.emit(Pushed{piece.id, piece.at, slide.to});
        piece.at = slide.to;
        if (slide.end == Slide::End::fall) {
            events_.emit(Fell{piece.id, piece.at, direction});
            state_.pieces.erase(&piece);
        } else if (slide.end == Slide::End::bump) {
            events_.emit(Bumped{piece.id, piece.at, direction, slide.into});
            hurt(piece, impact.bump, Cause::bump);
            if (slide.into) hurt(state_.get(*slide.into), impact.bump, Cause::bump);
        }
    }

    void settle() {
        // An explosion adds to the list. Each piece joins it once, so every chain ends.
        for (std::size_t next = 0; next < doomed_.size(); ++next) {  // NOLINT(*-loop-convert)
            Piece* piece = state_.find(doomed_[next].id);
            if (piece == nullptr) continue;  // It fell.
            const Piece dead = *piece;
            events_.emit(Died{dead.id, dead.at, doomed_[next].cause});
            state_.pieces.erase(piece);
            if (const auto& explosion = scenario_.unit(dead.unit).explode)
                explode(dead, *explosion);
        }
        const Outcome outcome =
            scenario_.setup.elimination ? judge_survivors(state_) : Outcome::ongoing;
        if (outcome == Outcome::ongoing) return;
        state_.outcome = outcome;
        events_.emit(Finished{outcome});
    }

    void explode(const Piece& dead, const Impact& explosion) {
        events_.emit(Exploded{dead.id, dead.at, explosion.blast});
        Victims victims;
        add_caught(victims, {dead.at, explosion.blast}, {});
        strike(victims, dead.at, explosion, Cause::explosion);
    }

    const Scenario& scenario_;
    State& state_;
    Sink events_;
    FixedVector<Doomed, max_pieces> doomed_;
};

/// The attacker is a copy, as the attack may remove it.
void fire(const Scenario& scenario, State& state, const Piece attacker, const Intent& intent,
          std::optional<PieceId> favoured, Sink events) {
    const Landing landing = landing_of(scenario, state, attacker, intent, favoured);
    events.emit(
        Attacked{attacker.id, intent.ability, attacker.at, landing.at, attacker.ap, intent.order});
    Resolution(scenario, state, events).land(attacker, intent, landing);
}

}  // namespace

void shoot(const Scenario& scenario, State& state, const Shoot& shot, Sink events) {
    const Piece& piece = state.get(shot.id);
    set_ap(scenario, state, piece.id, piece.ap - 1);
    events.emit(Shot{piece.id, shot.target, piece.at, state.get(shot.target).at, piece.ap});
    Resolution(scenario, state, events)
        .land_shot(piece.at, shot.target, scenario.unit(piece.unit).damage);
}

void attack(const Scenario& scenario, State& state, const Attack& action, Sink events) {
    Piece& piece = state.get(action.id);
    const Ability& ability = scenario.ability(action.ability);
    const Point at = aimed_body(scenario, state, action.aim).centre;
    set_ap(scenario, state, piece.id, piece.ap - ability.ap);
    if (ability.announced) {
        piece.intent = next_intent(scenario, state, piece, action.ability, at);
        return events.emit(Announced{piece.id, piece.intent, piece.ap});
    }
    const auto* target = std::get_if<PieceId>(&action.aim);
    fire(scenario, state, piece, aimed(scenario, piece, action.ability, at),
         target != nullptr ? std::optional(*target) : std::nullopt, events);
}

void fire_announced(const Scenario& scenario, State& state, Side side, Sink events) {
    while (state.outcome == Outcome::ongoing) {
        Piece* next = nullptr;
        for (Piece& piece : state.pieces) {
            if (piece.side == side && piece.has_intent() &&
                (next == nullptr || piece.intent.order < next->intent.order))
                next = &piece;
        }
        if (next == nullptr) return;
        const Intent intent = std::exchange(next->intent, {});
        fire(scenario, state, *next, intent, std::nullopt, events);
    }
}

}  // namespace sortie::gridless
