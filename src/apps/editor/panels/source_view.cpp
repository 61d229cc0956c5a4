#include "apps/editor/panels/source_view.hpp"

#include <imgui_stdlib.h>

namespace sortie::editor {
namespace {

constexpr float gutter_width = 44;

int count_lines(std::string_view text) {
    return 1 + static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

}  // namespace

void SourceView::draw_gutter(const EditorContext& context, const SourceFile& file, Vec2 corner,
                             int lines) const {
    const float height = ImGui::GetTextLineHeight();
    const auto strip = [&](int line) {
        return Rect{
            corner.x,
            corner.y + ImGui::GetStyle().FramePadding.y + static_cast<float>(line - 1) * height,
            ImGui::GetWindowWidth(), height};
    };
    const auto mark = [&](int line, Colour colour) {
        const Rect area = strip(line);
        ImGui::GetWindowDrawList()->AddRectFilled({area.x, area.y}, {area.right(), area.bottom()},
                                                  packed(colour));
    };
    mark(marked_line_, palette::raised.faded(marked_line_ > 0 ? 1 : 0));
    for (const model::Diagnostic& diagnostic : context.project.diagnostics()) {
        const Place& place = diagnostic.fault.place;
        if (place.file && *place.file == file.path)
            mark(place.line,
                 (diagnostic.is_fault ? palette::hostile : palette::amber).faded(0.25F));
    }
    const int first = std::max(1, static_cast<int>(ImGui::GetScrollY() / height));
    const int last =
        std::min(lines, first + static_cast<int>(ImGui::GetWindowHeight() / height) + 2);
    for (int line = first; line <= last; ++line) {
        const std::string number = std::to_string(line);
        text_in(strip(line).moved({gutter_width - 6 - width_of(number, Face::caption), 0}), number,
                palette::muted.faded(0.6F), Face::caption);
    }
}

void SourceView::draw(EditorContext& context) {
    const PackSource& source = context.project.draft().source();
    const std::vector<std::string> names = model::text_file_names(context.project.draft());
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (wanted_ && wanted_->file && *wanted_->file == source.files[i].path) file_ = i;
    }
    if (names.empty()) return;
    file_ = std::min(file_, names.size() - 1);
    if (const auto picked = context.widgets.pick("file", names[file_], names, 260)) {
        const auto found = std::find(names.begin(), names.end(), *picked);
        file_ = static_cast<std::size_t>(found - names.begin());
        marked_line_ = 0;
    }

    std::string typed = source.files[file_].text;
    const int lines = count_lines(typed);
    const float height = ImGui::GetTextLineHeight();
    ImGui::PushID(static_cast<int>(file_));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, im(palette::ink));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, im(palette::ink.faded(0)));
    ImGui::BeginChild("text");
    const auto scroll_to = [&](int line) {
        ImGui::SetScrollY(static_cast<float>(line) * height - ImGui::GetWindowHeight() / 3);
    };
    if (wanted_ && !ImGui::IsWindowAppearing())
        scroll_to(marked_line_ = std::exchange(wanted_, std::nullopt)->line);
    draw_gutter(context, source.files[file_], vec(ImGui::GetCursorScreenPos()), lines);

    // The box is as tall as its text, so that the gutter scrolls with it.
    ImGui::SetCursorPosX(gutter_width);
    const int cursor_before = cursor_;
    const auto note_cursor = [](ImGuiInputTextCallbackData* box) {
        *static_cast<int*>(box->UserData) = box->CursorPos;
        return 0;
    };
    if (ImGui::InputTextMultiline(
            "##source", &typed,
            {-1, std::max(static_cast<float>(lines + 3) * height, ImGui::GetWindowHeight())},
            ImGuiInputTextFlags_AllowTabInput | ImGuiInputTextFlags_CallbackAlways, note_cursor,
            &cursor_))
        context.edit("type in " + names[file_], [file = file_, typed](Draft& draft) {
            return draft.replace_text(file, typed);
        });
    context.widgets.name("source");
    const int line =
        count_lines(std::string_view(typed).substr(0, static_cast<std::size_t>(cursor_)));
    const float down = static_cast<float>(line) * height - ImGui::GetScrollY();
    if (cursor_ != cursor_before && (down < 0 || down > ImGui::GetWindowHeight())) scroll_to(line);
    ImGui::EndChild();
    ImGui::PopStyleColor(2);
    ImGui::PopID();
}

}  // namespace sortie::editor
