#include "apps/editor/dialog.hpp"

namespace sortie::editor {

std::optional<std::size_t> draw_dialog(EditorContext& context, const Dialog& dialog,
                                       const std::function<void()>& draw_body) {
    constexpr float width = 470;
    if (!ImGui::IsPopupOpen("question")) ImGui::OpenPopup("question");
    ImGui::SetNextWindowPos(im(vec(ImGui::GetIO().DisplaySize) * 0.5F), ImGuiCond_Always,
                            {0.5F, 0.55F});
    ImGui::SetNextWindowSize({width, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {22, 18});
    const bool is_open = ImGui::BeginPopupModal(
        "question", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!is_open) return std::nullopt;
    paragraph(dialog.title, palette::amber, Face::heading);
    draw_body();
    ImGui::Dummy({0, 10});
    const std::vector<std::string>& answers = dialog.answers;
    std::optional<std::size_t> answer;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        if (context.widgets.press(
                {answers[i], {}, "", i == 0 ? Button::Look::primary : Button::Look::plain},
                "answer " + answers[i]))
            answer = i;
    }
    if (dialog.is_escaped) answer = answers.size() - 1;
    if (answer) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return answer;
}

}  // namespace sortie::editor
