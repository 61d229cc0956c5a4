#include "rulesets/gridless/view/terrain_painter.hpp"

#include "rulesets/gridless/view/rule_art.hpp"
#include "ui/tween.hpp"

namespace sortie::gridless {
namespace {

using namespace ui;
using platform::offset;
using platform::pi;

constexpr Colour rock = Colour::hex(0xb98a5e);
constexpr Colour rock_shade = Colour::hex(0x4a3029);
constexpr Colour rock_light = Colour::hex(0xe9c697);
constexpr Colour mud = Colour::hex(0x33261b);
constexpr Colour mud_bank = Colour::hex(0x8a6d45);
constexpr Colour puddle = Colour::hex(0x4d5f5c);
constexpr Colour foliage = Colour::hex(0x14291c);
constexpr Colour burlap = Colour::hex(0x5b4d31);
constexpr Colour edge = Colour::hex(0x161b24);

constexpr Vec2 toward_light{-0.6F, -0.8F};
/// More decals than this on one feature are made larger instead.
constexpr float most_decals = 90;

class FeaturePainter {
public:
    FeaturePainter(Canvas& canvas, const ArenaProjection& view, const Feature& feature,
                   std::size_t index)
        : canvas_(canvas),
          view_(view),
          feature_(feature),
          outline_(view.to_screen(feature.shape)),
          metre_(view.scale()),
          perimeter_(platform::length_of(closed(outline_))),
          random_(index) {}

    void draw() {
        if (outline_.size() < 3) return;
        switch (feature_.kind) {
            case Terrain::wall: return draw_wall();
            case Terrain::barrier: return draw_barrier();
            case Terrain::screen: return draw_screen();
            case Terrain::pit: return draw_pit();
            case Terrain::slow: return draw_mud();
        }
    }

    /// A painted patch in the colour of its icon, over mud if it is slow.
    void draw_tile(const TileKind& tile) {
        if (outline_.size() < 3) return;
        const std::string_view picture = icon_of(tile);
        const Colour colour = colour_of_icon(picture);
        if (feature_.cost > 1) draw_mud();
        if (feature_.cost > 1 && tile.triggers.empty() && tile.modifiers.empty() &&
            tile.art.empty())
            return;
        fill_concave(canvas_, outline_, palette::abyss.faded(0.3F));
        draw_slope(outline_, offset(outline_, -depth(0.6F * metre_)),
                   [&](float) { return std::pair(colour.faded(0.5F), colour.faded(0)); });
        fill_concave(canvas_, outline_, colour.faded(0.14F));
        bool is_marked = false;
        const auto mark = [&](Vec2 at, float size) {
            icon(canvas_, picture, at + Vec2{1, 1.5F}, size, palette::abyss.faded(0.55F));
            icon(canvas_, picture, at, size, colour.toward(palette::cream, 0.25F));
            is_marked = true;
        };
        const auto [least, most] = Bounds::of(feature_.shape);
        const Length width = std::min(most.x - least.x, most.y - least.y);
        if (width > 7 * metre / 2 || !is_inside(feature_.shape, midpoint(least, most)))
            scatter(1.2F, 0.36F, [&](Vec2 at, float size) { mark(at, size * 0.55F); });
        if (!is_marked)
            mark(view_.to_screen(midpoint(least, most)),
                 std::min(view_.to_screen(width) * 0.6F, 1.4F * metre_));
        stroke_closed(canvas_, outline_, 3, edge.faded(0.6F));
        stroke_closed(canvas_, outline_, 1.5F, colour);
    }

private:
    /// How far the outline can be moved inward before it turns inside out, up to `most`.
    float depth(float most) const {
        float by = std::min(most, platform::area_of(outline_) / perimeter_ * 0.8F);
        for (std::size_t i = 0; !feature_.shape.is_round() && i < outline_.size(); ++i)
            by = std::min(by, (outline_[i] - outline_[(i + 1) % outline_.size()]).length() * 0.7F);
        return by;
    }

    void cast_shadow(float height) const {
        Path shadow = outline_;
        for (Vec2& point : shadow) point = point - toward_light * (height * metre_);
        fill_concave(canvas_, shadow, palette::abyss.faded(0.42F), height * metre_ * 0.8F);
    }

    /// The slope between two outlines. `shade` takes how far a side faces the light, from -1 to 1.
    template <class Shade>
    void draw_slope(const Path& outer, const Path& inner, Shade shade) const {
        for (std::size_t i = 0; i < outer.size(); ++i) {
            const std::size_t next = (i + 1) % outer.size();
            const auto [at_outer, at_inner] =
                shade((outline_[i] - outline_[next]).unit().across().dot(toward_light));
            quad(canvas_, {outer[i], at_outer}, {outer[next], at_outer}, {inner[next], at_inner},
                 {inner[i], at_inner});
        }
    }

    /// Calls `place(at, size)` for scattered points that are at least `margin` sizes inside.
    template <class Place>
    void scatter(float size_in_metres, float margin, Place place) {
        const auto [least, most] = Bounds::of(feature_.shape);
        const Vec2 box = in_metres(most - least);
        const float pitch = std::max({size_in_metres, std::sqrt(box.x * box.y / most_decals),
                                      std::max(box.x, box.y) / most_decals});
        const auto is_in = [&](Vec2 metres) {
            return is_inside(feature_.shape,
                             {std::llround(metres.x * metre), std::llround(metres.y * metre)});
        };
        for (int row = 0; row <= static_cast<int>(box.y / pitch); ++row) {
            for (int column = 0; column <= static_cast<int>(box.x / pitch); ++column) {
                const Vec2 cell{static_cast<float>(column) + 0.7F * random_share(random_),
                                static_cast<float>(row) + 0.7F * random_share(random_)};
                const Vec2 at = in_metres(least) + cell * pitch;
                bool has_room = true;
                for (int way = 0; way < 8 && has_room; ++way)
                    has_room = is_in(at + platform::heading(static_cast<float>(way) * pi / 4) *
                                              (margin * pitch));
                if (has_room) place(view_.to_screen(at), pitch * metre_);
            }
        }
    }

    /// Calls `place(at, angle, size)` at even steps along each side of an outline.
    template <class Place>
    void line(const Path& outline, float size_in_metres, Place place) const {
        const float size = std::max(size_in_metres * metre_, perimeter_ / most_decals);
        const Path loop = closed(outline);
        std::vector<Path> sides;
        if (feature_.shape.is_round()) sides.push_back(loop);
        for (std::size_t i = 0; !feature_.shape.is_round() && i < outline.size(); ++i)
            sides.push_back({loop[i], loop[i + 1]});
        for (const Path& side : sides) {
            const float length = platform::length_of(side);
            const int count = static_cast<int>(length / size + 0.35F);
            for (int i = 0; i < count; ++i) {
                const float step = length / static_cast<float>(count);
                const Path part = platform::section(side, step * static_cast<float>(i),
                                                    step * static_cast<float>(i + 1));
                if (part.size() > 1)
                    place(lerp(part.front(), part.back(), 0.5F),
                          (part.back() - part.front()).angle(), size);
            }
        }
    }

    void draw_round(const std::string& art) const {
        constexpr float picture_over_radius = 256.0F / 124;
        const Circle& circle = feature_.shape.circle;
        draw_sprite(canvas_, art, view_.to_screen(circle.centre),
                    view_.to_screen(circle.radius) * picture_over_radius);
    }

    platform::ImageStyle turned() { return {{}, false, random_share(random_) * 2 * pi, 1}; }

    void draw_wall() {
        cast_shadow(0.3F);
        if (feature_.shape.is_round())
            return draw_round("arena/" + std::string(keyword(feature_.art)));
        const float bevel = depth(0.5F * metre_);
        const Path ledge = offset(outline_, -bevel * 0.5F);
        const Path top = offset(outline_, -bevel);
        const auto lit = [](Colour base) {
            return [base](float light) {
                const Colour face =
                    base.toward(light > 0 ? rock_light : rock_shade, std::abs(light) * 0.7F);
                return std::pair(face.toward(rock_shade, 0.3F), face);
            };
        };
        fill_concave(canvas_, outline_, rock);
        draw_slope(outline_, ledge, lit(rock.toward(rock_shade, 0.4F)));
        draw_slope(ledge, top, lit(rock.toward(rock_shade, 0.1F)));
        stroke_closed(canvas_, ledge, 1, rock_shade.faded(0.45F));
        stroke_closed(canvas_, top, 1, rock_light.faded(0.5F));
        scatter(0.9F, 0.55F, [&](Vec2 at, float size) {
            draw_sprite(canvas_, "arena/crack", at, size, turned());
        });
        stroke_closed(canvas_, outline_, 1.6F, edge);
    }

    void draw_barrier() {
        cast_shadow(0.12F);
        fill_concave(canvas_, outline_, burlap);
        const auto bag = [&](Vec2 at, float angle, float size) {
            draw_sprite(canvas_, "arena/sandbag", at, size * 1.15F, {{}, false, angle});
        };
        stroke_closed(canvas_, outline_, 1.4F, edge);
        scatter(0.5F, 0.8F, [&](Vec2 at, float size) { bag(at, 0.3F, size); });
        line(offset(outline_, -depth(0.16F * metre_)), 0.55F, bag);
    }

    void draw_screen() {
        cast_shadow(0.2F);
        if (feature_.shape.is_round()) return draw_round("arena/thicket");
        fill_concave(canvas_, outline_, foliage);
        const auto tuft = [&](Vec2 at, float size) {
            draw_sprite(canvas_, "arena/tuft", at, size * 1.6F, turned());
        };
        line(offset(outline_, -depth(0.35F * metre_)), 0.55F,
             [&](Vec2 at, float, float size) { tuft(at, size); });
        scatter(0.6F, 0.7F, tuft);
    }

    void draw_pit() const {
        const float drop = depth(1.1F * metre_);
        const Path ledge = offset(outline_, -drop * 0.35F);
        // The side of a hole that is nearest to the light is the one in shadow.
        const auto lit = [](float bright, float dim) {
            return [=](float light) {
                const Colour face = palette::cliff.toward(rock, 0.3F - 0.3F * light);
                const float dark = 0.2F + 0.2F * light;
                return std::pair(face.toward(palette::abyss, std::min(bright + dark, 1.0F)),
                                 face.toward(palette::abyss, std::min(dim + dark, 1.0F)));
            };
        };
        fill_concave(canvas_, outline_, palette::dust.faded(0.16F), 0.35F * metre_);
        fill_concave(canvas_, outline_, palette::abyss);
        draw_slope(outline_, ledge, lit(0, 0.35F));
        draw_slope(ledge, offset(outline_, -drop), lit(0.5F, 1));
        stroke_closed(canvas_, ledge, 1, palette::abyss.faded(0.5F));
        stroke_closed(canvas_, outline_, 1.8F, palette::dust.toward(palette::cliff, 0.45F));
    }

    void draw_mud() {
        fill_concave(canvas_, outline_, mud_bank.faded(0.5F), 0.15F * metre_);
        fill_concave(canvas_, outline_, mud);
        draw_slope(outline_, offset(outline_, -depth(0.45F * metre_)),
                   [](float) { return std::pair(mud_bank.faded(0.6F), mud_bank.faded(0)); });
        scatter(1.1F, 0.6F, [&](Vec2 at, float size) {
            const float width = size * (0.3F + 0.2F * random_share(random_));
            soft_fill(canvas_, platform::ellipse(at, width, width * 0.5F), size * 0.12F,
                      puddle.faded(0.55F));
            stroke(canvas_, {at + Vec2{-0.5F, -0.15F} * width, at + Vec2{0.2F, -0.15F} * width}, 1,
                   palette::ice.faded(0.25F));
        });
        scatter(1.3F, 0.3F, [&](Vec2 at, float size) {
            draw_sprite(canvas_, "arena/reeds", at, size * 0.65F);
        });
        stroke_closed(canvas_, outline_, 1.2F, mud_bank);
    }

    Canvas& canvas_;
    const ArenaProjection& view_;
    const Feature& feature_;
    Path outline_;
    float metre_;  ///< On the screen.
    float perimeter_;
    Random random_;
};

void draw_kinds(Canvas& canvas, const ArenaProjection& view, const Setup& setup,
                std::initializer_list<Terrain> kinds) {
    for (const Terrain kind : kinds) {
        for (std::size_t i = 0; i < setup.terrain.size(); ++i) {
            const Feature& feature = setup.terrain[i];
            const auto [least, most] = Bounds::of(feature.shape).grown(metre);
            const Rect box =
                Rect::around(lerp(view.to_screen(least), view.to_screen(most), 0.5F),
                             view.to_screen(most.x - least.x), view.to_screen(most.y - least.y));
            if (feature.kind == kind && feature.tile == TileId::none && box.overlaps(view.window()))
                FeaturePainter(canvas, view, feature, i).draw();
        }
    }
}

}  // namespace

void draw_low_terrain(Canvas& canvas, const ArenaProjection& view, const Scenario& scenario,
                      const State& state) {
    const Setup& setup = scenario.setup;
    draw_kinds(canvas, view, setup, {Terrain::slow});
    for (std::size_t i = 0; i < setup.terrain.size(); ++i) {
        const Feature& feature = setup.terrain[i];
        if (feature.tile != TileId::none && !state.cleared[i])
            FeaturePainter(canvas, view, feature, i).draw_tile(scenario.content[feature.tile]);
    }
    draw_kinds(canvas, view, setup, {Terrain::pit, Terrain::screen});
}

void draw_high_terrain(Canvas& canvas, const ArenaProjection& view, const Setup& setup) {
    draw_kinds(canvas, view, setup, {Terrain::barrier, Terrain::wall});
}

}  // namespace sortie::gridless
