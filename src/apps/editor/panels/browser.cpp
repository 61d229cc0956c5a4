#include "apps/editor/panels/browser.hpp"

#include <imgui_stdlib.h>

#include "base/keyword.hpp"
#include "editor/model/outline.hpp"
#include "editor/ruleset_editor.hpp"

namespace sortie::editor {
namespace {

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

/// A run's own tables would only crowd a pack that has none. Its first region starts one.
bool is_idle(const Node& root, const Form& catalogue) {
    constexpr auto of_runs = keyword_list("squads", "difficulties", "layouts", "resources", "wares",
                                          "relics", "perks", "speakers", "events", "achievements");
    return std::count(of_runs.begin(), of_runs.end(), catalogue.key) > 0 &&
           root.find("regions") == nullptr && root.find(catalogue.key) == nullptr;
}

void draw_entry(EditorContext& context, const Form& catalogue, const Node& entry) {
    const KeyPath path{catalogue.key, entry.key};
    const bool is_unit = catalogue.key == "units";
    const std::string name = model::text_in(&entry, "name");
    const bool is_seen = ImGui::IsRectVisible({1, row_height});
    ImGui::Indent(is_unit ? 6 : 18);
    Row row{path_text(path), name.empty() ? entry.key : name};
    row.is_chosen = first_keys(context.selection(), 2) == path;
    if (is_seen && is_unit) row.picture = portrait_of(context, entry.key);
    if (is_seen) row.flag = context.flag_on(path);
    if (context.widgets.row(row)) context.select(path);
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

}  // namespace

std::string portrait_of(const EditorContext& context, std::string_view unit) {
    const RulesetEditor* ruleset = RulesetEditor::of(context);
    return ruleset != nullptr ? ruleset->portrait(context.project.reading()->pack, unit) : "";
}

Browser::Browser(const EditorContext& context) {
    constexpr std::size_t max_open_units = 12;  // More would push the other kinds out of view.
    if (model::size_of(context.project.find({"units"})) <= max_open_units) open_.insert("units");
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
    for (const Form* catalogue : catalogues_of(pack)) {
        if (!is_idle(context.project.root(), *catalogue)) draw_catalogue(context, *catalogue);
    }
    for (const Form& field : pack.parts) {
        const bool is_table = field.type == Form::Type::table ||
                              (field.type == Form::Type::catalogue && !has_entries(field));
        const std::string title = title_of_table(field.key);
        if (!is_table || folded(title).find(folded(search_)) == std::string::npos) continue;
        const KeyPath path{field.key};
        const bool is_chosen = model::is_within(context.selection(), path);
        if (context.widgets.row({field.key, title, "", "icons/settings", palette::muted, is_chosen,
                                 context.flag_on(path)}))
            context.select(path);
        tooltip(capitalised(field.help));
    }
    followed_ = context.selection();
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

}  // namespace sortie::editor
