#include "apps/editor/panel_layout.hpp"

namespace sortie::editor {
namespace {

/// The gap between two cards. Returns its middle as the user wants it, while it is dragged.
std::optional<Vec2> splitter(const char* id, const Rect& gap) {
    ImGui::SetCursorScreenPos({gap.x, gap.y});
    ImGui::InvisibleButton(id, {gap.width, gap.height});
    if (ImGui::IsItemHovered() || ImGui::IsItemActive())
        ImGui::SetMouseCursor(gap.width < gap.height ? ImGuiMouseCursor_ResizeEW
                                                     : ImGuiMouseCursor_ResizeNS);
    return ImGui::IsItemActive() ? std::optional(vec(ImGui::GetMousePos())) : std::nullopt;
}

float within_limits(float length, float least, float most) {
    return std::round(std::clamp(length, least, std::max(most, least)));
}

}  // namespace

PanelLayout::Areas PanelLayout::share(const Rect& room) {
    constexpr float half = gutter / 2;
    const bool is_narrow = room.width < 940;
    const float side =
        within_limits(inspector_width_, 280, is_narrow ? room.width * 0.38F : room.width - 690);
    Areas areas{{}, {}, {}, {room.right() - side, room.y, side, room.height}};
    float left = room.x;
    if (is_narrow) {
        const float height =
            within_limits(stacked_browser_share_ * room.height, 70, room.height - 200);
        areas.browser = {areas.inspector.x, room.y, side, height};
        areas.inspector.y += height + gutter;
        areas.inspector.height -= height + gutter;
        if (const auto to = splitter("stack", {areas.browser.x, room.y + height, side, gutter}))
            stacked_browser_share_ = (to->y - half - room.y) / room.height;
    } else {
        areas.browser = {room.x, room.y,
                         within_limits(browser_width_, 150, room.width - side - 500), room.height};
        left = areas.browser.right() + gutter;
        if (const auto to = splitter("left", {left - gutter, room.y, gutter, room.height}))
            browser_width_ = to->x - half - room.x;
    }
    const float middle = std::max(areas.inspector.x - gutter - left, 100.0F);
    const float below = within_limits(drawer_share_ * room.height, 46, room.height - 200);
    areas.drawer = {left, room.bottom() - below, middle, below};
    areas.stage = {left, room.y, middle, std::max(room.height - below - gutter, 1.0F)};
    if (const auto to = splitter("right", {left + middle, room.y, gutter, room.height}))
        inspector_width_ = room.right() - to->x - half;
    if (const auto to = splitter("below", {left, areas.stage.bottom(), middle, gutter}))
        drawer_share_ = (room.bottom() - to->y - half) / room.height;
    return areas;
}

}  // namespace sortie::editor
