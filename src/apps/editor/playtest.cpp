#include "apps/editor/playtest.hpp"

#include "editor/model/trial.hpp"

namespace sortie::editor {

Playtest::Playtest(platform::Window& window, Settings settings)
    : window_(window), settings_(std::move(settings)) {
    settings_.full_screen = false;
}

std::optional<Error> Playtest::start(const EditorContext& context, bool is_whole_game) {
    if (!context.project.is_sound())
        return Error{"bad-pack", "the pack has faults to mend before it can be played"};
    const Pack& pack = context.project.reading()->pack;
    Start opening = TitleStart{};
    if (!is_whole_game && model::key_at(context.board(), 0) == "lessons") {
        const Node& lessons = *context.project.find({"lessons"});
        opening = LessonStart{pack, static_cast<std::size_t>(context.project.find(context.board()) -
                                                             lessons.children.data())};
    } else if (!is_whole_game) {
        auto battle = model::battle_on(pack, context.board(), context.seed);
        if (!battle) return battle.error();
        opening = OpenGame{std::move(*battle)};
    }
    if (app_) settings_ = app_->settings();
    Storage storage;
    static_cast<void>(storage.profile.change(settings_));
    app_.reset();
    app_ =
        std::make_unique<App>(window_, std::vector{pack}, std::move(storage), std::move(opening));
    reading_ = context.project.reading();
    board_ = context.board();
    is_showing_ = true;
    return std::nullopt;
}

void Playtest::pause() {
    if (!std::exchange(is_showing_, false)) return;
    platform::Window::show_pointer(true);
    app_->attend_devices(true);
    played_ =
        app_->battle() != nullptr ? std::make_shared<const AnyBattle>(*app_->battle()) : nullptr;
}

bool Playtest::can_resume(const EditorContext& context) const {
    return app_ && app_->is_open() && !is_showing_ && reading_ == context.project.reading() &&
           board_ == context.board();
}

void Playtest::run(float seconds, const std::vector<platform::Input>& inputs) {
    if (!is_showing_) return;
    app_->advance(seconds);
    for (const platform::Input& input : inputs) app_->handle(input);
    app_->attend_devices(window_.is_minimised());
    if (!app_->is_open()) pause();
}

bool Playtest::has_moves_to_record() const {
    return app_ && app_->battle() != nullptr && (*app_->battle())->step_count() > 0;
}

Result<KeyPath> Playtest::record(Draft& draft, const Pack& pack) const {
    if (!has_moves_to_record())
        return Error{"no-battle", "play-test an encounter first, and make a move"};
    return model::record_check(draft, pack, *app_->battle());
}

}  // namespace sortie::editor
