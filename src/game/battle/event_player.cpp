#include "game/battle/event_player.hpp"

#include "game/battle/views.hpp"

namespace sortie::game {

float speed_of(const formats::Settings& settings) {
    constexpr std::array speeds{0.6F, 1.0F, 2.2F, 1'000.0F};
    return speeds[static_cast<std::size_t>(settings.animation_speed)];
}

template <Ruleset R>
void EventPlayer<R>::play(const typename R::State& from,
                          const std::vector<typename R::Event>& events) {
    effects_.clear();
    timeline_.play(from, events);
}

template <Ruleset R>
void EventPlayer<R>::advance(float seconds) {
    effects_.advance(seconds);
    // It is there to be watched, so it is never instant.
    const float speed = host_ != nullptr ? std::min(speed_of(host_->settings()), 3.0F) : 1;
    timeline_.advance(seconds * speed, [this](const auto& event) {
        if (host_ != nullptr) host_->play(sound_of(scenario_, event));
        return begin_tween(scenario_, event, effects_);
    });
}

template <Ruleset R>
void EventPlayer<R>::draw(ui::Canvas& canvas, const ui::Rect& area, float clock,
                          std::span<const typename R::Action> plan) const {
    draw_scene(canvas, area, scenario_, timeline_, effects_, plan, clock);
}

template class EventPlayer<grid::Rules>;
template class EventPlayer<gridless::Rules>;

}  // namespace sortie::game
