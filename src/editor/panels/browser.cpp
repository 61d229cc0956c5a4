#include "editor/panels/browser.hpp"

#include <imgui_stdlib.h>

#include "formats/words.hpp"
#include "game/grid/figure.hpp"
#include "game/gridless/token.hpp"
#include "workshop/outline.hpp"

namespace sortie::editor {
namespace {

using workshop::front_of;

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

template <class Boards, class Side>
void find_side(const Boards& boards, UnitId unit, std::optional<Side>& side) {
    for (const auto& board : boards) {
        for (const auto& piece : board.pieces) {
            if (!side && piece.unit == unit) side = piece.side;
        }
    }
}

std::string portrait_in(const formats::PackOf<grid::Rules>& pack, UnitId unit) {
    std::optional<grid::Side> side;
    find_side(pack.encounters, unit, side);
    return game::art_of(pack.content, unit, side.value_or(grid::Side::squad));
}

std::string portrait_in(const formats::PackOf<gridless::Rules>& pack, UnitId unit) {
    std::optional<gridless::Side> side;
    find_side(pack.encounters, unit, side);
    gridless::Piece piece;
    piece.unit = unit;
    piece.side = side.value_or(gridless::Side::blue);
    return game::art_of({pack.content, {}}, piece);
}

}  // namespace

std::string portrait_of(const Desk& desk, std::string_view unit) {
    return std::visit(
        [&](const auto& pack) {
            const auto index = formats::find_by_id("unit", pack.content.units, unit);
            return index ? portrait_in(pack, UnitId(*index)) : "";
        },
        desk.project.reading()->pack);
}

Browser::Browser(const Desk& desk) {
    constexpr std::size_t most_that_leave_other_kinds_in_view = 12;
    if (workshop::size_of(desk.project.find({"units"})) <= most_that_leave_other_kinds_in_view)
        open_.insert("units");
}

void Browser::draw_entry(Desk& desk, const Form& catalogue, const Node& entry) {
    const KeyPath path{catalogue.key, entry.key};
    const bool is_unit = catalogue.key == "units";
    const std::string name = workshop::text_in(&entry, "name");
    const bool is_seen = ImGui::IsRectVisible({1, row_height});
    ImGui::Indent(is_unit ? 6 : 18);
    if (desk.widgets.row({formats::path_text(path),
                          name.empty() ? entry.key : name,
                          {},
                          is_unit && is_seen ? portrait_of(desk, entry.key) : "",
                          palette::white,
                          front_of(desk.selection(), 2) == path,
                          is_seen ? desk.flag_on(path) : std::nullopt}))
        desk.select(path);
    ImGui::Unindent(is_unit ? 6 : 18);
    if (is_unit && ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload("unit", entry.key.c_str(), entry.key.size() + 1);
        text("Place " + entry.key);
        ImGui::EndDragDropSource();
    }
    if (!ImGui::BeginPopupContextItem()) return;
    const bool duplicates = desk.widgets.press({"Duplicate", "copy"});
    const bool deletes = desk.widgets.press({"Delete", "bin"});
    if (duplicates) desk.duplicate(path);
    if (deletes) desk.remove(path);
    if (duplicates || deletes) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void Browser::draw_catalogue(Desk& desk, const Form& catalogue) {
    const Node* table = desk.project.root().find(catalogue.key);
    const std::string sought = folded(search_);
    std::vector<const Node*> entries;
    for (std::size_t i = 0; i < workshop::size_of(table); ++i) {
        const Node& entry = table->children[i];
        if (sought.empty() ||
            folded(entry.key + " " + workshop::text_in(&entry, "name")).find(sought) !=
                std::string::npos)
            entries.push_back(&entry);
    }
    if (!sought.empty() && entries.empty()) return;
    const bool must_follow =
        followed_ != desk.selection() && workshop::key_at(desk.selection(), 0) == catalogue.key;
    if (must_follow) open_.insert(catalogue.key);

    const bool is_open = open_.contains(catalogue.key) || !sought.empty();
    if (desk.widgets.row({catalogue.key, title_of_table(catalogue.key),
                          std::to_string(entries.size()), is_open ? "icons/down" : "icons/right",
                          palette::muted, false,
                          is_open ? std::nullopt : desk.flag_on({catalogue.key}), row_height}) &&
        open_.erase(catalogue.key) == 0)
        open_.insert(catalogue.key);
    tooltip(capitalised(catalogue.help));
    ImGui::SameLine(0, 2);
    if (desk.widgets.press({"", "plus", "New " + catalogue.source, Button::Look::quiet}))
        desk.add_to({catalogue.key});
    if (!is_open) return;
    for (const Node* entry : entries) {
        const bool is_hidden = !ImGui::IsRectVisible({1, 1}) ||
                               ImGui::GetContentRegionAvail().y + ImGui::GetScrollY() < row_height;
        draw_entry(desk, catalogue, *entry);
        if (must_follow && is_hidden && workshop::key_at(desk.selection(), 1) == entry->key)
            ImGui::SetScrollHereY();
    }
}

void Browser::draw(Desk& desk) {
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##search", "Search", &search_);
    desk.widgets.name("search");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 1});
    ImGui::BeginChild("entries");
    const Form& pack = workshop::form_of_pack(desk.project.root());
    if (search_.empty() && desk.widgets.row({"pack", "Pack", "name and options", "icons/home",
                                             palette::muted, desk.selection().empty()}))
        desk.select({});
    for (const Form* catalogue : catalogues_of(pack)) draw_catalogue(desk, *catalogue);
    for (const Form& field : pack.parts) {
        const bool is_table = field.type == Form::Type::table ||
                              (field.type == Form::Type::catalogue && !has_entries(field));
        const std::string title = title_of_table(field.key);
        if (!is_table || folded(title).find(folded(search_)) == std::string::npos) continue;
        if (desk.widgets.row({field.key,
                              title,
                              {},
                              "icons/settings",
                              palette::muted,
                              front_of(desk.selection(), 1) == KeyPath{field.key},
                              desk.flag_on({field.key})}))
            desk.select({field.key});
        tooltip(capitalised(field.help));
    }
    followed_ = desk.selection();
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

}  // namespace sortie::editor
