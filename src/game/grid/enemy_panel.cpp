#include <fmt/core.h>

#include "formats/grid/notation.hpp"
#include "formats/grid/sentences.hpp"
#include "game/battle/names.hpp"
#include "game/grid/figure.hpp"
#include "game/grid/panels.hpp"
#include "rules/grid/turn.hpp"

namespace sortie::game {
namespace {

using namespace grid;
using namespace ui;

constexpr float row_height = 50;
constexpr float row_gap = 6;
constexpr float row_text_left = 72;
constexpr float row_text_width = BattleLayout::sidebar_width - row_text_left - 6;

Hint result_of(const Scenario& scenario, const Threat& threat, bool knows_results) {
    if (threat.aims_off_board) return {"Aims off the board", palette::friendly};
    if (!knows_results)
        return {scenario.ability(threat.enemy.intent.ability).title(), palette::muted};
    if (!threat.target) return {"Never gets to fire", palette::friendly};
    if (threat.fates.empty()) return {"Hits nothing", palette::friendly};
    const bool hurts_ours =
        std::any_of(threat.fates.begin(), threat.fates.end(), [&](const Fate& fate) {
            const Placement& victim = scenario.placement(fate.id);
            return victim.side == Side::squad || scenario.unit(victim.unit).cargo;
        });
    return {fates_text(scenario, threat.fates), hurts_ours ? palette::warning : palette::friendly};
}

/// A row grows to say all that its attack would do.
float height_of(Canvas& canvas, const Hint& result) {
    const auto lines =
        static_cast<float>(wrap(canvas, result.text, type::caption, row_text_width, 3).size());
    return row_height + line_height(type::caption) * (lines - 1);
}

void draw_threat(Canvas& canvas, const GridPanels& panels, const Threat& threat, const Hint& result,
                 const Rect& row) {
    const Scenario& scenario = panels.scenario;
    panel(canvas, row,
          panels.pointed_cell == threat.enemy.at ? palette::hostile : palette::rule.faded(0.6F));
    canvas.image(art_of(scenario, threat.enemy), {row.x + 26, row.y + 3, 42, 42});
    badge(canvas, threat.enemy.order, row.at(17, row_height / 2), 9, palette::hostile);
    label(canvas, display_name(scenario, threat.enemy.id), row.at(row_text_left, 16),
          {type::tag, palette::cream, Align::left, row.width - 106});
    icon(canvas, keyword(scenario.ability(threat.enemy.intent.ability).kind),
         row.at(row.width - 19, 16), 17, palette::muted);
    paragraph(canvas, result.text,
              {row.x + row_text_left, row.y + 25, row_text_width, row.height - 26},
              {type::caption, result.colour});
}

struct Subject {
    std::string art;
    std::string title;
    std::string facts;
    std::vector<Hint> paragraphs;
};

Subject about_piece(const Scenario& scenario, const Piece& piece) {
    const Unit& unit = scenario.unit(piece.unit);
    Subject subject{
        art_of(scenario, piece),
        display_name(scenario, piece.id),
        fmt::format("On {}{}", formats::place_text(piece.at),
                    piece.hp < piece.max_hp ? fmt::format(", with {} HP left", piece.hp) : ""),
        {}};
    subject.paragraphs.push_back({as_sentence(formats::summary(unit))});
    for (const AbilityId id : unit.abilities) {
        const Ability& ability = scenario.ability(id);
        subject.paragraphs.push_back(
            {as_sentence(ability.title() + ": " + formats::summary(ability))});
    }
    subject.paragraphs.push_back({unit.description, palette::muted});
    return subject;
}

std::optional<Subject> about_cell(const Scenario& scenario, const State& scene, Cell cell) {
    if (const Piece* piece = scene.piece_at(cell)) return about_piece(scenario, *piece);
    const std::string where = "On " + formats::place_text(cell);
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        const Piece arrival = place(scenario, scenario.reinforcement_id(i));
        if (arrival.at != cell || !is_due(scenario, scene, i)) continue;
        return Subject{art_of(scenario, arrival),
                       "Reinforcement",
                       where,
                       {{display_name(scenario, arrival.id) + " arrives here after this turn."},
                        {"A piece that stands here holds it back for a turn, and loses 1 HP.",
                         palette::muted}}};
    }
    switch (scene.board.terrain(cell)) {
        case Terrain::rock:
            return Subject{
                "tiles/rock-1",
                "Rock",
                where,
                {{"Stops walkers and projectiles. A piece that is pushed into it loses 1 HP."}}};
        case Terrain::chasm:
            return Subject{"icons/fall",
                           "Chasm",
                           where,
                           {{"A piece that is pushed in is gone at once, unless it flies."}}};
        default: return std::nullopt;
    }
}

/// At the bottom of the sidebar, as tall as its words need.
Rect inspector_area(Canvas& canvas, const Rect& sidebar, const Subject& subject) {
    float height = 72;
    for (const Hint& each : subject.paragraphs) {
        const auto lines = wrap(canvas, each.text, type::caption, sidebar.width - 26, 20);
        height += 5 + line_height(type::caption) * static_cast<float>(lines.size());
    }
    height = std::min(height, sidebar.height / 2);
    return {sidebar.x, sidebar.bottom() - height, sidebar.width, height};
}

void draw_inspector(Canvas& canvas, const Rect& area, const Subject& subject) {
    panel(canvas, area);
    canvas.image(subject.art, {area.x + 8, area.y + 6, 52, 52});
    label(canvas, subject.title, area.at(68, 23),
          {type::strong, palette::cream, Align::left, area.width - 78});
    label(canvas, subject.facts, area.at(68, 43),
          {type::caption, palette::muted, Align::left, area.width - 78});
    float top = area.y + 64;
    for (const Hint& each : subject.paragraphs) {
        top += 5 + paragraph(canvas, each.text,
                             {area.x + 13, top, area.width - 26, area.bottom() - 6 - top},
                             {type::caption, each.colour});
    }
}

}  // namespace

void draw_enemy_panel(Canvas& canvas, const GridPanels& panels) {
    const Rect area = panels.layout.right();
    const auto subject = panels.pointed_cell
                             ? about_cell(panels.scenario, panels.scene, *panels.pointed_cell)
                             : std::nullopt;
    const Rect inspector = subject ? inspector_area(canvas, area, *subject) : Rect{};

    Rect row{area.x, area.y + caption_height, area.width, 0};
    if (panels.threats.empty())
        label(canvas, "None announced", row.at(4, 12), {type::body, palette::muted});
    std::size_t shown = 0;
    for (const Threat& threat : panels.threats) {
        const Hint result = result_of(panels.scenario, threat, panels.knows_results);
        row.height = height_of(canvas, result);
        if (row.bottom() + row_gap > area.bottom() - inspector.height) break;
        draw_threat(canvas, panels, threat, result, row);
        row.y = row.bottom() + row_gap;
        ++shown;
    }
    draw_caption(canvas, area, "ENEMY ATTACKS", shown_of(shown, panels.threats.size(), "in order"));
    if (subject) draw_inspector(canvas, inspector, *subject);
}

}  // namespace sortie::game
