#include "game/gridless/arena_painter.hpp"

#include "core/random.hpp"
#include "formats/decimal.hpp"
#include "ui/text.hpp"
#include "ui/tween.hpp"

namespace sortie::game {
namespace {

using namespace gridless;
using namespace ui;
using platform::circle;
using platform::rounded;

void draw_rubble(Canvas& canvas, const Rect& floor, const Rect& surroundings) {
    constexpr float pitch = 46;
    const Rect kept_clear = floor.inset(-26);
    Random random(1);
    for (int row = 0; row <= static_cast<int>(surroundings.height / pitch); ++row) {
        for (int column = 0; column <= static_cast<int>(surroundings.width / pitch); ++column) {
            const Vec2 at =
                surroundings.at((static_cast<float>(column) + random_share(random)) * pitch,
                                (static_cast<float>(row) + random_share(random)) * pitch);
            const float size = 32 + 20 * static_cast<float>(random.below(3));
            const std::string art = "arena/stone-" + std::to_string(random.below(3) + 1);
            const Colour shade =
                palette::raised.toward(palette::muted, 0.1F + 0.2F * random_share(random));
            const Rect stone = Rect::around(at, size, size);
            if (!stone.inset(size / 8).overlaps(kept_clear)) canvas.image(art, stone, {shade});
        }
    }
}

}  // namespace

void draw_floor(Canvas& canvas, const Rect& floor) {
    constexpr float aspect = 5.0F / 3;
    const float width = std::max(floor.width, floor.height * aspect) + 2;
    canvas.image("arena/floor", Rect::around(floor.centre(), width, width / aspect));
}

void draw_quarry(Canvas& canvas, const ArenaProjection& view, const Rect& surroundings) {
    fill(canvas, rounded(surroundings.inset(-2), 0), palette::ink.toward(palette::panel, 0.6F),
         palette::ink);
    const Rect& floor = view.floor();
    draw_rubble(canvas, floor, surroundings);
    soft_fill(canvas, rounded(floor.inset(-3), 4), 18, palette::abyss.faded(0.7F));
    canvas.clip_to(floor);
    draw_floor(canvas, floor);
    canvas.clip_to(std::nullopt);
    stroke_closed(canvas, rounded(floor.inset(-1), 0), 2, palette::muted.faded(0.7F));
}

void draw_rulers(Canvas& canvas, const ArenaProjection& view) {
    const Length numbered = view.round_length(64);
    const Length step = numbered % view.round_length(20) == 0 ? view.round_length(20) : numbered;
    const auto ruler = [&](Length extent, Vec2 along, Vec2 outward, Align align) {
        for (Length at = 0; at <= extent; at += step) {
            const Vec2 foot = view.floor().at(0, 0) + along * view.to_screen(at);
            const bool has_number = at % numbered == 0;
            stroke(canvas, {foot + outward, foot + outward * (has_number ? 8.0F : 5.0F)}, 1.2F,
                   palette::muted);
            if (!has_number || (at == 0 && align == Align::right)) continue;
            const std::string text =
                formats::millionths_text(at) + (at + numbered > extent ? " m" : "");
            label(canvas, text, foot + outward * (align == Align::right ? 11.0F : 17.0F),
                  {type::caption, palette::muted, align});
        }
    };
    ruler(view.arena().x, {1, 0}, {0, -1}, Align::centre);
    ruler(view.arena().y, {0, 1}, {-1, 0}, Align::right);
}

void draw_objectives(Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                     const State& state, float clock) {
    for (const Objective& objective : scenario.setup.objectives) {
        const Status status = status_of(state, objective);
        const Colour colour = colour_of(status);
        const Vec2 centre = view.to_screen(objective.at);
        const float radius = std::max(view.to_screen(objective.radius), 2.0F);
        const Path edge = circle(centre, radius);
        fill(canvas, edge, colour.faded(status == Status::empty ? 0.1F : 0.22F));
        if (status == Status::contested)
            hatch(canvas, edge, std::max(16.0F, radius / 12), 5, colour.faded(0.25F));
        const float sweep = clock / 2.4F - std::floor(clock / 2.4F);
        stroke_closed(canvas, circle(centre, 1 + radius * ease_out(sweep)), 2,
                      colour.faded(0.4F * (1 - sweep)));
        stroke_closed(canvas, edge, 2.5F, colour);
        const float size = view.piece_size() * 0.8F;
        soft_fill(canvas, circle(centre, size * 0.35F), size * 0.5F,
                  palette::amber.faded(0.15F + 0.15F * pulse(clock, 2.4F)));
        canvas.image("arena/beacon", Rect::around(centre, size, size));
    }
}

void draw_token(Canvas& canvas, const ArenaProjection& view, const Token& token) {
    const Vec2 at = view.to_screen(token.position);
    const float size = view.piece_size();
    const float opacity = token.style.tint.alpha;
    soft_fill(canvas, circle(at + Vec2{size, size} * 0.05F, size * 0.25F), size * 0.25F,
              palette::abyss.faded(0.55F * opacity));
    canvas.image(token.art, Rect::around(at, size, size), token.style);
}

void draw_miniature(Canvas& canvas, const Scenario& scenario, const State& state, const Rect& area,
                    float clock) {
    const ArenaProjection view(scenario.setup.arena,
                               {area.x - 12, area.y - 40, area.width + 24, area.height + 80});
    draw_floor(canvas, view.floor());
    draw_objectives(canvas, view, scenario, state, clock);
    for (const Piece& piece : state.pieces) {
        if (piece.side == Side::blue) {
            const Path reach =
                circle(view.to_screen(piece.at), view.to_screen(scenario.unit(piece.unit).move));
            fill(canvas, reach, palette::friendly.faded(0.14F));
            stroke_closed(canvas, reach, 1.5F, palette::friendly);
        }
        draw_token(canvas, view, token_of(scenario, state, piece));
    }
}

}  // namespace sortie::game
