#pragma once

#include <span>
#include <vector>

#include "game/battle/timeline.hpp"
#include "game/host.hpp"
#include "ui/effects.hpp"

namespace sortie::game {

/// How much faster than usual the player has asked animations to run.
float speed_of(const formats::Settings& settings);

/// A board that plays events, and takes no orders.
template <Ruleset R>
class EventPlayer {
public:
    /// The scenario must outlive it. Without a `host` it is silent.
    EventPlayer(const typename R::Scenario& scenario, Host* host)
        : scenario_(scenario), host_(host), timeline_(scenario) {}

    void play(const typename R::State& from, const std::vector<typename R::Event>& events);
    void advance(float seconds);
    bool is_playing() const { return timeline_.is_playing(); }
    bool is_busy() const { return is_playing() || !effects_.is_empty(); }

    /// As large as fits the area, with the `plan` as ghosts.
    void draw(ui::Canvas& canvas, const ui::Rect& area, float clock,
              std::span<const typename R::Action> plan = {}) const;

private:
    const typename R::Scenario& scenario_;
    Host* host_;
    Timeline<R> timeline_;
    ui::Effects effects_;
};

}  // namespace sortie::game
