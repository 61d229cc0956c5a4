#include "rulesets/gridless/view/motion.hpp"

#include "base/overloaded.hpp"
#include "base/translation.hpp"
#include "rulesets/gridless/view/rule_art.hpp"
#include "rulesets/gridless/view/strikes.hpp"
#include "ui/tween.hpp"
#include "view/battle/hud.hpp"
#include "view/looks/sheets.hpp"

namespace sortie::gridless {
namespace {

using namespace ui;

/// The share of a shot's tween that is spent taking aim.
constexpr float aiming = 0.4F;

/// Turns the shorter way round.
float turned(float from, float to, float t) {
    return from + std::remainder(to - from, 2 * platform::pi) * t;
}

void pose_walk(const Moved& move, float t, Token& token) {
    Path path;
    for (const Point point : move.path) path.push_back(in_metres(point));
    const float gone = platform::length_of(path) * ease_in_out(t);
    const Path behind = platform::section(path, 0, gone);
    const Path around = platform::section(path, std::max(gone - 0.4F, 0.0F), gone + 0.4F);
    if (behind.empty() || around.empty()) return;
    token.position = behind.back();
    token.style.angle = turned(token.style.angle, (around.back() - around.front()).angle(),
                               stretch(t, 0, 0.2F) - stretch(t, 0.8F, 1));
}

void pose_recoil(Point from, Point to, float t, Token& token) {
    const Vec2 way = in_metres(to) - in_metres(from);
    const float recoil = there_and_back(ease_out(stretch(t, aiming, 1)));
    token.style.angle = turned(token.style.angle, way.angle(), stretch(t, 0, aiming));
    token.style.flash = 0.3F * recoil;
    // At arm's length it lunges instead.
    const bool is_close = token.radius > 0 && way.length() < 4.5F * in_metres(token.radius);
    token.position = token.position + way * (recoil * (is_close ? 0.3F : -0.03F));
}

/// The event that is playing, if it is of this kind and about the token's piece.
template <class Kind>
const Kind* playing(const GridlessTimeline& timeline, const Token& token) {
    const Kind* event = timeline.showing<Kind>();
    return event != nullptr && event->id == token.piece.id ? event : nullptr;
}

looks::Pose pose_of(const GridlessTimeline& timeline, const Token& token) {
    if (playing<Moved>(timeline, token) != nullptr) return looks::Pose::move;
    if (playing<Shot>(timeline, token) != nullptr || playing<Attacked>(timeline, token) != nullptr)
        return looks::Pose::attack;
    return playing<Died>(timeline, token) != nullptr ? looks::Pose::die : looks::Pose::idle;
}

void pose(const Scenario& scenario, const GridlessTimeline& timeline, Token& token, float clock) {
    const float t = timeline.progress();
    auto& style = token.style;
    if (const auto* move = playing<Moved>(timeline, token)) pose_walk(*move, t, token);
    if (const auto* shot = playing<Shot>(timeline, token))
        pose_recoil(shot->from, shot->to, t, token);
    if (const auto* attack = playing<Attacked>(timeline, token))
        pose_recoil(attack->from, attack->to, t, token);
    if (const auto* aim = playing<Announced>(timeline, token)) {
        style.angle = turned(style.angle, in_metres(aim->intent.direction).angle(), ease_out(t));
        style.flash = 0.5F * there_and_back(t);
    }
    if (const auto* push = playing<Pushed>(timeline, token))
        token.position =
            lerp(in_metres(push->from), in_metres(push->to), ease_out(t) * 0.5F + t * 0.5F);
    if (const auto* bump = playing<Bumped>(timeline, token))
        token.position =
            token.position - in_metres(bump->direction).unit() * (0.15F * there_and_back(t));
    if (const auto* fall = playing<Fell>(timeline, token)) {
        token.position = token.position + in_metres(fall->direction).unit() * (0.7F * ease_out(t));
        style.scale = 1 - 0.8F * ease_in(t);
        style.angle += 2.5F * t;
        style.tint = palette::white.toward(palette::abyss, t).faded(1 - ease_in(t));
    }
    if (const auto* change = timeline.showing<Altered>();
        change != nullptr && change->change == Change::become && change->piece.id == token.piece.id)
        style.flash = there_and_back(t);
    if (playing<Damaged>(timeline, token) != nullptr) {
        style.flash = 1 - t;
        if (!look().reduced_motion) style.angle += 0.2F * std::sin(t * 22) * (1 - t);
    }
    if (playing<Died>(timeline, token) != nullptr)
        looks::pose_death(scenario.unit(token.piece.unit).art, t, style);
    token.art = frame_of(token.art, pose_of(timeline, token), clock, t);
}

void draw_streak(Canvas& canvas, Vec2 centre, Vec2 to, float size, float t, Colour glow) {
    const Vec2 muzzle =
        centre + (to - centre).unit() * std::min(size * 0.45F, (to - centre).length());
    const Path streak{lerp(muzzle, to, std::max(0.0F, t - 0.35F)), lerp(muzzle, to, t)};
    soft_fill(canvas, platform::circle(muzzle, 4), 16, palette::amber.faded(1 - t));
    stroke(canvas, streak, 8, glow.faded(0.5F));
    stroke(canvas, streak, 3, palette::white);
}

void draw_shell(Canvas& canvas, const Path& flight, float t) {
    const float flown = platform::length_of(flight) * t;
    const Path trail = platform::section(flight, std::max(flown - 70, 0.0F), flown);
    if (trail.empty()) return;
    soft_fill(canvas, platform::circle(lerp(flight.front(), flight.back(), t), 4), 6,
              palette::abyss.faded(0.5F));
    stroke(canvas, trail, 7, palette::smoke.faded(0.22F));
    stroke(canvas, platform::section(flight, std::max(flown - 26, 0.0F), flown), 4,
           palette::flame.faded(0.8F));
    const float size = 5 + 3 * there_and_back(t);
    soft_fill(canvas, platform::circle(trail.back(), size), 12, palette::flame.faded(0.6F));
    fill(canvas, platform::circle(trail.back(), size), palette::cream, palette::amber);
}

/// A front that runs out to the blast's true radius, over fire that cools to smoke.
void draw_shock(Canvas& canvas, Vec2 at, float radius, float t) {
    if (t <= 0 || radius <= 0) return;
    constexpr int puffs = 14;
    const float reach = radius * ease_out(stretch(t, 0, 0.6F));
    const float fading = 1 - stretch(t, 0.55F, 1);
    soft_fill(canvas, platform::circle(at, 1 + reach * 0.5F), reach * 0.7F,
              palette::flame.faded(0.55F * fading));
    Random random(1);
    for (int i = 0; i < puffs; ++i) {
        const float out = 0.72F - 0.5F * static_cast<float>(i) / puffs;
        const Vec2 centre = at + platform::heading(static_cast<float>(i) * 2.4F) * (reach * out);
        const float size = 1 + reach * (0.16F + 0.12F * random_share(random));
        const float cooled = std::min(t * (0.6F + 1.4F * out), 1.0F);
        const Colour heat = palette::amber.toward(palette::flame, std::min(2 * cooled, 1.0F))
                                .toward(palette::raised, stretch(cooled, 0.5F, 1));
        soft_fill(canvas, platform::circle(centre, size), size * 0.35F, heat.faded(0.9F * fading));
    }
    soft_fill(canvas, platform::circle(at, 1 + reach * 0.25F), reach * 0.4F,
              palette::white.faded(1 - stretch(t, 0, 0.5F)));
    stroke_closed(canvas, platform::circle(at, 1 + reach), 3, palette::cream.faded(0.8F * fading));
}

bool has_blast(const Scenario& scenario, const Attacked& attack) {
    return scenario.ability(attack.ability).impact.blast > 0;
}

}  // namespace

float begin_tween(const Scenario& scenario, const Event& event, Effects& effects) {
    const auto locate = [](Point at) { return in_metres(at); };
    return visit_cases(
        event, RuleTweens<Scenario, decltype(locate)>{scenario, effects, locate},
        [&](const Fizzled& e) {
            effects.float_text(in_metres(e.at), tr("Cannot attack"), palette::cream);
            return 0.5F;
        },
        [&](const TileCleared& e) {
            const Bounds box = Bounds::of(scenario.setup.terrain[e.shape].shape);
            effects.burst(in_metres(midpoint(box.least, box.most)), palette::dust, 1);
            return 0.15F;
        },
        [&](const Moved& e) {
            effects.burst(in_metres(e.from), palette::muted, 0.45F);
            return 0.55F;
        },
        [](const Shot&) { return 0.42F; },
        [&](const Attacked& e) { return has_blast(scenario, e) ? 0.95F : 0.42F; },
        [](const Announced&) { return 0.35F; },
        [&](const Covered& e) {
            effects.float_text(in_metres(e.at), tr("Cover"), palette::dust);
            return 0.2F;
        },
        [&](const Pushed& e) {
            effects.burst(in_metres(e.from), palette::dust, 0.4F);
            return 0.22F;
        },
        [&](const Bumped& e) {
            effects.burst(in_metres(e.at), palette::white, 0.5F);
            effects.shake(5);
            return 0.18F;
        },
        [&](const Fell& e) {
            effects.float_text(in_metres(e.at), tr("Falls"), palette::white);
            return 0.6F;
        },
        [&](const Exploded& e) {
            effects.burst(in_metres(e.at), palette::flame, 1.8F);
            effects.shake(10);
            return 0.4F;
        },
        [&](const Damaged& e) {
            const std::string loss = loss_text(e.amount);
            // TRANSLATORS: It floats over a piece: a change in HP such as "−2", and its cause.
            constexpr std::array causes{tr_noop("{loss} hit"), tr_noop("{loss} bump"),
                                        tr_noop("{loss} blast")};
            effects.float_text(
                in_metres(e.at),
                e.cause == Cause::trigger ? loss : tr_of(e.cause, causes, {{"loss", loss}}),
                palette::white);
            effects.burst(in_metres(e.at), palette::amber, 0.6F);
            effects.shake(3);
            return 0.1F;
        },
        [&](const Died& e) {
            // Its explosion is the next event, and is show enough.
            const Unit& unit = scenario.unit(scenario.unit_of(e.id));
            if (unit.explode) return 0.04F;
            effects.burst(in_metres(e.at), palette::flame, 1.4F);
            effects.shake(8);
            return looks::death_seconds(unit.art);
        },
        [&](const Scored& e) {
            if (e.status == Status::empty) return 0.02F;
            const Vec2 at = in_metres(scenario.objective(e.objective).at);
            const bool is_held = e.status != Status::contested;
            effects.float_text(at, is_held ? "+1" : tr("Contested"), colour_of(e.status));
            if (is_held) effects.burst(at, colour_of(e.status), 1.5F);
            return 0.6F;
        },
        [](const PhaseBegan& e) { return e.side == Side::red ? 0.3F : 0.0F; },
        [](const Refilled&) { return 0.0F; }, [](const TurnBegan&) { return 0.0F; },
        [](const Finished&) { return 0.5F; });
}

std::vector<Token> pose_tokens(const Scenario& scenario, const GridlessTimeline& timeline,
                               float clock) {
    std::vector<Token> tokens;
    for (const Piece& piece : timeline.scene().pieces) {
        Token& token = tokens.emplace_back(token_of(scenario, timeline.scene(), piece));
        if (piece.side != Side::neutral && !piece.has_intent())
            token.style.angle +=
                0.14F * (pulse(clock + static_cast<float>(piece.id.index()), 3.4F) - 0.5F);
        pose(scenario, timeline, token, clock);
    }
    return tokens;
}

void draw_tracer(Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                 const GridlessTimeline& timeline) {
    const float t = timeline.progress();
    const auto streak = [&](const auto& shot, float flown) {
        const Piece& piece = timeline.scene().get(shot.id);
        draw_streak(canvas, view.to_screen(shot.from), view.to_screen(shot.to),
                    view.piece_size(scenario.unit(piece.unit).radius), flown,
                    colour_of(piece.side));
    };
    if (const auto* line = timeline.showing<Said>()) {
        const Piece* speaker = line->speaker ? timeline.scene().find(*line->speaker) : nullptr;
        std::optional<Vec2> head;
        if (speaker != nullptr)
            head = view.to_screen(speaker->at) -
                   Vec2{0, view.piece_size(scenario.unit(speaker->unit).radius) / 2 + 10};
        draw_speech(canvas, translated(line->text), head, view.window());
    }
    if (const auto* blast = timeline.showing<Exploded>())
        draw_shock(canvas, view.to_screen(blast->at), view.to_screen(blast->blast), t);
    if (const auto* shot = timeline.showing<Shot>(); shot != nullptr && t > aiming)
        streak(*shot, stretch(t, aiming, 1));

    const auto* attack = timeline.showing<Attacked>();
    if (attack == nullptr) return;
    const Ability& ability = scenario.ability(attack->ability);
    const float landing = has_blast(scenario, *attack) ? 0.6F : 1;
    const float flown = stretch(t, aiming * landing, landing);
    draw_shock(canvas, view.to_screen(attack->to), view.to_screen(ability.impact.blast),
               landing < 1 ? stretch(t, landing, 1) : 0);
    if (flown <= 0 || flown >= 1) return;
    if (ability.kind == Flight::shot) return streak(*attack, flown);
    draw_shell(canvas, flight_of(view, scenario, *attack), flown);
}

}  // namespace sortie::gridless
