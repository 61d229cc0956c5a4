#include "apps/game/gallery/scripted_player.hpp"

#include "view/menus/frame.hpp"

namespace sortie {
namespace {

constexpr float tick = 0.05F;

}  // namespace

std::vector<platform::Mark> marks_of(platform::Window& window, const App& app,
                                     std::optional<float> scale) {
    std::vector<platform::Mark> all;
    ui::Canvas& canvas = window.begin_frame();
    if (scale) canvas.begin_frame(*scale);
    canvas.list_marks_in(&all);
    app.draw(canvas);
    canvas.list_marks_in(nullptr);
    return all;
}

std::optional<ui::Rect> ScriptedPlayer::find_spot(std::string_view name) const {
    const std::vector<Spot> spots = app_.top().spots();
    std::optional<std::size_t> found;
    if (cues_ != nullptr && cues_->are_followed) {
        found = cues_->spots.front();
        cues_->spots.pop_front();
    } else {
        for (std::size_t i = 0; i < spots.size() && !found; ++i) {
            if (spots[i].name.starts_with(name)) found = i;
        }
        if (cues_ != nullptr) cues_->spots.push_back(found);
    }
    if (!found) return std::nullopt;
    constexpr int most_turns = 200;
    for (int turns = 0; turns < most_turns && app_.top().spots().at(*found).is_hidden; ++turns)
        app_.handle(
            platform::Scrolled{app_.top().spots()[*found].area.y < touch_size * 2 ? -1 : 1});
    return app_.top().spots()[*found].area;
}

bool ScriptedPlayer::sees(std::string_view name) const { return find_spot(name).has_value(); }

ui::Rect ScriptedPlayer::area_of(std::string_view name) const {
    const auto area = find_spot(name);
    SORTIE_ASSERT(area.has_value());
    return area.value_or(ui::Rect{});
}

void ScriptedPlayer::point_at(ui::Vec2 at) const { app_.handle(platform::PointerMoved{at}); }

void ScriptedPlayer::click(ui::Vec2 at) const {
    point_at(at);
    app_.handle(platform::Clicked{at});
    app_.handle(platform::ClickEnded{});
    settle();
}

void ScriptedPlayer::press(Command command, Device device) const {
    const std::string control = bindings_for(app_.settings(), device)[command];
    app_.handle(platform::Keyed{device, control, true});
    app_.handle(platform::Keyed{device, control, false});
}

void ScriptedPlayer::wait(float seconds) const {
    for (long left = std::lround(seconds / tick); left > 0; --left) app_.advance(tick);
}

void ScriptedPlayer::settle() const {
    point_at(platform::nowhere);
    do {
        wait(tick);
    } while (app_.top().is_busy());
    wait(0.6F);  // For a wipe to end, and a menu to take clicks.
}

}  // namespace sortie
