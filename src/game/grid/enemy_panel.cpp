#include <fmt/core.h>

#include "game/battle/names.hpp"
#include "game/grid/figure.hpp"
#include "game/grid/panels.hpp"
#include "game/grid/subject.hpp"

namespace sortie::game {
namespace {

using namespace grid;
using namespace ui;

constexpr float row_gap = 4;
constexpr float row_text_left = 72;

float row_height() { return 28 + line_height(type::caption); }

Hint result_of(const GridPanels& panels, const Threat& threat) {
    const Scenario& scenario = panels.scenario;
    const bool is_attack = threat.source == Threat::Source::enemy;
    if (threat.misfire == Refusal::off_board) return {"Aims off the board", palette::friendly};
    if (threat.misfire == Refusal::frozen) return {"Frozen solid", palette::friendly};
    if (threat.misfire)
        return {fmt::format("Cannot fire from {}", keyword(*threat.misfire)), palette::friendly};
    if (!panels.knows_results)
        return {is_attack ? scenario.ability(threat.enemy.intent.ability).title() : "Announced",
                palette::muted};
    if (is_attack && !threat.target) return {"Never gets to fire", palette::friendly};
    const std::string text = fates_text(scenario, threat.fates);
    if (text.empty()) return {"Hits nothing", palette::friendly};
    const bool is_bad =
        std::any_of(threat.fates.begin(), threat.fates.end(), [&](const Fate& fate) {
            const Piece* victim = panels.scene.find(fate.id);
            if (victim == nullptr) return is_attack;  // It has yet to be summoned.
            const bool is_ours = victim->side == Side::squad || victim->cargo || victim->kept;
            return is_ours && (is_attack || fate.hp_lost > 0 || fate.is_removed());
        });
    return {text, is_bad ? palette::warning : palette::friendly};
}

/// Of a step that is not an enemy's attack.
std::pair<std::string, std::string_view> title_and_icon(const Threat& threat) {
    if (threat.source == Threat::Source::fire) return {"First, fire", "fire"};
    if (threat.source == Threat::Source::afterwards) return {"Afterwards", "end-turn"};
    return {capitalised(std::string(keyword(threat.hazard))), keyword(threat.hazard)};
}

/// A row grows to say all that its attack would do.
float row_height_for(Canvas& canvas, const Hint& result, float width) {
    return 28 + height_of(canvas, result.text, type::caption, width - row_text_left - 6, 12);
}

void draw_threat(Canvas& canvas, const GridPanels& panels, const Threat& threat, const Hint& result,
                 const Rect& row) {
    const Scenario& scenario = panels.scenario;
    const bool is_attack = threat.source == Threat::Source::enemy;
    const bool is_pointed_at =
        panels.pointed_cell && (is_attack ? panels.pointed_cell == threat.enemy.at
                                          : threat.cells.contains(*panels.pointed_cell));
    panel(canvas, row, is_pointed_at ? palette::hostile : palette::rule.faded(0.6F));
    if (is_attack) {
        canvas.image(art_of(scenario, threat.enemy), {row.x + 26, row.y + 1, 42, 42});
        icon(canvas, icon_of(scenario.ability(threat.enemy.intent.ability)),
             row.at(row.width - 19, 15), 17, palette::muted);
    } else {
        icon(canvas, title_and_icon(threat).second, row.at(47, row_height() / 2), 26,
             palette::dust);
    }
    if (threat.order > 0)
        badge(canvas, threat.order, row.at(17, row_height() / 2), 9, palette::hostile);
    label(canvas,
          is_attack ? display_name(scenario, threat.enemy.id) : title_and_icon(threat).first,
          row.at(row_text_left, 15), {type::tag, palette::cream, Align::left, row.width - 106});
    paragraph(canvas, result.text,
              {row.x + row_text_left, row.y + 24, row.width - row_text_left - 6, row.height - 27},
              {type::caption, result.colour});
}

}  // namespace

std::vector<std::pair<Rect, PieceId>> draw_enemy_panel(Canvas& canvas, const GridPanels& panels) {
    const Rect area = panels.layout.right();
    const auto subject =
        panels.pointed_cell
            ? std::optional(about_cell(panels.scenario, panels.scene, *panels.pointed_cell))
            : std::nullopt;
    const float wanted =
        subject ? std::min(inspector_height(canvas, area.width, *subject), area.height * 0.6F) : 0;
    // The inspector gives way while the pointer is on the list, or it would hide the row it is
    // about.
    const float list_bottom = area.bottom() - (area.contains(panels.pointer) ? 0 : wanted);

    std::vector<std::pair<Rect, PieceId>> rows;
    Rect row{area.x, area.y + caption_height, area.width, 0};
    if (panels.threats.empty())
        label(canvas, "None announced", row.at(4, 12), {type::body, palette::muted});
    std::size_t shown = 0;
    for (const Threat& threat : panels.threats) {
        const Hint result = result_of(panels, threat);
        row.height = row_height_for(canvas, result, row.width);
        if (row.bottom() + row_gap > list_bottom) break;
        draw_threat(canvas, panels, threat, result, row);
        if (threat.source == Threat::Source::enemy) rows.emplace_back(row, threat.enemy.id);
        row.y = row.bottom() + row_gap;
        ++shown;
    }
    draw_caption(canvas, area, "ENEMY ATTACKS", shown_of(shown, panels.threats.size(), "in order"));
    const float height = std::min(wanted, area.bottom() - row.y);
    if (subject && height >= std::min(wanted, 140.0F)) {
        const Rect inspector{area.x, area.bottom() - height, area.width, height};
        panel(canvas, inspector);
        draw_subject(canvas, inspector, *subject);
    }
    return rows;
}

}  // namespace sortie::game
