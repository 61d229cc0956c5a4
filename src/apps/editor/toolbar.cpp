#include "apps/editor/toolbar.hpp"

#include <fmt/core.h>

#include "schema/decimal.hpp"

namespace sortie::editor {
namespace {

using Look = Button::Look;

void draw_pack_name(const EditorContext& context) {
    constexpr float width = 222;
    ImGui::Dummy({width, row_height});
    const Rect area = item_area();
    context.widgets.gui().picture("title/icon", Rect::around(area.at(14, row_height / 2), 24, 24));
    text_in({area.x + 34, area.y, width - 38, row_height},
            model::text_in(&context.project.root(), "name"), palette::cream, Face::heading);
}

void draw_seed(EditorContext& context) {
    ImGui::SameLine(0, 14);
    ImGui::AlignTextToFramePadding();
    text("Seed", palette::muted);
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_FrameBg, im(palette::panel));
    const auto typed =
        context.widgets.type("seed", std::to_string(context.seed), "0", 64, ReportWhen::on_leaving);
    ImGui::PopStyleColor();
    tooltip("For play-tests, the solver and the simulation");
    if (!typed) return;
    const auto digits = Decimal::parse(trimmed(*typed));
    const auto seed = digits ? digits->natural() : std::nullopt;
    if (!seed)
        context.went_well(
            Error{"bad-seed", in_quotes(*typed) + " is no seed, which is a whole number from 0"});
    context.seed = seed.value_or(context.seed);
}

}  // namespace

std::optional<EditorCommand> command_of_key(std::string_view key, bool is_taken) {
    const ImGuiIO& io = ImGui::GetIO();
    if (key == "F5") return io.KeyShift ? EditorCommand::play_all : EditorCommand::play;
    if (key == "F6") return EditorCommand::why;
    if (key == "F7") return EditorCommand::solve;
    if (key == "F8") return EditorCommand::record;
    if (io.KeyCtrl && key == "S") return EditorCommand::save;
    if (is_taken) return std::nullopt;
    if (key == "Delete") return EditorCommand::remove;
    if (key == "Escape") return EditorCommand::escape;
    if (key == "Up") return EditorCommand::step_back;
    if (key == "Down") return EditorCommand::step_on;
    if (!io.KeyCtrl) return std::nullopt;
    if (key == "Z") return io.KeyShift ? EditorCommand::redo : EditorCommand::undo;
    if (key == "Y") return EditorCommand::redo;
    if (key == "T") return EditorCommand::text;
    return key == "D" ? std::optional(EditorCommand::duplicate) : std::nullopt;
}

std::optional<EditorCommand> draw_toolbar(EditorContext& context, const Playtest& playtest) {
    std::optional<EditorCommand> command;
    const auto offer = [&](EditorCommand offered, const Button& button,
                           const std::string& spot = "") {
        ImGui::SameLine(0, 4);
        if (context.widgets.press(button, spot)) command = offered;
    };
    const Draft& draft = context.project.draft();
    const bool is_playing = playtest.game() != nullptr;
    draw_pack_name(context);
    offer(EditorCommand::save, {"Save", "save", "Ctrl+S", Look::plain, draft.is_dirty()});
    if (!is_playing) {
        const std::string undone = draft.undo_label();
        const std::string redone = draft.redo_label();
        offer(EditorCommand::undo,
              {"", "undo", fmt::format("Undo {} (Ctrl+Z)", undone), Look::quiet, !undone.empty()},
              "Undo");
        offer(EditorCommand::redo,
              {"", "redo", fmt::format("Redo {} (Ctrl+Y)", redone), Look::quiet, !redone.empty()},
              "Redo");
        offer(EditorCommand::text, {"Text", "log", "The pack's files, with their comments (Ctrl+T)",
                                    context.shows_text ? Look::chosen : Look::quiet});
        draw_seed(context);
    }

    std::vector<std::pair<EditorCommand, Button>> right{
        {EditorCommand::record,
         {"Record as check", "record",
          "Keeps the play-test as a check that expects what came of it", Look::quiet,
          playtest.has_moves_to_record(), "F8"}}};
    if (is_playing) {
        right.emplace_back(EditorCommand::why,
                           Button{"Why", "eye", "Shows why the enemies chose their last moves",
                                  Look::quiet, true, "F6"});
        right.emplace_back(EditorCommand::play,
                           Button{"Stop", "stop", "", Look::primary, true, "F5"});
    } else {
        right.emplace_back(EditorCommand::play_all,
                           Button{"Whole game", "home", "Plays from the title screen (Shift+F5)",
                                  Look::quiet, context.project.is_sound()});
        if (playtest.can_resume(context))
            right.emplace_back(EditorCommand::resume,
                               Button{"Resume", "play", "Goes on with the last play-test"});
        right.emplace_back(EditorCommand::play, Button{"Play-test", "play", "", Look::primary,
                                                       context.project.is_sound(), "F5"});
    }
    float width = 0;
    for (const auto& each : right) width += each.second.width() + 4;
    align_right(width);
    ImGui::Dummy({0, row_height});
    for (const auto& [offered, button] : right) offer(offered, button);
    return command;
}

void draw_status(const EditorContext& context, const Rect& area) {
    constexpr float notice_seconds = 8;
    const EditorContext::Notice& notice = context.notice();
    const Draft& draft = context.project.draft();
    std::string_view state = draft.is_dirty() ? "Not saved" : "Saved";
    if (!context.project.clashes().empty()) state = "Changed on disk too";
    const float taken = width_of(state, Face::caption);
    text_in({area.right() - taken, area.y, taken, area.height}, state,
            draft.is_dirty() ? palette::amber : palette::muted, Face::caption);
    const Rect rest{area.x, area.y, area.width - taken - 20, area.height};
    if (notice.text.empty() || context.clock - notice.since > notice_seconds)
        return text_in(rest, draft.path(), palette::muted.faded(0.7F), Face::caption);
    text_in(rest, capitalised(notice.text), notice.is_bad ? palette::warning : palette::good);
}

}  // namespace sortie::editor
