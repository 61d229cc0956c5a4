#include "editor/stage/stage.hpp"

#include "core/overloaded.hpp"

namespace sortie::editor {
namespace {

auto view_of(const Exhibit<grid::Rules>& exhibit, const Rect& easel) {
    return grid_view(exhibit.state.board, easel);
}
auto view_of(const Exhibit<gridless::Rules>& exhibit, const Rect& easel) {
    return arena_view(exhibit.scenario->setup.arena, easel);
}

template <class R>
Stage::Reply draw_exhibit(Desk& desk, const Exhibit<R>& exhibit) {
    Stage::Reply reply{
        desk.widgets.press({"Edit the board", "pointer", "", Button::Look::plain, true, "Esc"})};
    ImGui::SameLine(0, 10);
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x, 1.0F), row_height});
    text_in(item_area(), exhibit.caption, palette::amber, Face::strong);

    const Easel easel = Easel::set_up();
    float nearest = 22;
    for (const ScoreMark& mark : exhibit.marks) {
        const float gap =
            (view_of(exhibit, easel.area).to_screen(mark.at) - easel.pointer).length();
        if (!easel.is_pressed || gap >= nearest) continue;
        nearest = gap;
        reply.alternative = mark.alternative;
    }
    desk.widgets.gui().paint([&exhibit, area = easel.area, clock = desk.clock](ui::Canvas& canvas) {
        paint_exhibit(canvas, area, exhibit, clock);
    });
    draw_hint(exhibit.marks.empty()
                  ? ""
                  : "Each mark is the best score from that place. Click one to see its plan.");
    return reply;
}

void draw_bare_stage(Desk& desk) {
    ImGui::Dummy({0, ImGui::GetContentRegionAvail().y / 3});
    ImGui::Indent(40);
    const bool has_board = !desk.board().empty();
    text(has_board || !desk.project.is_sound() ? "There is no board to show"
                                               : "The pack has no encounter yet",
         palette::cream, Face::heading);
    if (!desk.project.is_sound()) paragraph("It comes back once the faults below are mended.");
    if (!has_board && desk.widgets.press({"Add an encounter", "plus"})) desk.add_to({"encounters"});
    ImGui::Unindent(40);
}

}  // namespace

Stage::Reply Stage::draw(Desk& desk, const AnyExhibit& exhibit) {
    if (const auto* on_grid = std::get_if<Exhibit<grid::Rules>>(&exhibit))
        return draw_exhibit(desk, *on_grid);
    if (const auto* in_arena = std::get_if<Exhibit<gridless::Rules>>(&exhibit))
        return draw_exhibit(desk, *in_arena);
    visit_cases(
        desk.sketch(), [&](std::monostate) { draw_bare_stage(desk); },
        [&](const workshop::Sketch<grid::Rules>& sketch) { grid_.draw(desk, sketch); },
        [&](const workshop::Sketch<gridless::Rules>& sketch) { arena_.draw(desk, sketch); });
    return {};
}

void Stage::put_tool_down() {
    grid_.put_tool_down();
    arena_.put_tool_down();
}

}  // namespace sortie::editor
