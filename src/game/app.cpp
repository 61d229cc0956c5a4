#include "game/app.hpp"

#include "core/overloaded.hpp"
#include "game/grid/grid_screen.hpp"
#include "game/gridless/gridless_screen.hpp"
#include "game/title_screen.hpp"
#include "ui/tween.hpp"

namespace sortie::game {
namespace {

constexpr float fade_seconds = 0.3F;
/// After a stall, animation goes on from where it was and does not leap.
constexpr float longest_step = 0.1F;

}  // namespace

App::App(platform::Window& window, const std::optional<api::Battle>& battle,
         std::optional<std::string> autosave)
    : window_(window), autosave_(std::move(autosave)) {
    if (battle) {
        open_battle(*battle);
    } else {
        open_title();
    }
}

void App::open_title() { next_screen_ = std::make_unique<TitleScreen>(*this, unfinished_); }

void App::open_battle(const api::Battle& battle) {
    visit_cases(
        battle,
        [&](const Match<grid::Rules>& match) {
            next_screen_ = std::make_unique<GridScreen>(*this, match);
        },
        [&](const Match<gridless::Rules>& match) {
            next_screen_ = std::make_unique<GridlessScreen>(*this, match);
        });
}

std::optional<Error> App::keep(const api::Battle& battle) {
    const bool is_under_way = std::visit(
        [](const auto& match) { return !match.is_over() && !match.steps().empty(); }, battle);
    unfinished_ = is_under_way ? std::optional(battle) : std::nullopt;
    return autosave_ ? formats::save_battle(battle, *autosave_) : std::nullopt;
}

void App::settle_screen() {
    const bool is_new = next_screen_ != nullptr;
    if (is_new) {
        screen_ = std::move(next_screen_);
        screen_age_ = 0;
    }
    screen_->lay_out(window_.size());
    if (is_new) screen_->handle(platform::PointerMoved{pointer_});
}

bool App::frame() {
    settle_screen();
    while (const auto input = window_.poll()) {
        if (std::holds_alternative<platform::CloseRequested>(*input)) close();
        if (const auto* moved = std::get_if<platform::PointerMoved>(&*input)) pointer_ = moved->at;
        screen_->handle(*input);
        settle_screen();
    }

    ui::Canvas& canvas = window_.begin_frame();
    screen_->draw(canvas);
    if (screen_age_ < fade_seconds) {
        const ui::Rect whole = ui::Rect{0, 0, window_.size().x, window_.size().y}.inset(-2);
        fill(canvas, platform::rounded(whole, 0),
             ui::palette::ink.faded(1 - ui::ease_out(screen_age_ / fade_seconds)));
    }
    const float seconds = std::min(window_.end_frame(), longest_step);
    screen_age_ += seconds;
    screen_->advance(seconds);
    return is_open_;
}

}  // namespace sortie::game
