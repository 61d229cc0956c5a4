#include "game/battle/demo.hpp"

#include "ui/text.hpp"

namespace sortie::game {
namespace {

constexpr float pause_seconds = 0.7F;

}  // namespace

template <Ruleset R>
void DemoPlayer<R>::show(std::vector<AbilityDemo<R>> ability_demos) {
    event_player_.reset();
    ability_demos_ = std::move(ability_demos);
    played_ = 0;
    if (!ability_demos_.empty()) cue();
}

template <Ruleset R>
bool DemoPlayer<R>::is_busy() const {
    return played_ < ability_demos_.size() * (ui::look().reduced_motion ? 1 : 4);
}

template <Ruleset R>
void DemoPlayer<R>::cue() {
    event_player_ = std::make_unique<EventPlayer<R>>(ability_demo().scenario, nullptr);
    event_player_->play(ability_demo().start, {});
    pause_left_ = pause_seconds;
    is_cued_ = true;
}

template <Ruleset R>
void DemoPlayer<R>::advance(float seconds) {
    if (!is_busy()) return;
    event_player_->advance(seconds);
    if (!event_player_->is_playing()) pause_left_ -= seconds;
    if (pause_left_ > 0) return;
    if (is_cued_) {
        event_player_->play(ability_demo().start, ability_demo().events);
        pause_left_ = 1.5F * pause_seconds;
        is_cued_ = false;
    } else {
        ++played_;
        cue();
    }
}

template <Ruleset R>
void DemoPlayer<R>::draw(ui::Canvas& canvas, const ui::Rect& area, float clock) const {
    if (is_empty()) return;
    ui::label(canvas, ability_demo().title, area.at(area.width / 2, 15),
              {ui::type::tag, ui::palette::amber, ui::Align::centre, area.width - 16});
    canvas.clip_to(ui::Rect{area.x + 2, area.y + 26, area.width - 4, area.height - 28});
    const ui::Rect room{area.x + 4, area.y + 28, area.width - 8, area.height - 34};
    event_player_->draw(canvas,
                        ui::Rect::around(room.centre(), room.width * ability_demo().zoom,
                                         room.height * ability_demo().zoom),
                        clock);
    canvas.clip_to(std::nullopt);
}

template class DemoPlayer<grid::Rules>;
template class DemoPlayer<gridless::Rules>;

}  // namespace sortie::game
