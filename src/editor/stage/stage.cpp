#include "editor/stage/stage.hpp"

#include "core/overloaded.hpp"

namespace sortie::editor {
namespace {

auto view_of(const Exhibit<grid::Rules>& exhibit, const Rect& viewport) {
    return grid_view(exhibit.state.board, viewport);
}
auto view_of(const Exhibit<gridless::Rules>& exhibit, const Rect& viewport) {
    return arena_view(exhibit.scenario->setup.arena, viewport);
}

template <class R>
Stage::Reply draw_exhibit(EditorContext& context, const Exhibit<R>& exhibit) {
    Stage::Reply reply{
        context.widgets.press({"Edit the board", "pointer", "", Button::Look::plain, true, "Esc"})};
    ImGui::SameLine(0, 10);
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x, 1.0F), row_height});
    text_in(item_area(), exhibit.caption, palette::amber, Face::strong);

    const Viewport viewport = Viewport::set_up();
    float nearest = 22;
    for (const ScoreMark& mark : exhibit.marks) {
        const float gap =
            (view_of(exhibit, viewport.area).to_screen(mark.at) - viewport.pointer).length();
        if (!viewport.is_pressed || gap >= nearest) continue;
        nearest = gap;
        reply.alternative = mark.alternative;
    }
    context.widgets.gui().paint(
        [&exhibit, area = viewport.area, clock = context.clock](ui::Canvas& canvas) {
            paint_exhibit(canvas, area, exhibit, clock);
        });
    draw_hint(exhibit.marks.empty()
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

Stage::Reply Stage::draw(EditorContext& context, const AnyExhibit& exhibit) {
    if (const auto* on_grid = std::get_if<Exhibit<grid::Rules>>(&exhibit))
        return draw_exhibit(context, *on_grid);
    if (const auto* in_arena = std::get_if<Exhibit<gridless::Rules>>(&exhibit))
        return draw_exhibit(context, *in_arena);
    visit_cases(
        context.sketch(), [&](std::monostate) { draw_bare_stage(context); },
        [&](const model::Sketch<grid::Rules>& sketch) { grid_.draw(context, sketch); },
        [&](const model::Sketch<gridless::Rules>& sketch) { arena_.draw(context, sketch); });
    return {};
}

void Stage::put_tool_down() {
    grid_.put_tool_down();
    arena_.put_tool_down();
}

}  // namespace sortie::editor
