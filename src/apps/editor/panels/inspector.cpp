#include "apps/editor/panels/inspector.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include "apps/editor/panels/field_sheet.hpp"
#include "apps/editor/panels/findings.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/outline.hpp"
#include "editor/model/renaming.hpp"
#include "editor/pictures.hpp"
#include "schema/form_text.hpp"

namespace sortie::editor {
namespace {

using model::key_at;

constexpr float help_height = 74;

std::string page_title(const EditorContext& context, const KeyPath& path) {
    if (path.empty()) return "Pack";
    if (path.size() == 1) return model::label_of(path);
    for (const std::string_view key : {"name", "id"}) {
        std::string own = model::text_in(context.project.find(path), key);
        if (!own.empty()) return own;
    }
    if (const auto* index = std::get_if<std::size_t>(&path.back()))
        return fmt::format("{} {}", model::label_of(parent_path(path)), *index + 1);
    return key_at(path, 1);
}

std::string place_line(const EditorContext& context, const KeyPath& path) {
    const Node* node = context.project.find(path);
    if (path.empty()) return model::text_in(node, "ruleset") + " rules";
    if (node == nullptr || !node->place.file) return path_text(path);
    return path_text(path) + "  ·  " + short_place(node->place);
}

void draw_heading(EditorContext& context) {
    const KeyPath& path = context.selection();
    const bool is_thing = path.size() >= 2;
    if (path.size() > 2) {
        const KeyPath owner = first_keys(path, path.size() - 2);
        if (context.widgets.press({"", "undo", "Back to " + page_title(context, owner)}, "back"))
            context.select(owner);
        ImGui::SameLine();
    } else if (const std::string picture = entry_picture(context, path); !picture.empty()) {
        ImGui::Dummy({42, 42});
        context.widgets.thumbnail(picture, item_area().centre(), 46);
        ImGui::SameLine();
    }
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - (is_thing ? 56.0F : 0.0F), 42});
    const Rect area = item_area();
    text_in({area.x, area.y, area.width, 24}, page_title(context, path), palette::amber,
            Face::heading);
    text_in({area.x, area.y + 24, area.width + (is_thing ? 56.0F : 0.0F), 18},
            place_line(context, path), palette::muted, Face::caption);
    if (!is_thing) return;
    ImGui::SameLine();
    if (context.widgets.press({"", "copy", "Duplicate (Ctrl+D)", Button::Look::quiet}, "duplicate"))
        context.duplicate(path);
    ImGui::SameLine(0, 2);
    if (context.widgets.press({"", "bin", "Delete (Del)", Button::Look::quiet}, "delete"))
        context.remove(path);
}

/// For what belongs to an entry and is none of its fields. Returns the width for its control.
float draw_entry_label(std::string_view label) {
    ImGui::Dummy({FieldSheet::label_width(), row_height});
    text_in(item_area(), label, palette::cream);
    ImGui::SameLine(0, 0);
    return ImGui::GetContentRegionAvail().x - row_height + 1;
}

void draw_file(EditorContext& context, const KeyPath& entry) {
    const Draft& draft = context.project.draft();
    const Node* node = context.project.find(entry);
    if (draft.source().files.size() < 2 || node == nullptr) return;
    const auto picked =
        context.widgets.pick(path_text(entry) + " file", model::file_holding(draft, *node),
                             model::text_file_names(draft), draw_entry_label("File"));
    tooltip("Moves it to the end of another file, with its comments.");
    if (picked)
        context.edit("move " + key_at(entry, 1) + " to " + *picked,
                     [=](Draft& edited) { return model::move_to_file(edited, entry, *picked); });
}

void draw_help(const EditorContext& context, const KeyPath& field) {
    ImGui::Separator();
    if (field.empty())
        return paragraph(
            "Point at a field to read its key, what it means, its range and its default. A grey "
            "value is a default.",
            palette::muted.faded(0.7F), Face::caption);
    text(model::label_of(field), palette::amber, Face::strong);
    ImGui::SameLine(0, 8);
    text(key_at(field, field.size() - 1), palette::cream);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 3);
    paragraph(field_text(*form_at(context.project.root(), field)), palette::muted, Face::caption);
}

void draw_id(EditorContext& context, const KeyPath& entry) {
    const auto typed = context.widgets.type(path_text(entry) + " id", key_at(entry, 1), "",
                                            draw_entry_label("Id"), ReportWhen::on_leaving);
    tooltip("Every reference to it follows a new id.");
    if (!typed || trimmed(*typed) == key_at(entry, 1)) return;
    context.edit_and_select(
        "rename " + key_at(entry, 1),
        [entry, id = std::string(trimmed(*typed))](Draft& draft) -> Result<KeyPath> {
            if (auto error = model::rename_entry(draft, entry, id)) return *error;
            return parent_path(entry) / id;
        });
}

}  // namespace

void Inspector::draw_uses(EditorContext& context, const KeyPath& entry) {
    if (uses_for_ != std::pair(context.project.reading(), entry)) {
        uses_for_ = {context.project.reading(), entry};
        uses_ = model::uses_of(context.project.root(), entry);
        const auto has_same_owner = [](const KeyPath& a, const KeyPath& b) {
            return first_keys(a, 2) == first_keys(b, 2);
        };
        uses_.erase(std::unique(uses_.begin(), uses_.end(), has_same_owner), uses_.end());
    }
    if (uses_.empty()) return;
    ImGui::Dummy({0, 4});
    text("Used by", palette::muted, Face::strong);
    for (const KeyPath& use : uses_) {
        const KeyPath owner = first_keys(use, key_at(use, 0) == "run" ? 1 : 2);
        if (context.widgets.row({"use " + path_text(use), page_title(context, owner),
                                 key_at(use, 0), entry_picture(context, owner)}))
            context.select(use);
    }
}

void Inspector::draw(EditorContext& context) {
    const KeyPath& path = context.selection();
    const Form& form = *form_at(context.project.root(), path);
    draw_heading(context);
    // A low inspector has room for the fields alone.
    const bool is_low = ImGui::GetWindowHeight() < 440;
    if (std::exchange(filtered_, path) != path || is_low) filter_.clear();
    if (!is_low) {
        ImGui::SetNextItemWidth(-1);
        ImGui::InputTextWithHint("##filter", "Find a field by name or key", &filter_);
        context.widgets.name("filter");
    }
    ImGui::Separator();

    FieldSheet sheet(context, filter_, is_low);
    const bool is_whole_entry = path.size() == 2 && filter_.empty();
    // Each page keeps its own place in the scroll.
    ImGui::PushID(path_text(path).c_str());
    ImGui::BeginChild("fields", {0, is_low ? 0 : -help_height});
    if (is_whole_entry) draw_id(context, path);
    sheet.draw({form, path, context.project.find(path)});
    if (is_whole_entry) {
        draw_file(context, path);
        draw_uses(context, path);
    }
    ImGui::EndChild();
    ImGui::PopID();
    if (!is_low) draw_help(context, sheet.attended());
}

}  // namespace sortie::editor
