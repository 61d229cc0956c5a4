#include "game/app.hpp"

#include <utility>

#include "core/overloaded.hpp"
#include "game/grid/grid_screen.hpp"
#include "game/gridless/gridless_screen.hpp"
#include "game/run/run_battle.hpp"
#include "game/run/screens.hpp"
#include "game/title_screen.hpp"
#include "ui/tween.hpp"

namespace sortie::game {
namespace {

constexpr float fade_seconds = 0.3F;
constexpr float notice_seconds = 8;
constexpr float reminder_seconds = 120;
/// After a stall, animation goes on from where it was and does not leap.
constexpr float longest_step = 0.1F;

}  // namespace

App::App(platform::Window& window, const std::optional<api::Game>& game,
         std::optional<std::string> autosave, formats::RunStore& store)
    : window_(window), autosave_(std::move(autosave)), store_(store) {
    if (const auto* run = game ? std::get_if<run::Run>(&*game) : nullptr) {
        run_ = *run;
        keep_run();
        show_run();
    } else if (game) {
        open_battle(std::get<api::Battle>(*game));
    } else {
        open_title();
    }
}

void App::open_title() {
    if (!run_) {
        auto found = store_.open();
        run_ = std::move(found.run);
        if (!found.notice.empty()) notify(found.notice);
    }
    const bool is_under_way = run_ && !run_->journey().is_over();
    next_screen_ =
        std::make_unique<TitleScreen>(*this, unfinished_, is_under_way ? &*run_ : nullptr);
}

void App::open_muster(std::shared_ptr<const run::World> world, std::uint64_t seed) {
    next_screen_ = muster_screen(*this, std::move(world), seed);
    if (run_ && !run_->journey().is_over())
        notify("setting out gives up the run that is under way");
}

void App::start_run(run::Run run) {
    run_ = std::move(run);
    store_.begin();
    notice_left_ = 0;
    is_unsaved_ = false;
    keep_run();
    show_run();
}

void App::show_run() {
    if (!run_) return open_title();
    switch (run_->journey().stage) {
        case run::Stage::map: next_screen_ = map_screen(*this, *run_); break;
        case run::Stage::battle:
            next_screen_ =
                std::make_unique<GridScreen>(*this, std::make_unique<RunBattle>(*this, *run_));
            break;
        case run::Stage::shop:
        case run::Stage::salvage: next_screen_ = shop_screen(*this, *run_); break;
        case run::Stage::repair:
        case run::Stage::event: next_screen_ = choice_screen(*this, *run_); break;
        default: next_screen_ = ending_screen(*this, *run_);
    }
}

void App::keep_run() {
    const auto error = run_ ? store_.keep(*run_) : std::nullopt;
    // A failure that stays the same is told once in a while, not after every action.
    const bool is_news =
        !std::exchange(is_unsaved_, error.has_value()) || notice_left_ < -reminder_seconds;
    if (error && is_news) notify("the run goes on, but is not saved: " + error->message);
}

void App::notify(const std::string& text) {
    notice_ = as_sentence(text);
    notice_left_ = notice_seconds;
}

void App::draw_notice(ui::Canvas& canvas) const {
    if (notice_left_ <= 0) return;
    constexpr float width = 520;
    const auto lines =
        static_cast<float>(ui::wrap(canvas, notice_, ui::type::body, width - 32, 5).size());
    const ui::Rect box{(window_.size().x - width) / 2, 8, width,
                       22 + lines * ui::line_height(ui::type::body)};
    ui::panel(canvas, box, ui::palette::warning);
    ui::paragraph(canvas, notice_, {box.x + 16, box.y + 11, width - 32, box.height - 20},
                  {ui::type::body, ui::palette::warning, ui::Align::centre});
}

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
    draw_notice(canvas);
    if (screen_age_ < fade_seconds) {
        const ui::Rect whole = ui::Rect{0, 0, window_.size().x, window_.size().y}.inset(-2);
        fill(canvas, platform::rounded(whole, 0),
             ui::palette::ink.faded(1 - ui::ease_out(screen_age_ / fade_seconds)));
    }
    const float seconds = std::min(window_.end_frame(), longest_step);
    screen_age_ += seconds;
    notice_left_ -= seconds;
    screen_->advance(seconds);
    return is_open_;
}

}  // namespace sortie::game
