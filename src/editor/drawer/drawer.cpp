#include "editor/drawer/drawer.hpp"

#include <fmt/core.h>

#include "editor/drawer/findings.hpp"

namespace sortie::editor {

void Drawer::draw_tabs(EditorContext& context) {
    if (const model::Audit* audit = context.project.audit()) {
        const std::size_t failed = count_failures(audit->checks);
        checks_score_ = fmt::format("{}/{}", audit->checks.size() - failed, audit->checks.size());
        checks_fail_ = failed + count_failures(audit->lessons) > 0;
    }
    const auto button = [&](Tab which, const std::string& name, std::string_view icon,
                            const std::string& note, std::optional<Colour> tint) {
        if (which != Tab::faults) ImGui::SameLine(0, 3);
        Button shown{name, icon, "", tab == which ? Button::Look::chosen : Button::Look::quiet,
                     true, note};
        shown.icon_tint = tint;
        if (context.widgets.press(shown, "tab " + name)) tab = which;
    };
    const std::size_t remarks = context.project.remarks().size();
    const bool is_sound = context.project.is_sound();
    button(Tab::faults, "Faults", remarks > 0 ? "warning" : "check",
           remarks > 0 ? std::to_string(remarks) : "", context.flag_on({}).value_or(palette::good));
    button(
        Tab::checks, "Checks", checks_fail_ ? "cross" : "check", is_sound ? checks_score_ : "",
        is_sound ? std::optional(checks_fail_ ? palette::warning : palette::good) : std::nullopt);
    button(Tab::solver, "Solver", "hint", "F7", {});
    button(Tab::why, "Why", "eye", "F6", {});
    button(Tab::balance, "Balance", "dice", is_sound ? balance_.headline() : "", {});
}

AnyExhibit Drawer::draw(EditorContext& context,
                        const std::shared_ptr<const formats::Battle>& played) {
    balance_.follow(context);
    draw_tabs(context);
    ImGui::Separator();
    AnyExhibit exhibit;
    ImGui::PushID(static_cast<int>(tab));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 2});
    ImGui::BeginChild("tab");
    switch (tab) {
        case Tab::faults: draw_faults(context); break;
        case Tab::checks: draw_checks(context); break;
        case Tab::solver: exhibit = solver_.draw(context); break;
        case Tab::why: exhibit = why_.draw(context, played); break;
        case Tab::balance: balance_.draw(context); break;
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopID();
    return exhibit;
}

}  // namespace sortie::editor
