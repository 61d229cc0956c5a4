#include "game/battle/demo.hpp"

#include "ui/text.hpp"

namespace sortie::game {
namespace {

constexpr float pause_seconds = 0.7F;

}  // namespace

template <Ruleset R>
void Demo<R>::show(std::vector<Reel<R>> reels) {
    theatre_.reset();
    reels_ = std::move(reels);
    played_ = 0;
    if (!reels_.empty()) cue();
}

template <Ruleset R>
bool Demo<R>::is_busy() const {
    return played_ < reels_.size() * (ui::look().reduced_motion ? 1 : 4);
}

template <Ruleset R>
void Demo<R>::cue() {
    theatre_ = std::make_unique<Theatre<R>>(reel().scenario, nullptr);
    theatre_->play(reel().start, {});
    pause_left_ = pause_seconds;
    is_cued_ = true;
}

template <Ruleset R>
void Demo<R>::advance(float seconds) {
    if (!is_busy()) return;
    theatre_->advance(seconds);
    if (!theatre_->is_playing()) pause_left_ -= seconds;
    if (pause_left_ > 0) return;
    if (is_cued_) {
        theatre_->play(reel().start, reel().events);
        pause_left_ = 1.5F * pause_seconds;
        is_cued_ = false;
    } else {
        ++played_;
        cue();
    }
}

template <Ruleset R>
void Demo<R>::draw(ui::Canvas& canvas, const ui::Rect& area, float clock) const {
    if (is_empty()) return;
    ui::label(canvas, reel().title, area.at(area.width / 2, 15),
              {ui::type::tag, ui::palette::amber, ui::Align::centre, area.width - 16});
    canvas.clip_to(ui::Rect{area.x + 2, area.y + 26, area.width - 4, area.height - 28});
    const ui::Rect room{area.x + 4, area.y + 28, area.width - 8, area.height - 34};
    theatre_->draw(
        canvas,
        ui::Rect::around(room.centre(), room.width * reel().zoom, room.height * reel().zoom),
        clock);
    canvas.clip_to(std::nullopt);
}

template class Demo<grid::Rules>;
template class Demo<gridless::Rules>;

}  // namespace sortie::game
