#include "editor/viewport.hpp"

namespace sortie::editor {

constexpr float hint_height = 20;

Viewport Viewport::set_up() {
    const Vec2 room = vec(ImGui::GetContentRegionAvail());
    ImGui::InvisibleButton("viewport",
                           {std::max(room.x, 80.0F), std::max(room.y - hint_height, 80.0F)},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const ImGuiIO& io = ImGui::GetIO();
    Viewport viewport{item_area()};
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              packed(palette::ink), 6);
    const bool is_active = ImGui::IsItemActive();
    if (is_active || ImGui::IsItemHovered()) {
        viewport.pointer = vec(io.MousePos);
        viewport.zoomed = static_cast<int>(std::lround(io.MouseWheel));
    }
    viewport.is_pressed = ImGui::IsItemClicked(ImGuiMouseButton_Left);
    viewport.is_held = is_active && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    viewport.is_released =
        ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    viewport.is_right_pressed = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    viewport.is_right_held = is_active && ImGui::IsMouseDown(ImGuiMouseButton_Right);
    if (viewport.is_released) viewport.pointer = vec(io.MousePos);
    if (is_active && !viewport.is_held && !ImGui::IsItemActivated())
        viewport.panned = vec(io.MouseDelta);
    if (ImGui::BeginDragDropTarget()) {
        viewport.pointer = vec(io.MousePos);
        if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload("unit"))
            viewport.dropped_unit = static_cast<const char*>(payload->Data);
        ImGui::EndDragDropTarget();
    }
    return viewport;
}

void draw_hint(std::string_view hint, std::string_view place) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x;
    const float taken = width_of(place);
    text_in({corner.x, corner.y, width - taken - 10, hint_height}, hint, palette::muted,
            Face::caption);
    text_in({corner.x + width - taken, corner.y, taken, hint_height}, place, palette::cream);
}

void options_gap() {
    ImGui::Dummy({11, row_height});
    const Rect gap = item_area();
    ImGui::GetWindowDrawList()->AddLine(im(gap.at(5, 4)), im(gap.at(5, row_height - 4)),
                                        packed(palette::rule));
    ImGui::SameLine(0, 2);
}

void draw_board_name(EditorContext& context) {
    const KeyPath& board = context.board();
    std::string name = model::text_in(context.project.find(board), "name");
    if (name.empty()) name = model::key_at(board, 1);
    const bool has_room = ImGui::GetContentRegionAvail().x > 70;
    if (has_room && context.widgets.row({.id = "board",
                                         .title = name,
                                         .detail = model::key_at(board, 0),
                                         .flag = context.flag_on(board)}))
        context.select(board);
    if (has_room) ImGui::SameLine(0, 0);
    ImGui::Dummy({0, row_height});
}

}  // namespace sortie::editor
