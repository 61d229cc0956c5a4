#include "game/gridless/motion.hpp"

#include "core/overloaded.hpp"
#include "game/battle/hud.hpp"
#include "ui/tween.hpp"

namespace sortie::game {
namespace {

using namespace gridless;
using namespace ui;

/// The share of a shot's tween that is spent taking aim.
constexpr float aiming = 0.4F;

/// Turns the shorter way round.
float turned(float from, float to, float t) {
    return from + std::remainder(to - from, 2 * platform::pi) * t;
}

void pose(const GridlessTimeline& timeline, Token& token) {
    const float t = timeline.progress();
    const PieceId id = token.piece.id;
    auto& style = token.style;
    if (const auto* move = timeline.showing<Moved>(); move != nullptr && move->id == id) {
        token.position = lerp(in_metres(move->from), in_metres(move->to), ease_in_out(t));
        const float ahead = (in_metres(move->to) - in_metres(move->from)).angle();
        style.angle = turned(style.angle, ahead, stretch(t, 0, 0.2F) - stretch(t, 0.8F, 1));
    }
    if (const auto* shot = timeline.showing<Shot>(); shot != nullptr && shot->id == id) {
        const Vec2 way = in_metres(shot->to) - in_metres(shot->from);
        const float recoil = there_and_back(ease_out(stretch(t, aiming, 1)));
        style.angle = turned(style.angle, way.angle(), stretch(t, 0, aiming));
        style.flash = 0.3F * recoil;
        token.position = token.position - way * (0.03F * recoil);
    }
    if (const auto* hit = timeline.showing<Damaged>(); hit != nullptr && hit->id == id) {
        style.flash = 1 - t;
        if (!look().reduced_motion) style.angle += 0.2F * std::sin(t * 22) * (1 - t);
    }
    if (const auto* death = timeline.showing<Died>(); death != nullptr && death->id == id) {
        style.flash = 1;
        style.scale = 1 + 0.3F * t;
        style.tint.alpha = 1 - t;
    }
}

}  // namespace

float begin_tween(const Scenario& scenario, const Event& event, Effects& effects) {
    return visit_cases(
        event,
        [&](const Moved& e) {
            effects.burst(in_metres(e.from), palette::muted, 0.45F);
            return 0.55F;
        },
        [](const Shot&) { return 0.42F; },
        [&](const Damaged& e) {
            effects.float_text(in_metres(e.at), loss_text(e.amount) + " shot", palette::white);
            effects.burst(in_metres(e.at), palette::amber, 0.6F);
            effects.shake(3);
            return 0.35F;
        },
        [&](const Died& e) {
            effects.burst(in_metres(e.at), palette::flame, 1.4F);
            effects.shake(8);
            return 0.4F;
        },
        [&](const Scored& e) {
            if (e.status == Status::empty) return 0.02F;
            const Vec2 at = in_metres(scenario.objective(e.objective).at);
            const bool is_held = e.status != Status::contested;
            effects.float_text(at, is_held ? "+1" : "Contested", colour_of(e.status));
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
        token.style.angle +=
            0.14F * (pulse(clock + static_cast<float>(piece.id.index()), 3.4F) - 0.5F);
        pose(timeline, token);
    }
    return tokens;
}

void draw_tracer(Canvas& canvas, const ArenaProjection& view, const GridlessTimeline& timeline) {
    const auto* shot = timeline.showing<Shot>();
    if (shot == nullptr || timeline.progress() <= aiming) return;
    const float t = stretch(timeline.progress(), aiming, 1);
    const Vec2 to = view.to_screen(shot->to);
    const Vec2 centre = view.to_screen(shot->from);
    const Vec2 muzzle =
        centre + (to - centre).unit() * std::min(view.piece_size() * 0.45F, (to - centre).length());
    const Colour glow = colour_of(timeline.scene().phase);
    const Path streak{lerp(muzzle, to, std::max(0.0F, t - 0.35F)), lerp(muzzle, to, t)};
    soft_fill(canvas, platform::circle(muzzle, 4), 16, palette::amber.faded(1 - t));
    stroke(canvas, streak, 8, glow.faded(0.5F));
    stroke(canvas, streak, 3, palette::white);
}

}  // namespace sortie::game
