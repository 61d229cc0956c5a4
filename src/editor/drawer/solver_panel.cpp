#include "editor/drawer/solver_panel.hpp"

#include <fmt/core.h>

#include "editor/drawer/findings.hpp"

namespace sortie::editor {

AnyExhibit SolverPanel::draw(EditorContext& context) {
    if (!is_ready_for(context, "The solver runs")) return {};
    query_.follow(context, nullptr, model::solve_first_turn);
    const auto found = query_.answer();
    if (!found || !*found) {
        paragraph(found ? capitalised(found->error().message) : "Solving…");
        return {};
    }
    const model::Answer& answer = **found;
    ImGui::BeginChild("steps", {ImGui::GetContentRegionAvail().x * 0.42F, 0});
    for (std::size_t i = 0; i < answer.steps.size(); ++i) {
        text(std::to_string(i + 1), palette::good, Face::strong);
        ImGui::SameLine(24);
        text(answer.steps[i]);
    }
    if (answer.steps.empty()) text("End the turn at once.");
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("verdict");
    paragraph(capitalised(answer.result) + ".", palette::cream);
    context.widgets.name("solved");
    paragraph(is_busy() ? "Solving again…"
                        : fmt::format("{}. It looked at {} positions.", capitalised(answer.verdict),
                                      answer.nodes));
    ImGui::EndChild();
    return std::visit(
        [&]<class R>(const model::Solved<R>& solved) -> AnyExhibit {
            return Exhibit<R>{
                {found, &solved.scenario}, solved.state, solved.plan, "The solver's first turn"};
        },
        answer.solved);
}

}  // namespace sortie::editor
