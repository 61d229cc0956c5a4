#include "apps/editor/stage.hpp"

#include "editor/viewport.hpp"

namespace sortie::editor {
namespace {

Stage::Reply draw_preview(EditorContext& context, const PlanPreview& preview) {
    const RulesetEditor& ruleset = RulesetEditor::named(preview.ruleset);
    Stage::Reply reply{
        context.widgets.press({"Edit the board", "pointer", "", Button::Look::plain, true, "Esc"})};
    ImGui::SameLine(0, 10);
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x, 1.0F), row_height});
    text_in(item_area(), preview.caption, palette::amber, Face::strong);

    const Viewport viewport = Viewport::set_up();
    float nearest = 22;
    for (const ScoreMark& mark : preview.marks) {
        const float gap =
            (ruleset.to_screen(preview, viewport.area, mark.at) - viewport.pointer).length();
        if (!viewport.is_pressed || gap >= nearest) continue;
        nearest = gap;
        reply.alternative = mark.alternative;
    }
    context.widgets.gui().paint(
        [&, area = viewport.area, clock = context.clock](ui::Canvas& canvas) {
            ruleset.paint(canvas, area, preview, clock);
        });
    draw_hint(preview.marks.empty()
                  ? ""
                  : "Each mark is the best score from that place. Click one to see its plan.");
    return reply;
}

void draw_bare_stage(EditorContext& context) {
    ImGui::Dummy({0, ImGui::GetContentRegionAvail().y / 3});
    ImGui::Indent(40);
    const bool has_board = !context.board().empty();
    text(has_board || !context.project.is_sound() ? "There is no board to show"
                                                  : "The pack has no encounter yet",
         palette::cream, Face::heading);
    if (!context.project.is_sound()) paragraph("It comes back once the faults below are mended.");
    if (!has_board && context.widgets.press({"Add an encounter", "plus"}))
        context.add_to({"encounters"});
    ImGui::Unindent(40);
}

}  // namespace

Stage::Reply Stage::draw(EditorContext& context, const PlanPreview& preview) {
    if (preview.plan.has_value()) return draw_preview(context, preview);
    if (const RulesetEditor* now = RulesetEditor::of(context); std::exchange(ruleset_, now) != now)
        tools_ = now != nullptr ? now->tools() : nullptr;
    if (ruleset_ != nullptr && ruleset_->draw_selection(context)) return {};
    if (!tools_ || !tools_->draw(context)) draw_bare_stage(context);
    return {};
}

}  // namespace sortie::editor
