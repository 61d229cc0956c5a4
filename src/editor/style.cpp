#include "editor/style.hpp"

namespace sortie::editor {

ImFont* font_of(Face face) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]; }

void apply_style(platform::ImGuiLayer& gui) {
    using platform::Weight;
    for (const ui::Font font : {ui::Font{13.5F, Weight::medium}, ui::Font{13.5F, Weight::bold},
                                ui::Font{18, Weight::bold}, ui::Font{12.5F, Weight::medium}})
        gui.add_font(font);

    ImGui::GetIO().ConfigInputTextCursorBlink = false;  // Nothing is drawn at rest.
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {10, 10};
    style.FramePadding = {8, 5};
    style.ItemSpacing = {6, 4};
    style.CellPadding = {8, 3};
    style.IndentSpacing = 12;
    style.ScrollbarSize = 11;
    style.WindowRounding = style.ChildRounding = style.PopupRounding = ui::corner_radius;
    style.FrameRounding = style.TabRounding = style.GrabRounding = 5;
    style.DisabledAlpha = 0.38F;

    const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = im(colour);
    };
    const Colour lit = palette::raised.toward(palette::rule, 0.6F);
    set(palette::cream, {ImGuiCol_Text});
    set(palette::muted.faded(0.75F), {ImGuiCol_TextDisabled});
    set(palette::ink, {ImGuiCol_WindowBg, ImGuiCol_FrameBg});
    set(palette::ink.toward(palette::raised, 0.3F),
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    set(palette::panel, {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
    set(palette::panel.faded(0), {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg});
    set(palette::raised.faded(0.35F), {ImGuiCol_TableRowBgAlt});
    set(palette::raised, {ImGuiCol_Button, ImGuiCol_HeaderHovered, ImGuiCol_TableBorderLight});
    set(lit,
        {ImGuiCol_ButtonHovered, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab});
    set(palette::rule,
        {ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    set(palette::rule.faded(0.6F),
        {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderStrong});
    set(palette::amber, {ImGuiCol_CheckMark, ImGuiCol_NavHighlight, ImGuiCol_DragDropTarget});
    set(palette::friendly.faded(0.4F), {ImGuiCol_TextSelectedBg});
    set(palette::abyss.faded(0.7F), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace sortie::editor
