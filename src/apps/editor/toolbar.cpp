#include "apps/editor/toolbar.hpp"

#include <map>

#include <fmt/core.h>

#include "editor/ruleset_editor.hpp"
#include "schema/decimal.hpp"

namespace sortie::editor {
namespace {

using Look = Button::Look;

void draw_pack_name(const EditorContext& context) {
    const float width = std::clamp(ImGui::GetIO().DisplaySize.x - 600, 30.0F, 222.0F);
    ImGui::Dummy({width, row_height});
    const Rect area = item_area();
    context.widgets.gui().picture("title/icon", Rect::around(area.at(14, row_height / 2), 24, 24));
    text_in({area.x + 34, area.y, width - 38, row_height},
            model::text_in(&context.project.root(), "name"), palette::cream, Face::heading);
}

/// In a narrow window, only the main buttons keep their words.
Button fitted_to_toolbar(const Button& button) {
    const bool is_narrow = ImGui::GetIO().DisplaySize.x < 1'170;
    return is_narrow && button.look != Look::primary && button.icon != "save" ? button.as_icon()
                                                                              : button;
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
    using enum EditorCommand;
    using Keys = std::map<std::string, EditorCommand, std::less<>>;
    static const Keys anywhere{{"F4", view},           {"F5", play},
                               {"Shift+F5", play_all}, {"F6", why},
                               {"F7", solve},          {"F8", record},
                               {"Ctrl+S", save},       {"Ctrl+=", zoom_in},
                               {"Ctrl++", zoom_in},    {"Ctrl+Keypad +", zoom_in},
                               {"Ctrl+-", zoom_out},   {"Ctrl+Keypad -", zoom_out},
                               {"Ctrl+0", zoom_reset}};
    static const Keys in_panels{{"Delete", remove},     {"Escape", escape}, {"Up", step_back},
                                {"Down", step_on},      {"Ctrl+Z", undo},   {"Ctrl+Y", redo},
                                {"Ctrl+Shift+Z", redo}, {"Ctrl+T", text},   {"Ctrl+D", duplicate},
                                {"Ctrl+C", copy},       {"Ctrl+X", cut},    {"Ctrl+V", paste},
                                {"Ctrl+A", select_all}};
    const ImGuiIO& io = ImGui::GetIO();
    const std::string ctrl = io.KeyCtrl ? "Ctrl+" : "";
    const std::string plain(key);
    const auto names = {ctrl + (io.KeyShift ? "Shift+" : "") + plain, ctrl + plain, plain};
    for (const std::string& name : names) {
        if (anywhere.contains(name)) return anywhere.at(name);
        if (!is_taken && in_panels.contains(name)) return in_panels.at(name);
    }
    return std::nullopt;
}

std::optional<EditorCommand> draw_toolbar(EditorContext& context, const Playtest& playtest) {
    std::optional<EditorCommand> command;
    const auto offer = [&](EditorCommand offered, const Button& button,
                           const std::string& spot = "") {
        ImGui::SameLine(0, 4);
        if (context.widgets.press(fitted_to_toolbar(button), spot.empty() ? button.label : spot))
            command = offered;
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
        if (const RulesetEditor* ruleset = RulesetEditor::of(context);
            ruleset != nullptr && ruleset->has_flat_view())
            offer(EditorCommand::view, {"Top-down", "flat", "Shows the board from above (F4)",
                                        context.is_flat ? Look::chosen : Look::quiet});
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
    for (const auto& each : right) width += fitted_to_toolbar(each.second).width() + 4;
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
