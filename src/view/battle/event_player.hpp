#pragma once

#include <span>
#include <vector>

#include "ui/effects.hpp"
#include "view/battle/timeline.hpp"
#include "view/host.hpp"

namespace sortie {

/// How much faster than usual the player has asked animations to run.
inline float speed_of(const Settings& settings) {
    constexpr std::array speeds{0.6F, 1.0F, 2.2F, 1'000.0F};
    return speeds[static_cast<std::size_t>(settings.animation_speed)];
}

/// A board that plays events, and takes no orders.
template <Ruleset R>
class EventPlayer {
public:
    /// The scenario must outlive it. Without a `host` it is silent.
    EventPlayer(const typename R::Scenario& scenario, Host* host)
        : scenario_(scenario), host_(host), timeline_(scenario) {}

    void play(const typename R::State& from, const std::vector<typename R::Event>& events) {
        effects_.clear();
        timeline_.play(from, events);
    }

    void advance(float seconds) {
        effects_.advance(seconds);
        // It is there to be watched, so it is never instant.
        const float speed = host_ != nullptr ? std::min(speed_of(host_->settings()), 3.0F) : 1;
        timeline_.advance(seconds * speed, [this](const auto& event) {
            if (host_ != nullptr) host_->play(sound_of(scenario_, event));
            return begin_tween(scenario_, event, effects_);
        });
    }

    bool is_playing() const { return timeline_.is_playing(); }
    bool is_busy() const { return is_playing() || !effects_.is_empty(); }

    /// As large as fits the area, with the `plan` as ghosts.
    void draw(ui::Canvas& canvas, const ui::Rect& area, SceneUse use, float clock,
              std::span<const typename R::Action> plan = {}) const {
        draw_scene(canvas, area, use, scenario_, timeline_, effects_, plan, clock);
    }

private:
    const typename R::Scenario& scenario_;
    Host* host_;
    Timeline<R> timeline_;
    ui::Effects effects_;
};

}  // namespace sortie
