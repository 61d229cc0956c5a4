#include "game/app.hpp"

#include <algorithm>
#include <utility>

#include "core/overloaded.hpp"
#include "formats/pack_files.hpp"
#include "game/battle/conduct.hpp"
#include "game/gridless/campaign.hpp"
#include "game/learn/screens.hpp"
#include "game/menus/battle_card.hpp"
#include "game/menus/title_screen.hpp"
#include "game/own/fault_screen.hpp"
#include "game/own/own_title.hpp"
#include "game/own/progress.hpp"
#include "game/run/run_battle.hpp"
#include "game/run/screens.hpp"
#include "ui/tween.hpp"

namespace sortie::game {
namespace {

constexpr float reminder_seconds = 120;
/// After a stall, animation goes on from where it was and does not leap.
constexpr float longest_step = 0.1F;
/// With no input, idle motion winds down between these times, and then nothing is drawn.
constexpr float drowsy_after = 10;
constexpr float asleep_after = 12;
/// Long enough for anything that the last input set off to be drawn.
constexpr float settled_after = 0.5F;

}  // namespace

std::vector<formats::Pack> shipped_packs() {
    std::vector<formats::Pack> packs;
    for (const std::string& name : formats::shipped_pack_names())
        packs.push_back(formats::shipped_pack(name));
    // The campaigns build on the rest, so their cards and lessons come last.
    std::stable_partition(packs.begin(), packs.end(),
                          [](const formats::Pack& pack) { return as_campaign(pack) == nullptr; });
    return packs;
}

App::App(platform::Window& window, std::vector<formats::Pack> packs, Storage storage,
         const Start& start)
    : window_(window),
      packs_(std::move(packs)),
      storage_(std::move(storage)),
      controls_(storage_.profile.settings()) {
    apply_look();
    wear_own_pack();
    if (settings().full_screen) set_full_screen(true);
    for (const std::string& notice : storage_.profile.notices()) notify(notice);
    if (storage_.progress) {
        for (const std::string& notice : storage_.progress->notices()) notify(notice);
    }
    if (storage_.browser != nullptr) recall_battle();
    open(start);
    settle();
}

void App::open(const Start& start) {
    visit_cases(
        start, [&](TitleStart) { open_title(); },
        [&](const api::Game& game) {
            if (const auto* battle = std::get_if<api::Battle>(&game)) return open_battle(*battle);
            run_ = std::get<run::Run>(game);
            keep_run();
            show_run();
        },
        [&](const LessonStart& lesson) { show(lesson_screen(*this, lesson.pack, lesson.index)); },
        [&](const PuzzleStart& chosen) {
            show(puzzle_screen(*this, chosen.pack, chosen.choice, chosen.puzzle));
        });
}

void App::open_title() {
    if (!run_ && storage_.runs != nullptr) {
        auto found = storage_.runs->open();
        run_ = std::move(found.run);
        if (!found.notice.empty()) notify(found.notice);
    }
    const auto is_unfinished = [](const auto& match) {
        return !match.is_over() && !match.steps().empty();
    };
    const auto title = own_pack() != nullptr ? own_title_screen : title_screen;
    show(title(*this, battle_ && std::visit(is_unfinished, *battle_) ? &*battle_ : nullptr,
               run_ && !run_->journey().is_over() ? &*run_ : nullptr));
}

void App::open_battle(const api::Battle& battle) {
    visit_cases(
        battle, [this](const Match<gridless::Rules>& match) { show_arena(*this, match); },
        [this](const Match<grid::Rules>& match) {
            show(battle_screen(*this, std::make_unique<FreeBattle<grid::Rules>>(*this, match)));
        });
}

void App::open_muster(std::shared_ptr<const run::World> world, std::uint64_t seed) {
    show(muster_screen(*this, std::move(world), seed));
    if (run_ && !run_->journey().is_over())
        notify("setting out gives up the run that is under way");
}

void App::start_run(run::Run run) {
    run_ = std::move(run);
    if (storage_.runs != nullptr) storage_.runs->begin();
    notices_.clear();
    unsaved_told_at_.reset();
    keep_run();
    show_run();
}

void App::show_run() {
    if (!run_) return open_title();
    switch (run_->journey().stage) {
        case run::Stage::map: return show(map_screen(*this, *run_));
        case run::Stage::battle:
            return show(battle_screen(*this, std::make_unique<RunBattle>(*this, *run_)));
        case run::Stage::shop:
        case run::Stage::salvage: return show(shop_screen(*this, *run_));
        case run::Stage::repair:
        case run::Stage::event: return show(choice_screen(*this, *run_));
        default: return show(ending_screen(*this, *run_));
    }
}

std::optional<Error> App::keep(const api::Battle& battle) {
    battle_ = battle;
    const auto* on_grid = std::get_if<Match<grid::Rules>>(&battle);
    if (own_pack() != nullptr && on_grid != nullptr &&
        on_grid->state().outcome == grid::Outcome::won)
        complete(encounter_key(*this, encounter_of(battle)));
    return storage_.battle_save ? formats::save_battle(battle, *storage_.battle_save)
                                : std::nullopt;
}

void App::keep_run() {
    if (!run_ || storage_.runs == nullptr) return;
    const auto error = storage_.runs->keep(*run_);
    if (const std::string moved = storage_.runs->take_notice(); !moved.empty()) notify(moved);
    if (!error) return unsaved_told_at_.reset();
    // A failure that stays is told once in a while, not after every action.
    if (unsaved_told_at_ && age_ - *unsaved_told_at_ < reminder_seconds) return;
    unsaved_told_at_ = age_;
    notify("the run goes on, but is not saved: " + error->message);
}

void App::apply_look() const {
    ui::set_look({settings().large_text, settings().colour_blind, settings().reduced_motion});
}

void App::set_full_screen(bool is_on) {
    storage_.browser != nullptr ? storage_.browser->set_full_screen(is_on)
                                : window_.set_full_screen(is_on);
}

void App::change(const formats::Settings& settings) {
    const formats::Settings& before = storage_.profile.settings();
    if (settings == before) return;
    if (settings.full_screen != before.full_screen) set_full_screen(settings.full_screen);
    if (const auto error = storage_.profile.change(settings))
        notify("the settings apply, but are not saved: " + error->message);
    apply_look();
    jukebox_.follow(settings, mood_, false);
}

void App::complete(const std::string& id) {
    if (const auto error = (storage_.progress ? *storage_.progress : storage_.profile).complete(id))
        notify("your progress is not saved: " + error->message);
}

void App::settle() {
    while (screens_.settle(window_.size())) {
        ignore_double_press();
        if (const auto theme = top().theme()) mood_ = {*theme, top().landscape()};
        if (controls_.device() == Device::mouse)
            screens_.top().handle(
                platform::PointerMoved{controls_.is_touch() ? platform::nowhere : mouse_});
    }
}

void App::deliver(const Input& input) {
    quiet_for_ = 0;
    if (double_press_.drops(input)) return;
    if (const auto* click = std::get_if<platform::Clicked>(&input)) pressed_at_ = click->at;
    screens_.top().handle(input);
    settle();
}

void App::handle(const platform::Input& input) {
    if (std::holds_alternative<platform::CloseRequested>(input)) close();
    if (const auto* moved = std::get_if<platform::PointerMoved>(&input)) mouse_ = moved->at;
    if (const auto* click = std::get_if<platform::Clicked>(&input)) mouse_ = click->at;
    if (const auto* pad = std::get_if<platform::PadPlugged>(&input); pad != nullptr && age_ > 1)
        notify(pad->is_in ? "a gamepad is connected" : "a gamepad was unplugged");
    // A stick at rest jitters, and must not keep the game awake.
    if (!std::holds_alternative<platform::StickMoved>(input)) quiet_for_ = 0;

    const Device before = controls_.device();
    const auto meaning = controls_.translate(input, top().listening());
    if (controls_.device() != before)
        platform::Window::show_pointer(controls_.device() == Device::mouse);
    if (meaning || controls_.device() != before) settle();
    meaning ? deliver(*meaning) : deliver_touch(input);
}

void App::deliver_touch(const platform::Input& input) {
    const auto* tap = std::get_if<platform::Tapped>(&input);
    const auto* swipe = std::get_if<platform::Swiped>(&input);
    if (tap == nullptr && swipe == nullptr) return;
    settle();
    if (tap != nullptr && double_press_.drops_tap(tap->at)) return;
    if (tap != nullptr) pressed_at_ = tap->at;
    tap != nullptr ? screens_.top().tap(tap->at) : screens_.top().swipe(*swipe);
    settle();
}

void App::take_input() {
    while (const auto input = window_.poll()) handle(*input);
}

float App::liveliness() const {
    return settings().reduced_motion ? 0 : 1 - ui::stretch(quiet_for_, drowsy_after, asleep_after);
}

void App::advance(float seconds) {
    const float step = std::min(seconds, longest_step);
    settle();
    age_ += seconds;
    quiet_for_ += seconds;
    watch_pack();
    if (screens_.is_busy() || controls_.is_steering() || !notices_.waiting().empty())
        quiet_for_ = 0;
    clock_ += step * liveliness();
    notices_.advance(step);
    double_press_.advance(step);
    if (const auto held = controls_.advance(step, top().listening())) deliver(*held);
    screens_.advance(step);
    settle();
}

bool App::is_at_rest() const {
    return quiet_for_ > settled_after && (liveliness() == 0 || window_.is_minimised());
}

void App::draw(ui::Canvas& canvas) const {
    screens_.draw(canvas, window_.size());
    if (!is_fault_screen(top())) draw_fault_reminder(canvas, window_.size(), faults_);
    notices_.draw(canvas, window_.size());
}

void App::frame(float seconds) {
    advance(seconds);
    take_input();
    if (!is_at_rest() && !window_.is_minimised()) {
        settle();
        draw(window_.begin_frame());
        window_.show_frame();
    }
    // After the first picture, as they can take longer than all the rest of the start.
    attend_devices(window_.is_minimised());
}

void App::attend_devices(bool is_hidden) {
    if (!std::exchange(has_devices_, true)) {
        jukebox_.switch_on();
        platform::Window::listen_for_pads();
    }
    jukebox_.follow(settings(), mood_, is_hidden);
}

}  // namespace sortie::game
