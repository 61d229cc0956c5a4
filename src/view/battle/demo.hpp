#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ui/text.hpp"
#include "view/battle/event_player.hpp"

namespace sortie {

/// What the real rules made of one ability, on a small board of its own.
template <Ruleset R>
struct AbilityDemo {
    std::string title;
    typename R::Scenario scenario;
    typename R::State start;
    std::vector<typename R::Event> events;
    float zoom = 1;  ///< Above 1, the board's empty edges are cropped.
    std::vector<typename R::Action> actions = {};  ///< That led to the events.
};

/// Plays some demos in turn, a few times over, and then stops so that the game can rest.
template <Ruleset R>
class DemoPlayer {
public:
    void show(std::vector<AbilityDemo<R>> demos) {
        player_.reset();
        demos_ = std::move(demos);
        played_ = 0;
        if (!demos_.empty()) cue();
    }

    void advance(float seconds) {
        if (!is_busy()) return;
        player_->advance(seconds);
        if (!player_->is_playing()) pause_left_ -= seconds;
        if (pause_left_ > 0) return;
        if (is_cued_) {
            player_->play(demo().start, demo().events);
            pause_left_ = 1.5F * pause_seconds;
            is_cued_ = false;
        } else {
            ++played_;
            cue();
        }
    }

    bool is_empty() const { return demos_.empty(); }
    bool is_busy() const { return played_ < demos_.size() * (ui::look().reduced_motion ? 1 : 4); }

    void draw(ui::Canvas& canvas, const ui::Rect& area, float clock) const {
        if (is_empty()) return;
        ui::label(canvas, demo().title, area.at(area.width / 2, 15),
                  {ui::type::tag, ui::palette::amber, ui::Align::centre, area.width - 16});
        canvas.clip_to(ui::Rect{area.x + 2, area.y + 26, area.width - 4, area.height - 28});
        const ui::Rect room{area.x + 4, area.y + 28, area.width - 8, area.height - 34};
        player_->draw(
            canvas,
            ui::Rect::around(room.centre(), room.width * demo().zoom, room.height * demo().zoom),
            SceneUse::demo, clock);
        canvas.clip_to(std::nullopt);
    }

private:
    const AbilityDemo<R>& demo() const { return demos_[played_ % demos_.size()]; }
    void cue() {
        player_ = std::make_unique<EventPlayer<R>>(demo().scenario, nullptr);
        player_->play(demo().start, {});
        pause_left_ = pause_seconds;
        is_cued_ = true;
    }

    static constexpr float pause_seconds = 0.7F;

    std::vector<AbilityDemo<R>> demos_;
    std::unique_ptr<EventPlayer<R>> player_;
    std::size_t played_ = 0;
    float pause_left_ = 0;
    bool is_cued_ = false;
};

}  // namespace sortie
