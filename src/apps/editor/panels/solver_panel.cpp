#include "apps/editor/panels/solver_panel.hpp"

#include <fmt/core.h>

#include "apps/editor/panels/findings.hpp"
#include "editor/ruleset_editor.hpp"

namespace sortie::editor {
namespace {

Result<std::pair<SolvedTurn, PlanPreview>> solve_with_preview(const AnyBattle& battle) {
    const auto turn = model::solve_first_turn(battle);
    if (!turn) return turn.error();
    PlanPreview preview{.ruleset = battle->ruleset(), .caption = "The solver's first turn"};
    if (const RulesetEditor* ruleset = RulesetEditor::find(battle->ruleset()))
        preview.plan = ruleset->plan_in(turn->battle, turn->solved.plan);
    return std::pair(turn->solved, preview);
}

}  // namespace

PlanPreview SolverPanel::draw(EditorContext& context) {
    if (!is_ready_for(context, "The solver runs")) return {};
    query_.follow(context, nullptr, solve_with_preview);
    const auto found = query_.answer();
    if (!found || !*found) {
        paragraph(found ? capitalised(found->error().message) : "Solving…");
        return {};
    }
    const SolvedTurn& answer = (*found)->first;
    ImGui::BeginChild("steps", {ImGui::GetContentRegionAvail().x * 0.42F, 0});
    for (std::size_t i = 0; i < answer.plan.size(); ++i) {
        text(std::to_string(i + 1), palette::good, Face::strong);
        ImGui::SameLine(24);
        text(answer.plan[i]);
    }
    if (answer.plan.empty()) text("End the turn at once.");
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("verdict");
    paragraph(capitalised(answer.result) + ".", palette::cream);
    context.widgets.name("solved");
    paragraph(is_busy() ? "Solving again…"
                        : fmt::format("{}. It looked at {} positions.", capitalised(answer.verdict),
                                      answer.nodes));
    ImGui::EndChild();
    return (*found)->second;
}

}  // namespace sortie::editor
