#include "rulesets/grid/view/board_painter.hpp"

#include "platform/hit_test.hpp"
#include "ui/tween.hpp"
#include "ui/widgets.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

// The rows of a picture on which the centre of its cell lies.
constexpr float tile_anchor = 44;
constexpr float standing_anchor = 92;

/// One of a picture's numbered variants, always the same for a cell.
std::string variant(std::string_view name, Cell cell, std::uint64_t count) {
    Random random = Random::derived_from(
        {static_cast<std::uint64_t>(cell.x), static_cast<std::uint64_t>(cell.y)});
    return std::string(name) + std::to_string(random.below(count) + 1);
}

// Water, fire, smoke and statuses never stand still, and so are drawn in code.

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

/// The burnt ground under flames.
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

/// Over the piece's own picture.
void draw_statuses(Canvas& canvas, const IsoProjection& view, const PieceSprite& sprite,
                   float clock) {
    const auto has = [&](StatusId status) { return sprite.statuses[status.index()]; };
    const Vec2 ground = view.to_screen(sprite.middle()) - Vec2{0, view.art(sprite.lift)};
    const Vec2 middle = ground - Vec2{0, view.art(20)};
    if (has(standard::fire))
        draw_flames(canvas, view, ground - Vec2{0, view.art(14)}, 0.66F, clock);
    if (has(standard::frozen))
        canvas.image("tiles/ice", view.sprite(ground, standing_anchor, 0.86F));
    if (has(standard::webbed)) draw_web(canvas, view, middle + Vec2{0, view.art(6)});
    if (!has(standard::shield)) return;
    const Path bubble = platform::ellipse(middle, view.art(48), view.art(44));
    const float glow = pulse(clock, 1.8F);
    fill(canvas, bubble, palette::ice.faded(0.32F), palette::friendly.faded(0.1F + 0.1F * glow));
    stroke_closed(canvas, bubble, 1.8F, palette::ice.faded(0.6F + 0.3F * glow));
}

/// Carries a tile's wall on down into the dark.
void draw_cliff(Canvas& canvas, const IsoProjection& view, Vec2 from, Vec2 to, Colour top) {
    const Vec2 start{0, view.art(20)};
    const Vec2 end{0, view.art(88)};
    const Colour bottom = palette::abyss.faded(0);
    quad(canvas, {from + start, top}, {to + start, top}, {to + end, bottom}, {from + end, bottom});
    for (const float depth : {46.0F, 58.0F}) {
        const Vec2 down{0, view.art(depth)};
        stroke(canvas, {from + down, to + down}, view.art(2), palette::abyss.faded(0.22F));
    }
}

void draw_tile(Canvas& canvas, const IsoProjection& view, const Board& board, const Landscape& land,
               Cell cell) {
    const Path top = view.diamond(cell);
    for (const Dir dir : {Dir::south, Dir::east}) {
        const Cell next = step(cell, dir);
        if (board.contains(next) && board.terrain(next) != Terrain::chasm) continue;
        const Colour wall = land.cliff.toward(palette::abyss, dir == Dir::south ? 0.1F : 0.45F);
        draw_cliff(canvas, view, top[dir == Dir::south ? 3 : 1], top[2], wall);
    }
    // Hides seams.
    fill(canvas, view.diamond(cell, 1.01F), land.cliff.toward(palette::dust, 0.3F));
    const bool is_dark = (cell.x + cell.y) % 2 == 1;
    canvas.image(land.tile(variant("ground-", cell, 4)),
                 view.sprite(view.to_screen(cell), tile_anchor),
                 {palette::white.toward(palette::cliff, is_dark ? 0.07F : 0)});
}

Rect sprite_area(const IsoProjection& view, const PieceSprite& sprite) {
    // Leaves the marks on its cells in view.
    const float size = sprite.is_large && sprite.piece.size == 1 ? 1.12F : 0.84F * sprite.size();
    return view.sprite(view.to_screen(sprite.middle()) - Vec2{0, view.art(sprite.lift)},
                       standing_anchor, size);
}

void draw_sprite(Canvas& canvas, const IsoProjection& view, const PieceSprite& sprite,
                 bool has_ground, float clock) {
    const Vec2 ground = view.to_screen(sprite.middle());
    const float size = sprite.size();
    const float opacity = sprite.style.tint.alpha;
    if (has_ground && sprite.lift >= 0) {
        const Path shadow = platform::ellipse(ground + Vec2{view.art(2), view.art(2)},
                                              view.art(20 * size), view.art(12 * size));
        soft_fill(canvas, shadow, view.art(16), palette::abyss.faded(0.42F * opacity));
    }
    if (size > 1 && !sprite.is_ghost) {
        const Vec2 across{view.art(61 * size), 0};
        const Vec2 down{0, view.art(42 * size)};
        stroke_closed(canvas, {ground - down, ground + across, ground + down, ground - across}, 2,
                      sprite.colour.faded(0.8F * opacity));
    }
    canvas.image(sprite.art, sprite_area(view, sprite), sprite.style);
    if (!sprite.is_ghost) draw_statuses(canvas, view, sprite, clock);
}

/// What stands on a cell, behind any piece there.
void draw_scenery(Canvas& canvas, const IsoProjection& view, const Landscape& land, Cell cell,
                  Tile tile, float clock) {
    const Rect area = view.sprite(view.to_screen(cell), standing_anchor, 0.92F);
    if (tile.terrain == Terrain::rock) canvas.image(land.tile(variant("rock-", cell, 2)), area);
    if (tile.terrain == Terrain::crag) canvas.image(land.tile("crag"), area);
    if (tile.terrain == Terrain::forest) canvas.image(land.tile(variant("forest-", cell, 2)), area);
    if (tile.fire) draw_flames(canvas, view, view.to_screen(cell), 1, clock);
}

}  // namespace

void draw_ground(Canvas& canvas, const IsoProjection& view, const Content& content,
                 const Board& board, const Landscape& land, float clock) {
    board.for_each_cell([&](Cell cell) {
        if (board.terrain(cell) == Terrain::chasm)
            fill(canvas, view.diamond(cell, 1.02F), palette::abyss);
    });
    board.for_each_cell([&](Cell cell) {
        if (board.terrain(cell) != Terrain::chasm) draw_tile(canvas, view, board, land, cell);
    });
    board.water.for_each([&](Cell cell) { draw_water(canvas, view, cell, clock); });
    board.tiled().for_each([&](Cell cell) {
        const TileKind& tile = content[board.kind(cell)];
        canvas.image(picture_of(tile), view.sprite(view.to_screen(cell), tile_anchor));
        if (tile.art.empty())
            icon(canvas, icon_of(tile), view.to_screen(cell) - Vec2{0, view.art(2)}, view.art(30),
                 palette::cream);
    });
    board.fire.for_each([&](Cell cell) { draw_embers(canvas, view, cell, clock); });
    // A push into a chasm kills and one off the board does not, so the two must not look alike.
    board.for_each_cell([&](Cell cell) {
        if (board.terrain(cell) != Terrain::chasm) return;
        fill(canvas, view.diamond(cell), palette::haze.faded(0), palette::haze.faded(0.3F));
        stroke_closed(canvas, view.diamond(cell, 0.97F), 1, palette::haze.faded(0.55F));
    });
}

void draw_standing(Canvas& canvas, const IsoProjection& view, const Board& board,
                   const Landscape& land, const std::vector<PieceSprite>& sprites, float clock) {
    struct Item {
        Vec2 position;
        const PieceSprite* sprite;  ///< Null for scenery.
        bool is_smoke = false;
    };
    std::vector<Item> items;
    (board.rock | board.fragile | board.fire).for_each([&](Cell cell) {
        items.push_back({centre_of(cell), nullptr});
    });
    for (const PieceSprite& sprite : sprites) items.push_back({sprite.middle(), &sprite});
    board.smoke.for_each([&](Cell cell) { items.push_back({centre_of(cell), nullptr, true}); });
    std::stable_sort(items.begin(), items.end(), [](const Item& a, const Item& b) {
        return a.position.x + a.position.y < b.position.x + b.position.y;
    });
    for (const Item& item : items) {
        const auto cell = view.cell_at(view.to_screen(item.position));
        if (item.sprite != nullptr) {
            draw_sprite(canvas, view, *item.sprite, cell && !board.chasm.contains(*cell), clock);
        } else if (cell && item.is_smoke) {
            draw_smoke(canvas, view, *cell, clock);
        } else if (cell) {
            draw_scenery(canvas, view, land, *cell, board.tile(*cell), clock);
        }
    }
}

std::optional<Cell> cell_under(const IsoProjection& view, const Scenario& scenario,
                               const State& scene, Vec2 point) {
    std::optional<Cell> found = view.cell_at(point);
    // However large a piece is, the middle of the cell behind it can be pointed at.
    if (found && (point - view.to_screen(*found)).length() < view.art(12)) return found;
    std::optional<int> nearest;
    const std::optional<Cell> ground = found;
    for (const Piece& piece : scene.pieces) {
        const int depth = piece.at.x + piece.at.y;
        if (nearest > depth || (point - view.to_screen(piece.at)).length() >
                                   view.art(128) * static_cast<float>(piece.size))
            continue;
        const PieceSprite sprite = sprite_of(scenario, piece, 0);
        if (!platform::is_solid_at(sprite.art, sprite_area(view, sprite), sprite.style.mirrored,
                                   point))
            continue;
        nearest = depth;
        found = ground && piece.body().covers(*ground) ? *ground : piece.at;
    }
    return found;
}

void draw_miniature(Canvas& canvas, const Scenario& scenario, const State& state, const Rect& area,
                    float clock) {
    const IsoProjection view(state.board, area.inset(-16).moved({0, 4}));
    std::vector<PieceSprite> sprites;
    for (const Piece& piece : state.pieces) sprites.push_back(sprite_of(scenario, piece, clock));
    const Landscape land = landscape_named(scenario.setup.art);
    draw_ground(canvas, view, scenario.content, state.board, land, clock);
    draw_standing(canvas, view, state.board, land, sprites, clock);
}

}  // namespace sortie::grid
