#include "apps/editor/questions.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "apps/editor/dialog.hpp"
#include "editor/model/outline.hpp"

namespace sortie::editor {

std::optional<std::size_t> Questions::ask(EditorContext& context, const std::string& title,
                                          const std::string& body,
                                          const std::vector<std::string>& answers) {
    is_asking_ = true;
    return draw_dialog(context, {title, answers, is_escaped_},
                       [&] { paragraph(body, palette::cream); });
}

void Questions::about_lost_work(EditorContext& context) {
    const bool is_readable = lost_work_fault_.empty();
    const auto answer =
        is_readable
            ? ask(context, "Restore your unsaved work?",
                  "The editor was closed before some edits of this pack were saved. Restoring them "
                  "changes no file until you save.",
                  {"Restore", "Throw it away", "Not now"})
            : ask(context, "The unsaved work cannot be restored",
                  capitalised(lost_work_fault_) + ". Its file is left as it is.", {"Go on"});
    if (!answer) return;
    context.later([this, &context, is_readable, answer = *answer] {
        if (!is_readable || answer == 2) return context.project.leave_lost_work();
        if (answer == 1) return context.project.discard_lost_work();
        if (const auto error = context.project.restore_lost_work())
            lost_work_fault_ = error->message;
    });
}

void Questions::about_clashes(EditorContext& context) {
    std::string names;
    for (const std::string& path : context.project.clashes())
        names += (names.empty() ? "" : ", ") + std::filesystem::path(path).filename().string();
    const auto answer =
        ask(context, names + " changed on disk",
            "You have unsaved edits there too. If you save yours, the other version is kept beside "
            "it as a .theirs file. If you take the other, Undo brings yours back.",
            {"Save mine", "Take the other", "Decide later"});
    if (!answer) return;
    put_off_ = context.project.clashes();
    if (answer == 0)
        context.later(
            [&context] { context.went_well(context.project.save(Draft::Clash::overwrite)); });
    if (answer == 1)
        context.later([&context] { context.went_well(context.project.take_theirs()); });
}

void Questions::about_closing(EditorContext& context) {
    const auto answer =
        ask(context, "Save before closing?", "The pack has edits that are not saved.",
            {"Save", "Throw them away", "Cancel"});
    if (!answer) return;
    is_closing_ = false;
    context.later([this, &context, answer = *answer] {
        if (answer == 0) save(context);
        if (answer == 1) context.project.discard_lost_work();
        may_close_ = answer == 1 || !context.project.draft().is_dirty();
    });
}

void Questions::about_deleting(EditorContext& context) {
    const std::vector<KeyPath> uses =
        model::uses_of(context.project.root(), context.pending_delete);
    const std::string first = uses.empty() ? "" : path_text(first_keys(uses.front(), 2));
    const auto answer = ask(
        context, fmt::format("Delete {}?", model::key_at(context.pending_delete, 1)),
        uses.size() == 1
            ? fmt::format("It is used by {}, which will then be at fault.", first)
            : fmt::format(
                  "It is used in {} places, starting with {}. Each will then be listed as a fault.",
                  uses.size(), first),
        {"Delete", "Cancel"});
    if (answer == 0) context.erase(context.pending_delete);
    if (answer) context.pending_delete.clear();
}

void Questions::save(EditorContext& context) {
    put_off_.clear();
    if (!context.went_well(context.project.save())) return;
    context.tell(context.project.is_sound() ? "saved" : "saved, with its faults");
}

void Questions::draw(EditorContext& context, bool is_escaped) {
    is_escaped_ = is_escaped;
    is_asking_ = false;
    if (context.project.clashes().empty()) put_off_.clear();
    if (is_closing_ && !context.project.draft().is_dirty()) may_close_ = true;
    if (context.project.has_lost_work()) {
        about_lost_work(context);
    } else if (is_closing_ && !may_close_) {
        about_closing(context);
    } else if (context.project.clashes() != put_off_) {
        about_clashes(context);
    } else if (!context.pending_delete.empty()) {
        about_deleting(context);
    } else if (files_.is_open(context)) {
        is_asking_ = true;
        files_.draw(context, is_escaped);
    } else if (ImGui::BeginPopupModal("question", nullptr, ImGuiWindowFlags_NoDecoration)) {
        ImGui::CloseCurrentPopup();  // What it asked about has gone away.
        ImGui::EndPopup();
    }
}

}  // namespace sortie::editor
