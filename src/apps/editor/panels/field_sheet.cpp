#include "apps/editor/panels/field_sheet.hpp"

#include <imgui_stdlib.h>

#include "editor/model/additions.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/outline.hpp"
#include "editor/pictures.hpp"
#include "schema/form_text.hpp"

namespace sortie::editor {
namespace {

constexpr float button_room = row_height - 1;

/// At the top level, tables have pages of their own.
bool is_on_pack_page(const Form& field) {
    return field.type != Form::Type::table && field.type != Form::Type::catalogue &&
           field.key != "format" && field.key != "ruleset";
}

void key_box(EditorContext& context, const KeyPath& path, const std::string& key, float width) {
    const auto typed =
        context.widgets.type(path_text(path) + " key", key, "", width, ReportWhen::on_leaving);
    if (typed)
        context.edit("rename " + key, [=](Draft& draft) { return draft.rename(path, *typed); });
    ImGui::SameLine();
}

}  // namespace

float FieldSheet::label_width() {
    return std::round(std::clamp(ImGui::GetWindowWidth() * 0.4F, 104.0F, 170.0F));
}

bool FieldSheet::is_sought(const Form& field, const KeyPath& path) const {
    // The fields of a table within the page go with that table.
    if (filter_.empty() || path.size() != context_.selection().size() + 1) return true;
    return folded(field.key + " " + model::label_of(path)).find(filter_) != std::string::npos;
}

void FieldSheet::draw(const Slot& table) {
    draw_diagnostics(table.path, false);
    table.form.type == Form::Type::catalogue ? draw_dictionary(table) : draw_fields(table);
}

void FieldSheet::draw_fields(const Slot& table) {
    for (const Form& field : table.form.parts) {
        const Node* node = table.node != nullptr ? table.node->find(field.key) : nullptr;
        const KeyPath path = table.path / field.key;
        if (table.path.empty() && !is_on_pack_page(field)) {
            draw_diagnostics(path, false);
        } else if ((node != nullptr || model::applies_in(field, table.node)) &&
                   is_sought(field, path)) {
            draw_field({field, path, node, usual_in(field, table.node)});
        }
    }
    if (table.node == nullptr || table.node->type != Node::Type::table) return;
    for (const Node& node : table.node->children) {
        if (table.form.find(node.key) == nullptr) draw_unknown(table.path / node.key, node);
    }
}

void FieldSheet::draw_field(const Slot& slot) {
    const KeyPath inner = std::exchange(pointed_, {});
    const std::string label = model::label_of(slot.path);
    const float top = ImGui::GetCursorScreenPos().y;
    ImGui::BeginGroup();
    if (fits_a_line(slot.form)) {
        draw_line(slot, label);
    } else if (slot.form.type == Form::Type::script) {
        draw_script(slot);
    } else if (slot.form.type == Form::Type::table) {
        draw_table(slot);
    } else if (slot.form.type == Form::Type::catalogue) {
        draw_label(slot, label);
        draw_dictionary(slot);
    } else {
        draw_list(slot, label);
    }
    ImGui::EndGroup();
    if (edited_.empty() && ImGui::IsItemActive()) edited_ = slot.path;
    const float pointer = ImGui::GetMousePos().y;
    const bool is_pointed_at =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && pointer >= top &&
        pointer < ImGui::GetCursorScreenPos().y;
    if (pointed_.empty()) pointed_ = is_pointed_at ? slot.path : inner;
    if (model::is_within(context_.revealed(), slot.path) && !ImGui::IsItemVisible())
        ImGui::SetScrollHereY();
}

void FieldSheet::draw_label(const Slot& slot, std::string_view label) const {
    const float indent = ImGui::GetCursorPosX();
    ImGui::Dummy({std::max(label_width() - indent, 20.0F), row_height});
    const Colour plain = slot.node != nullptr ? palette::cream : palette::muted;
    Rect area = item_area();
    area.width -= 3;
    // A long label is a little smaller before it is cut.
    text_in(area, label, context_.flag_on(slot.path).value_or(plain),
            width_of(label) > area.width ? Face::caption : Face::body);
    if (!ImGui::IsItemHovered()) return;
    tooltip(std::string(label) + "\n" + path_text(slot.path) +
            (has_help_tips_ && !slot.form.help.empty() ? "\n\n" + field_text(slot.form) : ""));
}

void FieldSheet::remove_button(const KeyPath& path, const std::string& tip) {
    align_right(button_room - 1);
    if (context_.widgets.press({"", "cross", tip, Button::Look::quiet}, path_text(path) + " x"))
        context_.erase(path);
}

void FieldSheet::draw_line(const Slot& slot, std::string_view label) {
    draw_label(slot, label);
    ImGui::SameLine(0, 0);
    const float width = ImGui::GetContentRegionAvail().x - button_room;
    value_box(context_, slot, width);
    const bool is_item = std::holds_alternative<std::size_t>(slot.path.back());
    if (slot.node != nullptr && !slot.form.is_required && (!is_item || slot.form.key.empty()))
        remove_button(slot.path, slot.usual.empty() ? "Remove" : "Go back to the default");
    // A box shows one line.
    if (slot.form.type == Form::Type::text && slot.node != nullptr &&
        width_of(slot.node->text) > width - 16)
        paragraph(slot.node->text, palette::muted, Face::caption);
    draw_diagnostics(slot.path, true);
}

void FieldSheet::draw_script(const Slot& slot) {
    draw_label(slot, model::label_of(slot.path));
    std::string script = slot.node != nullptr ? slot.node->text : "";
    const auto lines =
        static_cast<float>(std::clamp<std::size_t>(split_lines(script).size() + 2, 6, 18));
    const std::string spot = path_text(slot.path);
    ImGui::PushID(spot.c_str());
    if (ImGui::InputTextMultiline("##script", &script,
                                  {-1, lines * ImGui::GetTextLineHeight() + 10}))
        context_.set(slot.path, Node::of_text(script));
    ImGui::PopID();
    context_.widgets.name(spot);
    draw_diagnostics(slot.path, true);
}

void FieldSheet::draw_table(const Slot& slot) {
    draw_label(slot, model::label_of(slot.path));
    if (slot.node == nullptr) {
        ImGui::SameLine(0, 0);
        if (context_.widgets.press({"Add", "plus", "", Button::Look::quiet},
                                   path_text(slot.path) + " +"))
            context_.add_to(slot.path);
        return;
    }
    remove_button(slot.path, "Remove");
    draw_diagnostics(slot.path, false);
    ImGui::Indent();
    draw_fields(slot);
    ImGui::Unindent();
}

void FieldSheet::draw_list(const Slot& slot, std::string_view label) {
    const bool is_pair = slot.form.type == Form::Type::pair;
    const std::size_t size = model::size_of(slot.node);
    const std::string spot = path_text(slot.path) + " +";
    draw_label(slot, label);
    ImGui::SameLine(0, 0);
    const bool has_room = model::can_add_to(slot.form, slot.node);
    if (context_.widgets.press({"Add", "plus", "", Button::Look::quiet, has_room}, spot))
        context_.add_to(slot.path);
    if (slot.node != nullptr && !slot.form.is_required) remove_button(slot.path, "Remove all");
    draw_diagnostics(slot.path, false);
    if (slot.node == nullptr || size == 0 || slot.node->type != Node::Type::list) return;
    ImGui::Indent();
    for (std::size_t i = 0; i < size; ++i)
        draw_item({is_pair && i > 0 ? slot.form.parts.back() : slot.form.item(), slot.path / i,
                   &slot.node->children[i]},
                  i);
    ImGui::Unindent();
}

void FieldSheet::draw_item(const Slot& item, std::size_t index) {
    const std::string label =
        item.form.key.empty() ? std::to_string(index + 1) : capitalised(item.form.key);
    if (fits_a_line(item.form)) return draw_line(item, label);
    if (item.form.type != Form::Type::table) return draw_list(item, label);

    Node rest = *item.node;
    const std::string title = rest.children.empty() ? label : summary_of(rest.children.front());
    if (!rest.children.empty()) rest.children.erase(rest.children.begin());
    const std::string spot = path_text(item.path);
    if (context_.widgets.row(
            {.id = spot,
             .title = title,
             .detail = summary_of(rest),
             .picture = entry_picture(context_, {"units", model::text_in(item.node, "unit")}),
             .flag = context_.flag_on(item.path),
             .room = 2 * button_room}))
        context_.select(item.path);
    ImGui::SameLine(0, 1);
    if (context_.widgets.press({"", "up", "Move up", Button::Look::quiet, index > 0},
                               spot + " up")) {
        context_.edit("reorder", [list = parent_path(item.path), index](Draft& draft) {
            return draft.move(list, index, index - 1);
        });
    }
    remove_button(item.path, "Remove");
}

void FieldSheet::draw_dictionary(const Slot& slot) {
    for (std::size_t i = 0; i < model::size_of(slot.node); ++i) {
        const Node& node = slot.node->children[i];
        const KeyPath path = slot.path / node.key;
        key_box(context_, path, node.key, label_width() + 16);
        const Slot entry{slot.form.item(), path, &node};
        const bool is_table = entry.form.type == Form::Type::table;
        if (!is_table) value_box(context_, entry, ImGui::GetContentRegionAvail().x - button_room);
        remove_button(path, "Remove");
        draw_diagnostics(path, !is_table);
        if (is_table) draw_fields(entry);
    }
    if (context_.widgets.press({"Add", "plus"}, path_text(slot.path) + " +"))
        context_.add_to(slot.path);
}

void FieldSheet::draw_unknown(const KeyPath& path, const Node& node) {
    key_box(context_, path, node.key, label_width() - 6);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - button_room - 6, row_height});
    text_in(item_area(), summary_of(node), palette::muted);
    remove_button(path, "Remove");
    draw_diagnostics(path, true);
}

void FieldSheet::draw_diagnostics(const KeyPath& path, bool includes_parts) const {
    for (const model::Diagnostic& diagnostic : context_.project.diagnostics()) {
        if (includes_parts ? model::is_within(diagnostic.path, path) : diagnostic.path == path)
            paragraph(capitalised(diagnostic.fault.message),
                      diagnostic.is_fault ? palette::warning : palette::amber, Face::caption);
    }
}

}  // namespace sortie::editor
