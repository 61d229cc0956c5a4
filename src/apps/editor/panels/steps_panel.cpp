#include "apps/editor/panels/steps_panel.hpp"

#include <fmt/core.h>

#include "apps/editor/panels/findings.hpp"

namespace sortie::editor {

using model::Moment;

void StepsPanel::step(int by) {
    shown_ = static_cast<std::size_t>(std::max(static_cast<int>(shown_) + by, 0));
    must_scroll_ = true;
}

void StepsPanel::draw_controls(EditorContext& context, const std::string& subject,
                               std::size_t count) {
    ImGui::BeginChild("controls", {170, 0});
    if (context.widgets.press({"Back", "", "", Button::Look::plain, shown_ > 0, "Up"})) step(-1);
    ImGui::SameLine(0, 4);
    if (context.widgets.press({"Next", "", "", Button::Look::plain, shown_ + 1 < count, "Down"}))
        step(1);
    paragraph(fmt::format("{} of {}, in {}", shown_ + 1, count, subject), palette::muted,
              Face::caption);
    ImGui::EndChild();
}

void StepsPanel::draw_moments(EditorContext& context, const std::vector<Moment>& moments) {
    ImGui::BeginChild("moments");
    const float pitch = row_height + ImGui::GetStyle().ItemSpacing.y;
    if (std::exchange(must_scroll_, false))
        ImGui::SetScrollY((static_cast<float>(shown_) + 0.5F) * pitch -
                          ImGui::GetWindowHeight() / 2);
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(moments.size()), pitch);
    while (visible.Step()) {
        for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
            const auto i = static_cast<std::size_t>(row);
            const Moment& moment = moments[i];
            const bool is_action = moment.kind == Moment::Kind::action;
            const bool is_trigger = moment.kind == Moment::Kind::trigger;
            if (!is_action) ImGui::SetCursorPosX(is_trigger ? 18 : 36);
            if (context.widgets.row({fmt::format("moment {}", i + 1), moment.text, "",
                                     is_action    ? "icons/right"
                                     : is_trigger ? "icons/hint"
                                                  : "",
                                     is_action ? palette::good : palette::amber, i == shown_}))
                shown_ = i;
        }
    }
    ImGui::EndChild();
}

PlanPreview StepsPanel::draw(EditorContext& context, const std::shared_ptr<const AnyBattle>& played,
                             const std::string& title) {
    if (!is_ready_for(context, "The steps show")) return {};
    const std::string catalogue = model::key_at(context.selection(), 0);
    const std::string id = title.empty() ? model::key_at(context.selection(), 1) : "";
    const bool is_played = id.empty() || (catalogue != "abilities" && catalogue != "checks");
    const KeyPath about = is_played ? KeyPath() : KeyPath{catalogue, id};
    if (std::exchange(about_, about) != about) {
        shown_ = 0;
        must_scroll_ = true;
    }
    const auto ask = [=, reading = context.project.reading()](const AnyBattle& battle) {
        const RulesetEditor* ruleset = RulesetEditor::find(battle->ruleset());
        if (ruleset == nullptr) return model::Steps();
        if (is_played) return ruleset->steps_in(battle);
        return catalogue == "checks" ? ruleset->steps_of_check(reading->pack, id)
                                     : ruleset->steps_of_ability(battle, id);
    };
    query_.follow(context, played, ask, about);
    const auto found = query_.answer();
    if (!found || !*found) {
        paragraph(found ? capitalised(found->error().message) : "Playing it through…");
        return {};
    }
    const std::vector<Moment>& moments = (*found)->moments;
    if (moments.empty()) {
        paragraph(catalogue == "abilities" && !is_played
                      ? "This ability finds nothing to aim at on a small board. Write a check that "
                        "uses it, and select that."
                      : "Nothing has happened yet. Select an ability or a check, or play-test "
                        "with F5 and come back here.");
        return {};
    }
    shown_ = std::min(shown_, moments.size() - 1);
    const std::string battle = title.empty() ? "the battle so far" : title;
    draw_controls(context, is_played ? battle : id, moments.size());
    ImGui::SameLine();
    draw_moments(context, moments);
    return {(*found)->ruleset, moments[shown_].plan(), moments[shown_].text};
}

}  // namespace sortie::editor
