#include "apps/editor/panels/balance_report.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace sortie::editor {
namespace {

std::pair<std::string_view, Colour> badge_of(std::string_view kind) {
    if (kind == "spike") return {"warning", palette::warning};
    if (kind == "defeat") return {"skull", palette::warning};
    if (kind == "stuck") return {"hint", palette::amber};
    if (kind == "change") return {"swap", palette::amber};
    if (kind == "ware") return {"shop", palette::amber};
    if (kind == "aims") return {"crosshair", palette::muted};
    return {kind == "hero" ? "sword" : "heart", palette::muted};
}

void draw_figure(const lab::FigureTable& table, std::size_t y, std::size_t x) {
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFontSize() + 2});
    if (!ImGui::IsItemVisible()) return;
    Rect area = item_area();
    if (const auto shade = table.shades.find({y, x}); shade != table.shades.end()) {
        const float width = area.width * static_cast<float>(shade->second);
        ImGui::GetWindowDrawList()->AddRectFilled(im(area.at(area.width - width, 0)),
                                                  im(area.at(area.width, area.height)),
                                                  packed(palette::hostile.faded(0.45F)), 3);
    }
    const std::string& words = table.rows[y][x];
    const Face face = y == 0 ? Face::caption : Face::body;
    if (x >= table.text_columns) area = area.moved({area.width - width_of(words, face) - 3, 0});
    text_in(area, words, y == 0 ? palette::muted : palette::cream, face);
}

}  // namespace

const lab::Example* draw_sim_findings(EditorContext& context,
                                      const std::vector<lab::Finding>& findings) {
    constexpr float badge_width = 20;
    const lab::Example* asked = nullptr;
    int number = 0;
    for (const lab::Finding& finding : findings) {
        ++number;
        std::vector<Button> buttons;
        float room = 8;
        for (const lab::Example& example : finding.examples) {
            buttons.push_back({finding.examples.size() == 1 ? "Watch" : capitalised(example.label),
                               "play", fmt::format("Steps through game {}", example.game)});
            room += buttons.back().width() + 4;
        }
        const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
        const auto [icon, colour] = badge_of(finding.kind);
        ImGui::Dummy({badge_width, row_height});
        if (ImGui::IsItemVisible()) context.widgets.icon(icon, item_area().centre(), 15, colour);
        ImGui::SameLine(0, 6);
        ImGui::BeginGroup();
        ImGui::Dummy({0, 2});
        ImGui::PushTextWrapPos(right - room);
        text(finding.text);
        ImGui::PopTextWrapPos();
        ImGui::EndGroup();
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            i == 0 ? ImGui::SameLine(right - room + 10) : ImGui::SameLine(0, 4);
            if (context.widgets.press(buttons[i], fmt::format("finding {}.{}", number, i + 1)))
                asked = &finding.examples[i];
        }
        ImGui::Dummy({0, 1});
    }
    return asked;
}

std::string short_title(const lab::FigureTable& table) {
    return table.title.substr(0, table.title.find_first_of(",:"));
}

void draw_figures(const lab::FigureTable& table) {
    const std::size_t columns = table.rows.front().size();
    std::vector<float> widths(columns);
    for (const auto& cells : table.rows) {
        const Face face = &cells == &table.rows.front() ? Face::caption : Face::body;
        for (std::size_t x = 0; x < columns; ++x)
            widths[x] = std::max(widths[x], std::min(width_of(cells[x], face), 300.0F) + 6);
    }
    for (const auto& [cell, shade] : table.shades)
        widths[cell.second] = std::max(widths[cell.second], 120.0F);
    ImGui::PushStyleColor(ImGuiCol_TableRowBgAlt, im(palette::raised.faded(0.4F)));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, im(palette::panel));
    if (ImGui::BeginTable(table.title.c_str(), static_cast<int>(columns),
                          ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollX |
                              ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX |
                              ImGuiTableFlags_NoSavedSettings)) {
        ImGui::TableSetupScrollFreeze(0, 1);
        for (const float width : widths)
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, width);
        for (std::size_t y = 0; y < table.rows.size(); ++y) {
            for (std::size_t x = 0; x < columns; ++x) {
                ImGui::TableNextColumn();
                draw_figure(table, y, x);
            }
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleColor(2);
}

}  // namespace sortie::editor
