#include "rulesets/grid/view/elements.hpp"

#include "platform/paths.hpp"
#include "platform/shapes.hpp"
#include "ui/tween.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

/// So that neighbouring cells do not move in step.
float phase_of(Cell cell) { return static_cast<float>(cell.x * 7 + cell.y * 3) * 0.41F; }

void draw_web(Canvas& canvas, const IsoProjection& view, Vec2 centre) {
    constexpr int spokes = 8;
    const auto point = [&](int spoke, float reach) {
        const Vec2 way =
            platform::heading(static_cast<float>(spoke) * 2 * platform::pi / spokes + 0.3F);
        return centre + Vec2{way.x * view.art(reach), way.y * view.art(reach * 0.75F)};
    };
    const Colour silk = palette::white.faded(0.9F);
    for (int spoke = 0; spoke < spokes; ++spoke) {
        stroke(canvas, {centre, point(spoke, 46)}, 1.3F, silk);
        for (const float reach : {18.0F, 34.0F})
            stroke(canvas, {point(spoke, reach), point(spoke + 1, reach)}, 1.1F, silk);
    }
}

}  // namespace

void draw_water(Canvas& canvas, const IsoProjection& view, Cell cell, float clock) {
    fill(canvas, view.diamond(cell), palette::water.toward(palette::abyss, 0.45F),
         palette::water.toward(palette::abyss, 0.2F));
    fill(canvas, view.diamond(cell, 0.86F), palette::water.toward(palette::abyss, 0.15F),
         palette::water);
    for (int i = 0; i < 3; ++i) {
        const auto row = static_cast<float>(i - 1);
        const float swell = pulse(clock + phase_of(cell) + row * 0.9F, 3.2F);
        const Vec2 middle =
            view.to_screen(cell) + Vec2{view.art(row * -12 + 8 * swell - 4), view.art(row * 15)};
        const Vec2 half{view.art(8 + 7 * swell), 0};
        stroke(canvas, platform::arc(middle - half, middle + half, view.art(-3)), view.art(2.2F),
               palette::ice.faded(0.25F + 0.4F * swell));
    }
}

void draw_embers(Canvas& canvas, const IsoProjection& view, Cell cell, float clock) {
    soft_fill(canvas, view.diamond(cell, 0.7F), view.art(12), palette::abyss.faded(0.7F));
    soft_fill(canvas, view.diamond(cell, 0.3F), view.art(24),
              palette::flame.faded(0.45F + 0.2F * pulse(clock + phase_of(cell), 0.9F)));
}

void draw_flames(Canvas& canvas, const IsoProjection& view, Vec2 ground, float size, float clock) {
    for (const Vec2 offset : {Vec2{2, -14}, Vec2{-26, -2}, Vec2{26, 0}, Vec2{-4, 12}}) {
        const float flicker = pulse(clock + offset.x * 0.11F + ground.x * 0.01F, 0.55F);
        const Vec2 foot = ground + offset * view.art(size);
        const float side = view.art(46 * size);
        platform::ImageStyle style;
        style.scale = 0.88F + 0.2F * flicker;
        style.angle = 0.14F * (pulse(clock + offset.y * 0.2F, 1.3F) - 0.5F);
        canvas.image("tiles/flame",
                     Rect::around(foot - Vec2{0, side * 0.42F * style.scale}, side, side), style);
    }
}

void draw_smoke(Canvas& canvas, const IsoProjection& view, Cell cell, float clock) {
    constexpr int puffs = 7;
    for (int i = 0; i < puffs; ++i) {
        const float turn =
            static_cast<float>(i) * 2 * platform::pi / puffs + clock * 0.25F + phase_of(cell);
        const Vec2 way = platform::heading(turn);
        const Vec2 at =
            view.to_screen(cell) + Vec2{way.x * view.art(26), way.y * view.art(15) - view.art(14)};
        const float radius = view.art(12 + 4 * pulse(clock + static_cast<float>(i), 2.6F));
        soft_fill(canvas, platform::circle(at + Vec2{view.art(2), view.art(4)}, radius),
                  view.art(8), palette::rule.faded(0.4F));
        soft_fill(canvas, platform::circle(at, radius * 0.8F), view.art(9),
                  palette::smoke.faded(0.5F));
    }
}

void draw_statuses(Canvas& canvas, const IsoProjection& view, const PieceSprite& sprite,
                   float clock) {
    const Piece& piece = sprite.piece;
    const Vec2 ground = view.to_screen(sprite.position) - Vec2{0, view.art(sprite.lift)};
    const Vec2 middle = ground - Vec2{0, view.art(20)};
    if (piece.burning) draw_flames(canvas, view, ground - Vec2{0, view.art(14)}, 0.66F, clock);
    if (piece.frozen) canvas.image("tiles/ice", view.sprite(ground, 92, 0.86F));
    if (piece.has(Status::webbed)) draw_web(canvas, view, middle + Vec2{0, view.art(6)});
    if (!piece.shielded) return;
    const Path bubble = platform::ellipse(middle, view.art(48), view.art(44));
    const float glow = pulse(clock, 1.8F);
    fill(canvas, bubble, palette::ice.faded(0.32F), palette::friendly.faded(0.1F + 0.1F * glow));
    stroke_closed(canvas, bubble, 1.8F, palette::ice.faded(0.6F + 0.3F * glow));
}

Colour colour_of(Status status) {
    if (status == Status::fire) return palette::flame;
    return status == Status::webbed ? palette::white : palette::ice;
}

}  // namespace sortie::grid
