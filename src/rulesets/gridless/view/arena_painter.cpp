#include "rulesets/gridless/view/arena_painter.hpp"

#include "mechanics/format/summaries.hpp"
#include "rulesets/gridless/view/terrain_painter.hpp"
#include "schema/decimal.hpp"
#include "sortie/parts/random.hpp"
#include "ui/text.hpp"
#include "ui/tween.hpp"

namespace sortie::gridless {
namespace {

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

void draw_floor(Canvas& canvas, const ArenaProjection& view, const Setup& setup) {
    const Rect window = view.window();
    const bool is_own = platform::has_image("arena/own-floor");
    const std::string art =
        is_own ? "arena/own-floor" : "arena/ground-" + std::string(keyword(setup.ground));
    if (setup.ground == Floor::quarry && !is_own) {
        constexpr float aspect = 5.0F / 3;
        const float width = std::max(window.width, window.height * aspect) + 2;
        return canvas.image("arena/floor", Rect::around(window.centre(), width, width / aspect));
    }
    // A tile is 8 m, unless that would take very many. Whole pixels leave no seam.
    const float tile =
        std::round(std::max(view.to_screen(8 * metre), 120.0F) / canvas.pixel()) * canvas.pixel();
    const Vec2 hidden = window.at(0, 0) - view.floor().at(0, 0);
    const Vec2 first = window.at(-std::fmod(hidden.x, tile), -std::fmod(hidden.y, tile));
    for (int row = 0; first.y + tile * static_cast<float>(row) < window.bottom(); ++row) {
        for (int column = 0; first.x + tile * static_cast<float>(column) < window.right();
             ++column) {
            const Vec2 middle{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F};
            draw_sprite(canvas, art, first + middle * tile, tile + canvas.pixel());
        }
    }
}

void draw_arena(Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                const State& state, float clock) {
    draw_floor(canvas, view, scenario.setup);
    draw_low_terrain(canvas, view, scenario, state);
    draw_objectives(canvas, view, scenario, state, clock);
    draw_high_terrain(canvas, view, scenario.setup);
}

void draw_quarry(Canvas& canvas, const ArenaProjection& view, const Rect& surroundings) {
    fill(canvas, rounded(surroundings.inset(-2), 0), palette::ink.toward(palette::panel, 0.6F),
         palette::ink);
    const Rect floor = view.window();
    draw_rubble(canvas, floor, surroundings);
    soft_fill(canvas, rounded(floor.inset(-3), 4), 18, palette::abyss.faded(0.7F));
    stroke_closed(canvas, rounded(floor.inset(-1), 0), 2, palette::muted.faded(0.7F));
}

void draw_rulers(Canvas& canvas, const ArenaProjection& view) {
    const Length numbered = view.round_length(64);
    const Length step = numbered % view.round_length(20) == 0 ? view.round_length(20) : numbered;
    const auto ruler = [&](Length extent, Vec2 along, Vec2 outward, Align align) {
        const Rect window = view.window();
        const float hidden = (window.at(0, 0) - view.floor().at(0, 0)).dot(along);
        const float shown = Vec2{window.width, window.height}.dot(along);
        const auto is_past = [&](Length at) {
            return at > extent || view.to_screen(at) - hidden > shown + 0.5F;
        };
        for (Length at = std::llround(std::ceil(hidden / view.to_screen(step) - 0.01F)) * step;
             !is_past(at); at += step) {
            const Vec2 foot = window.at(0, 0) + along * (view.to_screen(at) - hidden);
            const bool has_number = at % numbered == 0;
            stroke(canvas, {foot + outward, foot + outward * (has_number ? 8.0F : 5.0F)}, 1.2F,
                   palette::muted);
            if (!has_number ||
                (align == Align::right && (view.is_compact() || foot.y < window.y + 1)))
                continue;
            const std::string text =
                is_past(at + numbered) ? metres_words(millionths_text(at)) : millionths_text(at);
            Vec2 spot = foot + outward * (align == Align::right ? 11.0F : 17.0F);
            if (view.is_compact())
                spot.x = std::min(spot.x,
                                  window.right() + 8 - canvas.text_width(text, type::caption) / 2);
            label(canvas, text, spot, {type::caption, palette::muted, align});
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

        // A dashed band tells it from the border of a region.
        const Path band = closed(circle(centre, std::max(radius - 5, 1.0F)));
        stroke_closed(canvas, edge, 5.5F, palette::ink.faded(0.6F));
        dashed(canvas, band, 5, 8, 0, colour.toward(palette::white, 0.4F).faded(0.55F));
        stroke_closed(canvas, edge, 2.5F, colour);
        const float size = beacon_size(view, scenario);
        soft_fill(canvas, circle(centre, size * 0.35F), size * 0.5F,
                  palette::amber.faded(0.15F + 0.15F * pulse(clock, 2.4F)));
        canvas.image(beacon_art(scenario), Rect::around(centre, size, size));
    }
}

void draw_token(Canvas& canvas, const ArenaProjection& view, const Token& token, bool is_selected) {
    const Vec2 at = view.to_screen(token.position);
    const float size = view.piece_size(token.radius);
    const float opacity = token.style.tint.alpha;
    soft_fill(canvas, circle(at + Vec2{size, size} * 0.05F, size * 0.25F), size * 0.25F,
              palette::abyss.faded(0.55F * opacity));
    if (token.radius > 0 && token.piece.side != Side::neutral) {
        // The ring is the body, exactly.
        const Path body =
            circle(at, std::max(view.to_screen(token.radius) * token.style.scale, 1.0F));
        const Colour colour = colour_of(token.piece.side).faded(opacity);
        if (is_selected) soft_fill(canvas, body, 9, palette::white.faded(0.6F));
        fill(canvas, body, palette::ink.toward(colour, 0.3F).faded(0.75F * opacity));
        stroke_closed(canvas, body, is_selected ? 2.5F : 1.6F,
                      is_selected ? palette::white : colour);
    }
    draw_sprite(canvas, token.art, at, size, token.style);
}

void draw_miniature(Canvas& canvas, const Scenario& scenario, const State& state, const Rect& area,
                    float clock) {
    const ArenaProjection whole(scenario.setup.arena, area);
    const float filling =
        std::max(area.width / whole.floor().width, area.height / whole.floor().height);
    Shape everyone;
    for (const Piece& piece : state.pieces) everyone.corners.push_back(piece.at);
    const auto [least, most] = Bounds::of(everyone);
    const Vec2 centre = whole.framing().shares_at(whole.to_screen(in_metres(least + most) * 0.5F));
    const ArenaProjection view = whole.framed(whole.framing().zoomed(filling, centre));
    draw_arena(canvas, view, scenario, state, clock);
    for (const Piece& piece : state.pieces)
        draw_token(canvas, view, token_of(scenario, state, piece));
}

}  // namespace sortie::gridless
