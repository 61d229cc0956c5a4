#include "apps/game/app.hpp"

#include <algorithm>
#include <utility>

#include "apps/game/fault_screen.hpp"
#include "apps/game/title_screen.hpp"
#include "base/overloaded.hpp"
#include "base/translation.hpp"
#include "engine/pack_files.hpp"
#include "run/view/screens.hpp"
#include "ui/tween.hpp"
#include "view/battle/lessons.hpp"
#include "view/ruleset_view.hpp"

namespace sortie {
namespace {

/// After a stall, animation goes on from where it was and does not leap.
constexpr float longest_step = 0.1F;
/// With no input, idle motion winds down between these times, and then nothing is drawn.
constexpr float idle_slows_after = 10;
constexpr float idle_stops_after = 12;
/// Long enough for anything that the last input set off to be drawn.
constexpr float settled_after = 0.5F;

}  // namespace

std::vector<Pack> shipped_packs() {
    std::vector<Pack> packs;
    for (const std::string& name : shipped_game_names()) packs.push_back(shipped_pack(name));
    // The campaigns build on the rest, so their cards and lessons come last.
    std::stable_partition(packs.begin(), packs.end(), [](const Pack& pack) {
        return !RulesetView::named(pack->ruleset).is_campaign(pack);
    });
    return packs;
}

App::App(platform::Window& window, std::vector<Pack> packs, Storage storage, Start start,
         ui::Vec2 pressed_at)
    : window_(window),
      packs_(std::move(packs)),
      storage_(std::move(storage)),
      controls_(storage_.profile.settings()) {
    if (packs_.size() > 1) {
        const auto first =
            std::stable_partition(packs_.begin(), packs_.end(),
                                  [](const Pack& pack) { return pack->presentation.logo.empty(); });
        guests_.assign(first, packs_.end());
        packs_.erase(first, packs_.end());
    }
    apply_look();
    use_own_pack();
    if (settings().full_screen) set_full_screen(true);
    for (const std::string& notice : storage_.profile.notices()) notify(notice);
    if (storage_.progress) {
        for (const std::string& notice : storage_.progress->notices()) notify(notice);
    }
    visit_cases(
        std::move(start), [&](TitleStart) { open_title(); },
        [&](OpenGame game) { open_game(std::move(game)); },
        [&](const LessonStart& lesson) {
            become(guest_titled(lesson.pack->written_title()));
            show(lesson_screen(*this, lesson.pack, lesson.index));
        });
    settle();
    double_press_.arm(pressed_at);
}

void App::show(std::unique_ptr<Screen> screen) {
    is_at_title_ = false;
    screens_.show(std::move(screen));
}

void App::open_title() {
    if (open_) open_->slot.leave(open_->game);
    const auto saved = [this] { return saved_game_buttons(); };
    show(may_open_packs() ? title_screen(*this, saved, [this] { list_own_packs(); })
                          : title_screen(*this, saved, nullptr));
    is_at_title_ = true;
}

void App::choose_squad(std::shared_ptr<const run::World> world, std::uint64_t seed) {
    if (open_) open_->slot.leave(open_->game);
    show(squad_screen(*this, std::move(world), seed));
}

void App::show_game() {
    become(guest_of(open_->game));
    if (battle() == nullptr) return show_run();
    const RulesetView* view = RulesetView::find((*battle())->ruleset());
    // A copy, as its screen replaces the one that is kept.
    if (view != nullptr) return view->show(*this, AnyBattle(*battle()));
    notify(no_view_text((*battle())->ruleset()));
    open_title();
}

void App::show_run() {
    auto* run = open_ ? std::get_if<run::Run>(&open_->game) : nullptr;
    run != nullptr ? show(run::stage_screen(*this, *run)) : open_title();
}

void App::apply_look() const {
    ui::set_look({settings().large_text, settings().colour_blind, settings().reduced_motion});
}

Voices App::voices() const {
    return {packs(), own_pack() != nullptr ? std::optional(*own_pack()) : std::nullopt};
}

void App::apply_language() {
    Voices all = voices();
    all.packs.insert(all.packs.end(), guests_.begin(), guests_.end());
    const std::string& chosen = storage_.language.empty() ? settings().language : storage_.language;
    language_ = chosen == pseudo_language
                    ? chosen
                    : find_language(languages_of(all), chosen)
                          .value_or(usual_language(all, storage_.system_languages));
    use_language(language_, all);
}

void App::set_full_screen(bool is_on) {
    storage_.browser != nullptr ? storage_.browser->set_full_screen(is_on)
                                : window_.set_full_screen(is_on);
}

void App::change(const Settings& settings) {
    const Settings& before = storage_.profile.settings();
    if (settings == before) return;
    if (settings.full_screen != before.full_screen) set_full_screen(settings.full_screen);
    const bool has_new_language = settings.language != before.language;
    if (const auto error = storage_.profile.change(settings))
        notify(tr("the settings apply, but are not saved: {reason}", {{"reason", error->message}}));
    apply_look();
    if (has_new_language) storage_.language.clear();
    if (has_new_language) apply_language();
    sound_.follow(settings, mood_, false);
}

void App::complete(const std::string& id) {
    if (const auto error = progress().complete(id))
        notify(tr("your progress is not saved: {reason}", {{"reason", error->message}}));
}

void App::remember(const PastRun& run) {
    if (const auto error = progress().remember(run))
        notify(tr("your progress is not saved: {reason}", {{"reason", error->message}}));
}

void App::settle() {
    while (screens_.settle(window_.size())) {
        ignore_double_press();
        const std::string game = is_guest() ? guest_.front()->written_title() : "";
        if (const std::string link = link_in(game, screens_.first().link());
            storage_.browser != nullptr && std::exchange(link_, link) != link)
            storage_.browser->set_link(link);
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
        notify(pad->is_in ? tr("a gamepad is connected") : tr("a gamepad was unplugged"));
    // A stick at rest jitters, and must not keep the game awake.
    if (!std::holds_alternative<platform::StickMoved>(input)) quiet_for_ = 0;

    const Device before = controls_.device();
    const auto meaning = controls_.translate(input, top().input_mode());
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
    for (const std::string& path : window_.take_dropped_files()) {
        if (is_at_title_ && may_open_packs()) open_own_pack(path);
    }
}

float App::idle_speed() const {
    return settings().reduced_motion
               ? 0
               : 1 - ui::stretch(quiet_for_, idle_slows_after, idle_stops_after);
}

void App::advance(float seconds) {
    const float step = std::min(seconds, longest_step);
    settle();
    age_ += seconds;
    quiet_for_ += seconds;
    watch_pack();
    if (screens_.is_busy() || controls_.is_steering() || !notices_.waiting().empty())
        quiet_for_ = 0;
    clock_ += step * idle_speed();
    notices_.advance(step);
    double_press_.advance(step);
    if (const auto held = controls_.advance(step, top().input_mode())) deliver(*held);
    screens_.advance(step);
    settle();
}

bool App::is_at_rest() const {
    return quiet_for_ > settled_after && (idle_speed() == 0 || window_.is_minimised());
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
        sound_.switch_on();
        platform::Window::listen_for_pads();
    }
    sound_.follow(settings(), mood_, is_hidden);
}

}  // namespace sortie
