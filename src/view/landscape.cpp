#include "view/landscape.hpp"

#include <array>

#include "base/text.hpp"
#include "media/paths.hpp"
#include "ui/tween.hpp"

namespace sortie {
namespace {

using namespace ui;

std::optional<OwnScenery> own_scenery;

/// `raised` moves the picture up, and it is made larger to match.
void cover_window(Canvas& canvas, Vec2 size, std::string_view picture, float raised, Colour light) {
    const float width = std::max(size.x, (size.y + 2 * raised) * 16 / 9) + 4;
    canvas.image(picture, Rect::around(size * 0.5F - Vec2{0, raised}, width, width * 9 / 16),
                 {light});
}

float wrapped(float value, float period) { return value - period * std::floor(value / period); }

/// The built-in skies are dark where words are written on them, and a pack's may be of any colour.
void shade_sky(Canvas& canvas, Vec2 size) {
    const auto corner = [&](float across, float down, float shade) {
        return platform::Vertex{{across * size.x, down * size.y}, palette::ink.faded(shade)};
    };
    const std::array corners{corner(0, 0, 0.85F),   corner(1, 0, 0.85F), corner(0, 0.2F, 0.7F),
                             corner(1, 0.2F, 0.7F), corner(0, 0.6F, 0),  corner(1, 0.6F, 0)};
    canvas.triangles(corners, std::array{0, 1, 2, 1, 2, 3, 2, 3, 4, 3, 4, 5});
}

void draw_sky(Canvas& canvas, Vec2 size, const std::string& picture, Colour light) {
    cover_window(canvas, size, picture, 0, light);
    if (!picture.starts_with("tiles/")) shade_sky(canvas, size);
}

/// Each speck's place is a function of the clock, so there is nothing to keep.
void draw_weather(Canvas& canvas, Vec2 size, const Weather& weather, float clock) {
    if (look().reduced_motion) return;
    Random random(7);
    for (int i = 0; i < 44; ++i) {
        const float nearness = 0.35F + 0.65F * random_share(random);
        const float phase = 40 * random_share(random);
        const Vec2 home{size.x * random_share(random), size.y * random_share(random)};
        const Vec2 drift =
            weather.wind * (clock * nearness) +
            Vec2{std::sin(clock * 0.7F + phase), std::cos(clock * 0.5F + 2 * phase)} * weather.sway;
        const Vec2 at{wrapped(home.x + drift.x, size.x + 80) - 40,
                      wrapped(home.y + drift.y, size.y + 80) - 40};
        const Colour colour =
            weather.colour.faded(nearness * (0.3F + 0.7F * pulse(clock + phase, 3.1F)));
        if (weather.streak > 0) {
            stroke(canvas, {at, at - weather.wind * (weather.streak * nearness)}, 1.4F, colour);
        } else {
            soft_fill(canvas, platform::circle(at, 1.2F * nearness), 4 * nearness, colour);
        }
    }
}

Landscape built_in_landscape(std::string_view art) {
    if (same_word(art, "marsh"))
        return {"marsh",
                Colour::hex(0x3d3a2a),
                Colour::hex(0x4f8f88),
                {Colour::hex(0xd6ff8f), {4, -3}, 0, 34},
                audio::Theme::marsh};
    if (same_word(art, "cinder"))
        return {"cinder",
                Colour::hex(0x3a2a30),
                Colour::hex(0x84505c),
                {palette::flame, {14, -52}, 0, 16},
                audio::Theme::cinder};
    return {"desert",
            palette::cliff,
            palette::haze.toward(palette::ink, 0.1F),
            {palette::dust.faded(0.35F), {120, 8}, 0.16F, 8},
            audio::Theme::desert};
}

}  // namespace

void set_own_scenery(std::optional<OwnScenery> scenery) { own_scenery = std::move(scenery); }

std::string own_tiles(std::string_view art) {
    return "own-tiles/" + (is_media_path(art) ? std::string(art) : folded(art)) + "/";
}

std::string Landscape::tile(std::string_view picture) const {
    if (!own.empty()) {
        std::string replacement = own + std::string(picture.substr(0, picture.find('-')));
        if (platform::has_image(replacement)) return replacement;
    }
    if (picture.starts_with("forest")) return "tiles/" + std::string(picture);
    return "tiles/" + std::string(name) + "/" + std::string(picture);
}

Landscape landscape_named(std::string_view art) {
    if (!own_scenery) return built_in_landscape(art);
    const auto like = own_scenery->likes.find(folded(art));
    Landscape land = built_in_landscape(like != own_scenery->likes.end() ? like->second : art);
    land.own = own_tiles(art);
    return land;
}

void draw_backdrop(Canvas& canvas, Vec2 size, const Landscape& land, float clock) {
    draw_sky(canvas, size, land.tile("skyline"), palette::white);
    draw_weather(canvas, size, land.weather, clock);
}

void draw_title_backdrop(Canvas& canvas, Vec2 size, Colour light, float clock) {
    if (own_scenery) {
        const Landscape land = landscape_named(own_scenery->landscape);
        const bool has_own = platform::has_image("title/own-backdrop");
        draw_sky(canvas, size, has_own ? "title/own-backdrop" : land.tile("skyline"), light);
        return draw_weather(canvas, size, land.weather, clock);
    }
    cover_window(canvas, size, "title/backdrop", 64, light);  // Puts the horizon above the cards.
    draw_weather(canvas, size, landscape_named("").weather, clock);
}

const OwnScenery* pack_scenery() { return own_scenery ? &*own_scenery : nullptr; }

}  // namespace sortie
