#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/battle/event_player.hpp"

namespace sortie::game {

/// What the real rules made of one ability, on a small board of its own.
template <Ruleset R>
struct AbilityDemo {
    std::string title;
    typename R::Scenario scenario;
    typename R::State start;
    std::vector<typename R::Event> events;
    float zoom = 1;  ///< Above 1, the board's empty edges are cropped.
};

/// Plays some demos in turn, a few times over, and then stops so that the game can rest.
template <Ruleset R>
class DemoPlayer {
public:
    void show(std::vector<AbilityDemo<R>> ability_demos);
    void advance(float seconds);
    bool is_empty() const { return ability_demos_.empty(); }
    bool is_busy() const;
    void draw(ui::Canvas& canvas, const ui::Rect& area, float clock) const;

private:
    const AbilityDemo<R>& ability_demo() const {
        return ability_demos_[played_ % ability_demos_.size()];
    }
    void cue();

    std::vector<AbilityDemo<R>> ability_demos_;
    std::unique_ptr<EventPlayer<R>> event_player_;
    std::size_t played_ = 0;
    float pause_left_ = 0;
    bool is_cued_ = false;
};

}  // namespace sortie::game
