#include "rulesets/gridless/rules/resolution.hpp"

#include "rulesets/gridless/rules/knockback.hpp"
#include "rulesets/gridless/rules/movement.hpp"
#include "rulesets/gridless/rules/round.hpp"
#include "rulesets/gridless/rules/sight.hpp"

namespace sortie::gridless {

void Resolution::add_caught(Victims& victims, const Circle& blast, Point onward) const {
    for (const Piece& piece : state_.pieces) {
        if (!within(blast.centre, piece.at, blast.radius + scenario_.unit(piece.unit).radius) ||
            (!victims.empty() && victims[0].id == piece.id) ||
            !is_exposed(scenario_.setup, blast.centre, piece.at))
            continue;
        victims.push_back(
            {piece.id, blast.centre, piece.at == blast.centre ? onward : piece.at - blast.centre});
    }
}

void Resolution::strike(Victims& victims, Point centre, const Impact& impact, Cause cause) {
    for (const Victim& victim : victims)
        hit_from(state_.get(victim.id), victim.hit_from, impact.damage, cause);
    if (impact.push == 0) return;
    // The outermost go first, so that they are out of the way of the rest.
    std::stable_sort(victims.begin(), victims.end(), [&](const Victim& a, const Victim& b) {
        return is_closer(centre, state_.get(b.id).at, state_.get(a.id).at);
    });
    for (const Victim& victim : victims)
        push(state_.get(victim.id), victim.direction, impact.push, impact.bump);
}

void Resolution::hit_from(Piece& piece, Point from, int damage, Cause cause) {
    const bool is_blow = cause != Cause::explosion;
    if (is_blow) damage = blow_on(piece, damage);
    const int cover =
        std::min(cover_from(scenario_.setup, from, body_of(scenario_, piece)), damage);
    if (cover > 0 && piece.hp > 0) events_.emit(Covered{piece.id, piece.at, cover});
    is_blow ? hit(piece, damage - cover, cause) : hurt(piece, damage - cover, cause);
}

void Resolution::push(Piece& piece, Point direction, Length length, int bump) {
    const bool by_unit = scenario_.unit(piece.unit).pushable;
    if (evaluator().modified(Stat::pushable, by_unit ? 1 : 0, piece) == 0) return;
    const Slide slide = slide_of(scenario_, state_, piece, direction, length);
    if (slide.to != piece.at) {
        events_.emit(Pushed{piece.id, piece.at, slide.to});
        relocate(piece, slide.to, direction);
    }
    if (slide.end == Slide::End::fall) {
        take_away(piece, actor(), false, [&](const Piece& gone) {
            events_.emit(Fell{gone.id, gone.at, direction});
        });
    } else if (slide.end == Slide::End::bump) {
        events_.emit(Bumped{piece.id, piece.at, direction, slide.into});
        hurt(piece, bump, Cause::bump);
        if (slide.into) hurt(state_.get(*slide.into), bump, Cause::bump);
    }
}

void Resolution::become(Piece& piece, UnitId unit) {
    Piece now = transformed(piece, unit);
    if (piece.unit == unit || piece.hp == 0 || !fits(scenario_, state_, now, now.at)) return;
    if (!scenario_.unit(unit).has_ability(piece.intent.ability)) now.intent = {};
    alter(piece, now, Change::become);
}

void Resolution::refresh(Piece& piece, int ap) {
    const int total = std::clamp(piece.ap + ap, 0, max_ap);
    if (piece.side == Side::neutral || total == piece.ap) return;
    if (ap > 0) {
        if (piece.refreshes == max_refreshes) return;
        Piece now = piece;
        ++now.refreshes;
        alter(piece, now, Change::refresh);
    }
    set_ap(scenario_, state_, piece.id, total);
    events_.emit(Refilled{piece.id, total});
}

void Resolution::summon(const Effect& effect, const Invocation& call, Point wanted) {
    if (state_.pieces.full() || state_.summoned >= scenario_.summon_limit()) return;
    const PieceId id = scenario_.summoned_id(state_.summoned, effect.unit);
    Piece piece = new_piece(scenario_, id, effect.neutral ? Side::neutral : call.side, call.target);
    const auto place = nearest_fit(scenario_, state_, piece, wanted);
    if (!place) return;
    piece.at = *place;
    const Piece* ally =
        state_.pieces.find([&](const Piece& each) { return each.side == piece.side; });
    if (ally != nullptr && scenario_.setup.pool.of(piece.side) > 0) piece.ap = ally->ap;
    ++state_.summoned;
    state_.add(piece);
    events_.emit(Summoned{piece, call.self.value_or(id)});
    raise({{On::stop, id, {}, 0, call.direction}});
}

void Resolution::clear_tile(std::size_t shape) {
    // The cost of a way is worked out from the terrain as it is written.
    if (state_.cleared[shape] || scenario_.setup.terrain[shape].cost > 1) return;
    state_.cleared.set(shape);
    events_.emit(TileCleared{shape});
}

void Resolution::run(const Firing& firing, const Piece* self, const Piece* other) {
    const Point at = target_of(firing, self);
    const bool is_sided = self != nullptr && !firing.is_of(RuleSource::Kind::encounter);
    const Point north{0, -1};
    run_effects(
        firing.trigger->effects,
        {firing.self, firing.other, at,
         other != nullptr && other->at != at ? other->at - at : north, nullptr,
         is_sided ? self->side : Side::red, firing.cause.onward, firing.stacks, firing.cause.amount,
         firing.is_of(RuleSource::Kind::tile) ? std::optional(firing.spot) : std::nullopt});
}

void Resolution::remove(Piece& piece, const Death& death) {
    const Piece dead = piece;
    destroy(piece, death);
    const auto& explosion = scenario_.unit(dead.unit).explode;
    if (!explosion) return;
    events_.emit(Exploded{dead.id, dead.at, explosion->blast});
    Victims victims;
    add_caught(victims, {dead.at, explosion->blast}, {});
    credit(dead.id);
    strike(victims, dead.at, *explosion, Cause::explosion);
}

void Resolution::conclude() {
    state_.outcome = judge(scenario_, state_);
    if (state_.outcome != Outcome::ongoing) events_.emit(Finished{state_.outcome});
}

}  // namespace sortie::gridless
