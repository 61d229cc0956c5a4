#include "apps/editor/panels/browser.hpp"

#include <imgui_stdlib.h>

#include "base/keyword.hpp"
#include "editor/model/clips.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/outline.hpp"
#include "editor/pictures.hpp"
#include "media/mentions.hpp"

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

bool menu_item(EditorContext& context, const char* title, const char* note,
               const std::string& icon) {
    ImGui::Dummy({170, 0});
    const bool is_pressed =
        context.widgets.row({title, title, note, "icons/" + icon, palette::muted});
    if (is_pressed) ImGui::CloseCurrentPopup();
    return is_pressed;
}

void draw_entry(EditorContext& context, const Form& catalogue, const Node& entry) {
    const KeyPath path{catalogue.key, entry.key};
    const bool is_unit = catalogue.key == "units";
    const std::string name = model::text_in(&entry, "name");
    const bool is_seen = ImGui::IsRectVisible({1, row_height});
    Row row{path_text(path), name.empty() ? entry.key : name};
    row.is_chosen = first_keys(context.selection(), 2) == path;
    if (is_seen) row.picture = entry_picture(context, path);
    const float indent = row.picture.empty() ? 28 : 6;
    ImGui::Indent(indent);
    if (is_seen) row.flag = context.flag_on(path);
    if (context.widgets.row(row)) context.select(path);
    ImGui::Unindent(indent);
    if (is_unit && ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload("unit", entry.key.c_str(), entry.key.size() + 1);
        text("Place " + entry.key);
        ImGui::EndDragDropSource();
    }
    if (!ImGui::BeginPopupContextItem()) return;
    if (menu_item(context, "Copy", "Ctrl+C", "copy"))
        context.copy(model::clip_of(context.project.root(), path));
    if (menu_item(context, "Duplicate", "Ctrl+D", "plus")) context.duplicate(path);
    if (menu_item(context, "Delete", "Del", "bin")) context.remove(path);
    ImGui::EndPopup();
}

void draw_new_file_menu(EditorContext& context) {
    if (context.widgets.press({"", "plus", "Add a file", Button::Look::quiet}))
        ImGui::OpenPopup("new file");
    if (!ImGui::BeginPopup("new file")) return;
    if (menu_item(context, "New file", "TOML", "file")) context.asked_file = FileWish::text;
    if (menu_item(context, "Add a translation", "", "speech"))
        context.asked_file = FileWish::translation;
    if (menu_item(context, "Import a file", "", "save")) context.asked_file = FileWish::import;
    ImGui::EndPopup();
}

/// Shows a TOML file's text, or else the first value that names the file.
void open_file(EditorContext& context, const std::string& name) {
    const Draft& draft = context.project.draft();
    const std::vector<std::string> texts = model::text_file_names(draft);
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (texts[i] != name) continue;
        context.shows_text = true;
        context.asked_place = {std::make_shared<const std::string>(draft.source().files[i].path)};
        return;
    }
    for (const Mention& mention : mentions_in(context.project.root())) {
        if (same_word(mention.node->text, name))
            return context.select(
                model::paths_at(context.project.root(), {{mention.node->place, ""}}).front());
    }
    context.tell("nothing uses " + name + " yet");
}

}  // namespace

Browser::Browser(const EditorContext& context) {
    constexpr std::size_t max_open_units = 12;  // More would push the other kinds out of view.
    if (model::size_of(context.project.find({"units"})) <= max_open_units) open_.insert("units");
}

bool Browser::draw_section(EditorContext& context, Row row, std::size_t count) {
    const bool is_open = open_.contains(row.id) || !trimmed(search_).empty();
    const std::string number = std::to_string(count);
    row.detail = number;
    row.picture = is_open ? "icons/down" : "icons/right";
    row.tint = palette::muted;
    row.room = row_height;
    if (is_open) row.flag.reset();
    if (context.widgets.row(row) && open_.erase(row.id) == 0) open_.insert(row.id);
    return is_open;
}

void Browser::draw_files(EditorContext& context) {
    std::vector<std::string> names = model::text_file_names(context.project.draft());
    const std::vector<std::string>& media = context.project.media_files();
    names.insert(names.end(), media.begin(), media.end());
    const std::string sought = folded(search_);
    if (!sought.empty() && !std::string_view("files").starts_with(sought))
        std::erase_if(names, [&](const std::string& name) {
            return folded(name).find(sought) == std::string::npos;
        });
    if (names.empty()) return;
    const bool is_open = draw_section(context, {"files", "Files"}, names.size());
    tooltip("Drop pictures, sounds and fonts on the window to import them");
    ImGui::SameLine(0, 2);
    draw_new_file_menu(context);
    if (!is_open) return;
    ImGui::Indent(6);
    for (const std::string_view name : names) {
        const std::size_t folder_size = name.rfind('/') + 1;
        Row row{"file " + std::string(name), name.substr(folder_size), name.substr(0, folder_size)};
        if (ImGui::IsRectVisible({1, row_height}))
            row.picture =
                file_picture(context.project.draft().source().folder + "/" + std::string(name));
        if (context.widgets.row(row)) open_file(context, std::string(name));
    }
    ImGui::Unindent(6);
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

    const std::string title = model::label_of({catalogue.key});
    const bool is_open = draw_section(
        context, {.id = catalogue.key, .title = title, .flag = context.flag_on({catalogue.key})},
        entries.size());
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
    const Form& pack = form_of_pack(context.project.root());
    if (search_.empty() && context.widgets.row({"pack", "Pack", "name and options", "icons/home",
                                                palette::muted, context.selection().empty()}))
        context.select({});
    for (const Form* catalogue : catalogues_of(pack)) {
        if (!is_idle(context.project.root(), *catalogue)) draw_catalogue(context, *catalogue);
    }
    for (const Form& field : pack.parts) {
        const bool is_table = field.type == Form::Type::table ||
                              (field.type == Form::Type::catalogue && !has_entries(field));
        const std::string title = model::label_of({field.key});
        if (!is_table || folded(title).find(folded(search_)) == std::string::npos) continue;
        const KeyPath path{field.key};
        const bool is_chosen = model::is_within(context.selection(), path);
        if (context.widgets.row({field.key, title, "", "icons/settings", palette::muted, is_chosen,
                                 context.flag_on(path)}))
            context.select(path);
        tooltip(capitalised(field.help));
    }
    draw_files(context);
    followed_ = context.selection();
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

}  // namespace sortie::editor
