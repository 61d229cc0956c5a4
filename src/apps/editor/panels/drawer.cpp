#include "apps/editor/panels/drawer.hpp"

#include <fmt/core.h>

#include "apps/editor/panels/findings.hpp"

namespace sortie::editor {

void Drawer::draw_tabs(EditorContext& context) {
    if (const model::CheckReport* report = context.project.check_report()) {
        const std::size_t failed = count_failures(report->checks);
        checks_score_ = fmt::format("{}/{}", report->checks.size() - failed, report->checks.size());
        checks_fail_ = failed + count_failures(report->lessons) > 0;
    }
    // The tabs that are not open lose their notes, and then their names, until all of them fit.
    const float room = ImGui::GetContentRegionAvail().x;
    const std::array<float, 2> needed = std::exchange(tab_widths_, {});
    const auto button = [&](Tab which, const std::string& name, std::string_view icon,
                            const std::string& note, std::optional<Colour> tint) {
        if (which != Tab::faults) ImGui::SameLine(0, 3);
        const auto look = tab == which ? Button::Look::chosen : Button::Look::quiet;
        const Button full{name, icon, "", look, true, note, tint};
        const Button brief{name, tint ? icon : "", note, look, true, {}, tint};
        tab_widths_[0] += full.width() + 3;
        tab_widths_[1] += (tab == which ? full : brief).width() + 3;
        const Button small = needed[1] > room ? full.as_icon() : brief;
        if (context.widgets.press(tab == which || needed[0] <= room ? full : small, "tab " + name))
            tab = which;
    };
    const std::size_t diagnostics = context.project.diagnostics().size();
    const bool is_sound = context.project.is_sound();
    button(Tab::faults, "Faults", diagnostics > 0 ? "warning" : "check",
           diagnostics > 0 ? std::to_string(diagnostics) : "",
           context.flag_on({}).value_or(palette::good));
    button(
        Tab::checks, "Checks", checks_fail_ ? "cross" : "check", is_sound ? checks_score_ : "",
        is_sound ? std::optional(checks_fail_ ? palette::warning : palette::good) : std::nullopt);
    button(Tab::steps, "Steps", "right", "", {});
    button(Tab::solver, "Solver", "hint", "F7", {});
    button(Tab::why, "Why", "eye", "F6", {});
    button(Tab::balance, "Balance", "dice", is_sound ? balance_.headline() : "", {});
    button(Tab::tune, "Tune", "flag", tune_.is_busy() ? "…" : "", {});
}

PlanPreview Drawer::draw(EditorContext& context, const std::shared_ptr<const AnyBattle>& played) {
    balance_.follow(context);
    draw_tabs(context);
    ImGui::Separator();
    PlanPreview preview;
    ImGui::PushID(static_cast<int>(tab));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 2});
    ImGui::BeginChild("tab", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    switch (tab) {
        case Tab::faults: draw_faults(context); break;
        case Tab::checks: draw_checks(context); break;
        case Tab::steps: preview = steps_.draw(context, played); break;
        case Tab::solver: preview = solver_.draw(context); break;
        case Tab::why: preview = why_.draw(context, played); break;
        case Tab::balance: preview = balance_.draw(context); break;
        case Tab::tune: tune_.draw(context); break;
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopID();
    return preview;
}

}  // namespace sortie::editor
