#include "apps/game/gallery/scripted_player.hpp"

namespace sortie {
namespace {

constexpr float tick = 0.05F;

std::optional<ui::Rect> find_spot(const Screen& screen, std::string_view name) {
    for (const Spot& spot : screen.spots()) {
        if (spot.name.starts_with(name)) return spot.area;
    }
    return std::nullopt;
}

}  // namespace

bool ScriptedPlayer::sees(std::string_view name) const {
    return find_spot(app_.top(), name).has_value();
}

ui::Rect ScriptedPlayer::area_of(std::string_view name) const {
    const auto area = find_spot(app_.top(), name);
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
