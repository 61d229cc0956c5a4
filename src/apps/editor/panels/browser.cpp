#include "apps/editor/panels/browser.hpp"

#include <imgui_stdlib.h>

#include "editor/model/outline.hpp"
#include "editor/ruleset_editor.hpp"
#include "engine/words.hpp"

namespace sortie::editor {
namespace {

using model::front_of;

bool has_entries(const Form& field) {
    return field.type == Form::Type::catalogue && field.item().type == Form::Type::table;
}

/// What a designer comes for first, and then the order of the format.
std::vector<const Form*> catalogues_of(const Form& pack) {
    std::vector<const Form*> all{pack.find("encounters"), pack.find("units"),
                                 pack.find("abilities")};
    for (const Form& field : pack.parts) {
        if (has_entries(field) && std::find(all.begin(), all.end(), &field) == all.end())
            all.push_back(&field);
    }
    return all;
}

}  // namespace

std::string portrait_of(const EditorContext& context, std::string_view unit) {
    const RulesetEditor* ruleset = RulesetEditor::of(context);
    return ruleset != nullptr ? ruleset->portrait(context.project.reading()->pack, unit) : "";
}

Browser::Browser(const EditorContext& context) {
    constexpr std::size_t most_that_leave_other_kinds_in_view = 12;
    if (model::size_of(context.project.find({"units"})) <= most_that_leave_other_kinds_in_view)
        open_.insert("units");
}

void Browser::draw_entry(EditorContext& context, const Form& catalogue, const Node& entry) {
    const KeyPath path{catalogue.key, entry.key};
    const bool is_unit = catalogue.key == "units";
    const std::string name = model::text_in(&entry, "name");
    const bool is_seen = ImGui::IsRectVisible({1, row_height});
    ImGui::Indent(is_unit ? 6 : 18);
    if (context.widgets.row({path_text(path),
                             name.empty() ? entry.key : name,
                             {},
                             is_unit && is_seen ? portrait_of(context, entry.key) : "",
                             palette::white,
                             front_of(context.selection(), 2) == path,
                             is_seen ? context.flag_on(path) : std::nullopt}))
        context.select(path);
    ImGui::Unindent(is_unit ? 6 : 18);
    if (is_unit && ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload("unit", entry.key.c_str(), entry.key.size() + 1);
        text("Place " + entry.key);
        ImGui::EndDragDropSource();
    }
    if (!ImGui::BeginPopupContextItem()) return;
    const bool duplicates = context.widgets.press({"Duplicate", "copy"});
    const bool deletes = context.widgets.press({"Delete", "bin"});
    if (duplicates) context.duplicate(path);
    if (deletes) context.remove(path);
    if (duplicates || deletes) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void Browser::draw_catalogue(EditorContext& context, const Form& catalogue) {
    const Node* table = context.project.root().find(catalogue.key);
    const std::string sought = folded(search_);
    std::vector<const Node*> entries;
    for (std::size_t i = 0; i < model::size_of(table); ++i) {
        const Node& entry = table->children[i];
        if (sought.empty() ||
            folded(entry.key + " " + model::text_in(&entry, "name")).find(sought) !=
                std::string::npos)
            entries.push_back(&entry);
    }
    if (!sought.empty() && entries.empty()) return;
    const bool must_follow =
        followed_ != context.selection() && model::key_at(context.selection(), 0) == catalogue.key;
    if (must_follow) open_.insert(catalogue.key);

    const bool is_open = open_.contains(catalogue.key) || !sought.empty();
    if (context.widgets.row(
            {catalogue.key, title_of_table(catalogue.key), std::to_string(entries.size()),
             is_open ? "icons/down" : "icons/right", palette::muted, false,
             is_open ? std::nullopt : context.flag_on({catalogue.key}), row_height}) &&
        open_.erase(catalogue.key) == 0)
        open_.insert(catalogue.key);
    tooltip(capitalised(catalogue.help));
    ImGui::SameLine(0, 2);
    if (context.widgets.press({"", "plus", "New " + catalogue.source, Button::Look::quiet}))
        context.add_to({catalogue.key});
    if (!is_open) return;
    for (const Node* entry : entries) {
        const bool is_hidden = !ImGui::IsRectVisible({1, 1}) ||
                               ImGui::GetContentRegionAvail().y + ImGui::GetScrollY() < row_height;
        draw_entry(context, catalogue, *entry);
        if (must_follow && is_hidden && model::key_at(context.selection(), 1) == entry->key)
            ImGui::SetScrollHereY();
    }
}

void Browser::draw(EditorContext& context) {
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##search", "Search", &search_);
    context.widgets.name("search");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 1});
    ImGui::BeginChild("entries");
    const Form& pack = model::form_of_pack(context.project.root());
    if (search_.empty() && context.widgets.row({"pack", "Pack", "name and options", "icons/home",
                                                palette::muted, context.selection().empty()}))
        context.select({});
    for (const Form* catalogue : catalogues_of(pack)) draw_catalogue(context, *catalogue);
    for (const Form& field : pack.parts) {
        const bool is_table = field.type == Form::Type::table ||
                              (field.type == Form::Type::catalogue && !has_entries(field));
        const std::string title = title_of_table(field.key);
        if (!is_table || folded(title).find(folded(search_)) == std::string::npos) continue;
        if (context.widgets.row({field.key,
                                 title,
                                 {},
                                 "icons/settings",
                                 palette::muted,
                                 front_of(context.selection(), 1) == KeyPath{field.key},
                                 context.flag_on({field.key})}))
            context.select({field.key});
        tooltip(capitalised(field.help));
    }
    followed_ = context.selection();
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

}  // namespace sortie::editor
