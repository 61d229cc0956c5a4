#include "rulesets/grid/view/board_painter.hpp"

#include "platform/hit_test.hpp"
#include "rulesets/grid/format/notation.hpp"
#include "ui/tween.hpp"
#include "ui/widgets.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

// The rows of a picture on which the centre of its cell lies.
constexpr float tile_anchor = 44;
constexpr float standing_anchor = 92;

// Of a picture's full size. Any larger, and it would hide the middle of the cell behind it.
constexpr float piece_size = 0.74F;
constexpr float scenery_size = 0.74F;

/// One of a picture's numbered variants, always the same for a cell.
std::string variant(std::string_view name, Cell cell, std::uint64_t count) {
    Random random = Random::derived_from(
        {static_cast<std::uint64_t>(cell.x), static_cast<std::uint64_t>(cell.y)});
    return std::string(name) + std::to_string(random.below(count) + 1);
}

// Water, fire, smoke and statuses never stand still, and so are drawn in code.

/// So that neighbouring cells do not move in step.
float phase_of(Cell cell) { return static_cast<float>(cell.x * 7 + cell.y * 3) * 0.41F; }

void draw_web(Canvas& canvas, const BoardProjection& view, Vec2 centre) {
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

void draw_water(Canvas& canvas, const BoardProjection& view, Cell cell, float clock) {
    fill(canvas, view.top_of(cell), palette::water.toward(palette::abyss, 0.45F),
         palette::water.toward(palette::abyss, 0.2F));
    fill(canvas, view.top_of(cell, 0.86F), palette::water.toward(palette::abyss, 0.15F),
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
void draw_embers(Canvas& canvas, const BoardProjection& view, Cell cell, float clock) {
    soft_fill(canvas, view.top_of(cell, 0.7F), view.art(12), palette::abyss.faded(0.7F));
    soft_fill(canvas, view.top_of(cell, 0.3F), view.art(24),
              palette::flame.faded(0.45F + 0.2F * pulse(clock + phase_of(cell), 0.9F)));
}

void draw_flames(Canvas& canvas, const BoardProjection& view, Vec2 ground, float size,
                 float clock) {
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

void draw_smoke(Canvas& canvas, const BoardProjection& view, Cell cell, float clock) {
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
void draw_statuses(Canvas& canvas, const BoardProjection& view, const PieceSprite& sprite,
                   float clock) {
    const auto has = [&](StatusId status) { return sprite.statuses[status.index()]; };
    const Vec2 ground = view.feet(sprite.middle()) - Vec2{0, view.art(sprite.lift)};
    const Vec2 middle = ground - Vec2{0, view.art(18)};
    if (has(standard::fire)) draw_flames(canvas, view, ground - Vec2{0, view.art(6)}, 0.5F, clock);
    if (has(standard::frozen))
        canvas.image("tiles/ice", view.sprite(ground, standing_anchor, piece_size));
    if (has(standard::webbed)) draw_web(canvas, view, middle + Vec2{0, view.art(6)});
    if (!has(standard::shield)) return;
    const Path bubble = platform::ellipse(middle, view.art(42), view.art(39));
    const float glow = pulse(clock, 1.8F);
    fill(canvas, bubble, palette::ice.faded(0.32F), palette::friendly.faded(0.1F + 0.1F * glow));
    stroke_closed(canvas, bubble, 1.8F, palette::ice.faded(0.6F + 0.3F * glow));
}

/// Carries a tile's wall on down into the dark.
void draw_cliff(Canvas& canvas, const BoardProjection& view, Vec2 from, Vec2 to, Colour top) {
    const Vec2 start{0, view.art(20)};
    const Vec2 end{0, view.art(88)};
    const Colour bottom = palette::abyss.faded(0);
    quad(canvas, {from + start, top}, {to + start, top}, {to + end, bottom}, {from + end, bottom});
    for (const float depth : {46.0F, 58.0F}) {
        const Vec2 down{0, view.art(depth)};
        stroke(canvas, {from + down, to + down}, view.art(2), palette::abyss.faded(0.22F));
    }
}

/// A picture of an isometric tile. From above, its top is stretched square.
void lay_tile(Canvas& canvas, const BoardProjection& view, const std::string& picture, Cell cell,
              Colour tint = {}) {
    const Rect area = view.sprite(view.to_screen(cell), tile_anchor);
    if (!view.is_flat()) return canvas.image(picture, area, {tint});
    constexpr float middle = tile_anchor / 128;
    canvas.warped_image(
        picture, 1.5F * area.width,
        {{0.5F, 0.006F}, {0.99F, middle}, {0.5F, 2 * middle - 0.006F}, {0.01F, middle}},
        view.top_of(cell), tint);
}

void draw_tile(Canvas& canvas, const BoardProjection& view, const Board& board,
               const Landscape& land, Cell cell) {
    const Path top = view.top_of(cell);
    for (const Dir dir : {Dir::south, Dir::east}) {
        const Cell next = step(cell, dir);
        if (view.is_flat() || (board.contains(next) && board.terrain(next) != Terrain::chasm))
            continue;
        const Colour wall = land.cliff.toward(palette::abyss, dir == Dir::south ? 0.1F : 0.45F);
        draw_cliff(canvas, view, top[dir == Dir::south ? 3 : 1], top[2], wall);
    }
    // Hides seams.
    fill(canvas, view.top_of(cell, 1.01F), land.cliff.toward(palette::dust, 0.3F));
    const bool is_dark = (cell.x + cell.y) % 2 == 1;
    lay_tile(canvas, view, land.tile(variant("ground-", cell, 4)), cell,
             palette::white.toward(palette::cliff, is_dark ? 0.07F : 0));
}

/// Art faces right.
bool is_mirrored(const BoardProjection& view, const PieceSprite& sprite) {
    return view.along(sprite.facing).x < 0;
}

void draw_body(Canvas& canvas, const BoardProjection& view, const PieceSprite& sprite,
               float opacity = 1) {
    platform::ImageStyle style = sprite.style;
    style.mirrored = is_mirrored(view, sprite);
    style.tint.alpha *= opacity;
    canvas.image(sprite.art, sprite_area(view, sprite), style);
}

/// A shadow, rimmed in the colour of the piece's side, that shows which cells are its own.
void draw_base(Canvas& canvas, const BoardProjection& view, const PieceSprite& sprite) {
    const float opacity = sprite.style.tint.alpha;
    const Vec2 middle = view.to_screen(sprite.middle());
    const Path rim = sprite.size() > 1 ? view.square(sprite.middle(), sprite.size() - 0.2F)
                                       : view.ring(middle, 0.39F);
    soft_fill(canvas, view.ring(middle, 0.2F * sprite.size()), view.art(14),
              palette::abyss.faded(0.4F * opacity));
    if (sprite.piece.side == Side::neutral && !sprite.piece.cargo && !sprite.piece.kept &&
        sprite.size() == 1)
        return;
    fill(canvas, rim, palette::ink.toward(sprite.colour, 0.25F).faded(0.5F * opacity));
    stroke_closed(canvas, rim, std::clamp(view.art(2.6F), 1.2F, 3.0F),
                  sprite.colour.faded(opacity));
}

/// A piece shows through a big one that stands in front of it.
void draw_hidden(Canvas& canvas, const BoardProjection& view,
                 const std::vector<PieceSprite>& sprites) {
    for (const PieceSprite& sprite : sprites) {
        const auto hides_it = [&](const PieceSprite& other) {
            const Vec2 gap = view.along(other.middle() - sprite.middle());
            return other.size() > sprite.size() && gap.y > 0 &&
                   sprite_area(view, other).overlaps(sprite_area(view, sprite).inset(view.art(24)));
        };
        if (std::any_of(sprites.begin(), sprites.end(), hides_it))
            draw_body(canvas, view, sprite, 0.7F);
    }
}

/// On the cell's front wall, where nothing can stand before it, or on a flat board at the edge of
/// what is shown. Nothing if it is out of view.
std::optional<Vec2> coordinate_spot(const BoardProjection& view, Cell cell, Dir side) {
    const Framing& framing = view.framing();
    const Vec2 edge = view.to_screen(centre_of(cell) + offset_of(side) * 0.5F);
    if (!view.is_flat()) {
        const Vec2 at = edge + Vec2{0, std::max(view.art(20), 12.0F)};
        return framing.is_whole() || framing.area.inset(8).contains(at) ? std::optional(at)
                                                                        : std::nullopt;
    }
    const Rect window = framing.window();
    const Vec2 at = side == Dir::south ? Vec2{edge.x, window.bottom()} : Vec2{window.x, edge.y};
    if (!window.inset(-1).contains(at)) return std::nullopt;
    return at + (side == Dir::south ? Vec2{0, 12} : Vec2{-14, 0});
}

/// What stands on a cell, behind any piece there.
void draw_scenery(Canvas& canvas, const BoardProjection& view, const Landscape& land, Cell cell,
                  Tile tile, float clock) {
    const Rect area = view.sprite(view.feet(centre_of(cell)) + Vec2{0, view.art(6)},
                                  standing_anchor, scenery_size);
    if (tile.terrain == Terrain::rock) canvas.image(land.tile(variant("rock-", cell, 2)), area);
    if (tile.terrain == Terrain::crag) canvas.image(land.tile("crag"), area);
    if (tile.terrain == Terrain::forest) canvas.image(land.tile(variant("forest-", cell, 2)), area);
    if (tile.fire) draw_flames(canvas, view, view.to_screen(cell), 1, clock);
}

}  // namespace

Rect sprite_area(const BoardProjection& view, const PieceSprite& sprite) {
    const float size = sprite.is_large && sprite.piece.size == 1 && !view.is_flat()
                           ? 0.8F
                           : piece_size + 0.58F * (sprite.size() - 1);
    // A big piece stands toward the front of its cells, to keep its head off those behind.
    const float lowered = 16 * (sprite.size() - 1) - sprite.lift;
    return view.sprite(view.feet(sprite.middle()) + Vec2{0, view.art(lowered)}, standing_anchor,
                       size);
}

void draw_ground(Canvas& canvas, const BoardProjection& view, const Content& content,
                 const Board& board, const Landscape& land, float clock) {
    if (view.is_flat()) {
        const Path rim = platform::rounded(view.framing().floor.inset(-3), 4);
        soft_fill(canvas, rim, 14, palette::abyss.faded(0.6F));
        fill(canvas, rim, land.cliff.toward(palette::abyss, 0.3F));
    }
    board.for_each_cell([&](Cell cell) {
        if (board.terrain(cell) == Terrain::chasm)
            fill(canvas, view.top_of(cell, 1.02F), palette::abyss);
    });
    board.for_each_cell([&](Cell cell) {
        if (board.terrain(cell) != Terrain::chasm) draw_tile(canvas, view, board, land, cell);
    });
    board.water.for_each([&](Cell cell) { draw_water(canvas, view, cell, clock); });
    board.tiled().for_each([&](Cell cell) {
        const TileKind& tile = content[board.kind(cell)];
        lay_tile(canvas, view, picture_of(tile), cell);
        if (tile.art.empty())
            icon(canvas, icon_of(tile), view.to_screen(cell) - Vec2{0, view.art(2)}, view.art(30),
                 palette::cream);
    });
    board.fire.for_each([&](Cell cell) { draw_embers(canvas, view, cell, clock); });
    // A push into a chasm kills and one off the board does not, so the two must not look alike.
    board.for_each_cell([&](Cell cell) {
        if (board.terrain(cell) != Terrain::chasm) return;
        fill(canvas, view.top_of(cell), palette::haze.faded(0), palette::haze.faded(0.3F));
        stroke_closed(canvas, view.top_of(cell, 0.97F), 1, palette::haze.faded(0.55F));
    });
}

void draw_coordinates(Canvas& canvas, const BoardProjection& view, const Board& board,
                      std::optional<Cell> pointed) {
    const auto write = [&](const std::string& text, Cell cell, Dir side, bool is_pointed_at) {
        const auto at = coordinate_spot(view, cell, side);
        if (!at) return;
        if (is_pointed_at) fill(canvas, platform::circle(*at, 9), palette::cream);
        label(canvas, text, *at,
              {type::figure, is_pointed_at ? palette::ink : palette::cream.faded(0.8F),
               Align::centre});
    };
    for (int x = 0; x < board.width; ++x)
        write(place_text(Cell{x, 0}).substr(0, 1), {x, board.height - 1}, Dir::south,
              pointed && pointed->x == x);
    for (int y = 0; y < board.height; ++y)
        write(std::to_string(y + 1), {board.width - 1, y}, Dir::east, pointed && pointed->y == y);
}

void draw_standing(Canvas& canvas, const BoardProjection& view, const Board& board,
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
    for (const PieceSprite& sprite : sprites) {
        const auto cell = view.cell_at(view.to_screen(sprite.middle()));
        if (cell && (sprite.lift > 0 || (sprite.lift == 0 && !board.chasm.contains(*cell))))
            draw_base(canvas, view, sprite);
        items.push_back({sprite.middle(), &sprite});
    }
    board.smoke.for_each([&](Cell cell) { items.push_back({centre_of(cell), nullptr, true}); });
    std::stable_sort(items.begin(), items.end(), [&](const Item& a, const Item& b) {
        return view.along(a.position - b.position).y < 0;
    });
    for (const Item& item : items) {
        const auto cell = view.cell_at(view.to_screen(item.position));
        if (item.sprite != nullptr) {
            draw_body(canvas, view, *item.sprite);
            if (!item.sprite->is_ghost) draw_statuses(canvas, view, *item.sprite, clock);
        } else if (cell && item.is_smoke) {
            draw_smoke(canvas, view, *cell, clock);
        } else if (cell) {
            draw_scenery(canvas, view, land, *cell, board.tile(*cell), clock);
        }
    }
    draw_hidden(canvas, view, sprites);
}

std::optional<Cell> cell_under(const BoardProjection& view, const Scenario& scenario,
                               const State& scene, const Facings& facings, Vec2 point) {
    std::optional<Cell> found = view.cell_at(point);
    // However large a piece is, the middle of the cell behind it can be pointed at.
    if (view.is_flat() || (found && (point - view.to_screen(*found)).length() < view.art(12)))
        return found;
    std::optional<int> nearest;
    const std::optional<Cell> ground = found;
    for (const Piece& piece : scene.pieces) {
        const int depth = piece.at.x + piece.at.y;
        if ((point - view.to_screen(piece.at)).length() >
            view.art(128) * static_cast<float>(piece.size))
            continue;
        const PieceSprite sprite = sprite_of(scenario, piece, 0, facings);
        const Vec2 own = point - view.label_room(sprite.middle(), sprite.size()).centre();
        if (std::abs(own.x) < view.art(20) && own.y > 0 && own.y < view.art(22)) return piece.at;
        if (nearest > depth || !platform::is_solid_at(sprite.art, sprite_area(view, sprite),
                                                      is_mirrored(view, sprite), point))
            continue;
        nearest = depth;
        found = ground && piece.body().covers(*ground) ? *ground : piece.at;
    }
    return found;
}

void draw_miniature(Canvas& canvas, const Scenario& scenario, const State& state, const Rect& area,
                    float clock) {
    const BoardProjection view(state.board, area.inset(-16).moved({0, 4}));
    std::vector<PieceSprite> sprites;
    for (const Piece& piece : state.pieces) sprites.push_back(sprite_of(scenario, piece, clock));
    const Landscape land = landscape_named(scenario.setup.art);
    draw_ground(canvas, view, scenario.content, state.board, land, clock);
    draw_standing(canvas, view, state.board, land, sprites, clock);
}

}  // namespace sortie::grid
