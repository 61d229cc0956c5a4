#include "ui/effects.hpp"

#include "ui/text.hpp"
#include "ui/tween.hpp"

namespace sortie::ui {
namespace {

constexpr float text_seconds = 1.0F;
constexpr float burst_seconds = 0.55F;
constexpr float shake_lost_per_second = 24;

}  // namespace

void Effects::float_text(Vec2 world, std::string text, Colour colour) {
    const auto is_in_the_way = [&](const Effect& other) {
        return !other.text.empty() && other.progress < 0.6F &&
               (other.world - world).length() < 1.5F;
    };
    const auto stacked = std::count_if(effects_.begin(), effects_.end(), is_in_the_way);
    effects_.push_back(
        {world, std::move(text), colour, 0, ++made_, 0, static_cast<int>(stacked % 3)});
}

void Effects::burst(Vec2 world, Colour colour, float size) {
    if (!look().reduced_motion) effects_.push_back({world, "", colour, size, ++made_});
}

void Effects::shake(float strength) {
    if (!look().reduced_motion) shake_ = std::max(shake_, strength);
}

void Effects::advance(float seconds) {
    for (Effect& effect : effects_)
        effect.progress += seconds / (effect.text.empty() ? burst_seconds : text_seconds);
    std::erase_if(effects_, [](const Effect& effect) { return effect.progress >= 1; });
    shake_ = std::max(0.0F, shake_ - seconds * shake_lost_per_second);
}

void Effects::clear() {
    effects_.clear();
    shake_ = 0;
}

Vec2 Effects::shake_offset() const { return platform::heading(shake_ * 7) * shake_; }

void Effects::draw_burst(Canvas& canvas, const Effect& burst, Vec2 at, float reach) {
    const float t = burst.progress;
    const float out = ease_out(t);
    const Colour hot = palette::white.toward(burst.colour, stretch(t, 0, 0.2F));
    soft_fill(canvas, platform::circle(at, reach * 0.25F * out + 1), reach * 0.55F,
              hot.faded(1 - stretch(t, 0.1F, 0.7F)));
    stroke_closed(canvas, platform::circle(at, reach * out + 1), 4 * (1 - t),
                  hot.faded(0.7F * (1 - out)));

    Random random(burst.seed);
    for (int i = 0; i < 16; ++i) {
        const Vec2 way = platform::heading(random_share(random) * 2 * platform::pi);
        const Vec2 spark = at + way * (reach * (0.4F + 0.8F * random_share(random)) * out) +
                           Vec2{0, reach * 0.35F * t * t};
        const float radius = (1.5F + reach * 0.07F * random_share(random)) * (1 - t) + 0.6F;
        fill(canvas, platform::circle(spark, radius), hot.faded(1 - t * t));
    }
}

void Effects::draw(Canvas& canvas, const std::function<Vec2(Vec2)>& to_screen,
                   float piece_width) const {
    for (const Effect& effect : effects_) {
        if (effect.text.empty())
            draw_burst(canvas, effect, to_screen(effect.world), effect.size * piece_width);
    }
    for (const Effect& effect : effects_) {
        if (effect.text.empty()) continue;
        const float t = effect.progress;
        const bool is_miniature = piece_width < 44;
        const Font font = is_miniature ? type::figure : type::heading;
        const float drift = look().reduced_motion ? 1.3F : 1.3F * ease_out(t) + 1.1F * t;
        const float rise = font.size * (drift - 0.7F * static_cast<float>(effect.stacked));
        const Vec2 at = to_screen(effect.world) - Vec2{0, piece_width * 0.35F + rise};
        outlined_label(canvas, effect.text, at, font, effect.colour.faded(1 - stretch(t, 0.7F, 1)));
    }
}

}  // namespace sortie::ui
