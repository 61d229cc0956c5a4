
#include "base/translation.hpp"
#include "rulesets/grid/format/terms.hpp"
#include "rulesets/grid/view/panels.hpp"
#include "rulesets/grid/view/sprite.hpp"
#include "view/battle/names.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

constexpr float row_gap = 4;
constexpr float row_text_left = 63;
constexpr std::size_t chips_in_a_row = 4;
constexpr float chip_height = 30;

/// How a step is listed. Every step is, so a long list gets shorter rows.
enum class RowStyle : std::uint8_t { full, brief, chip };

struct ThreatResult {
    std::string text;
    Colour colour;
    bool is_harmful = false;
};

struct ThreatRow {
    const Threat* threat;
    ThreatResult result;
    RowStyle style = RowStyle::full;
    Rect area = {};
};

ThreatResult result_of(const GridPanels& panels, const Threat& threat) {
    const Scenario& scenario = panels.scenario;
    const bool is_attack = threat.source == Threat::Source::enemy;
    if (threat.misfire == Refusal::off_board) return {tr("Aims off the board"), palette::friendly};
    if (threat.misfire == Refusal::frozen) return {tr("Frozen solid"), palette::friendly};
    if (threat.misfire == Refusal::smoke) return {tr("Cannot fire from smoke"), palette::friendly};
    if (threat.misfire == Refusal::water) return {tr("Cannot fire from water"), palette::friendly};
    if (threat.misfire) return {tr("Cannot attack"), palette::friendly};
    if (!panels.knows_results)
        return {is_attack ? scenario.ability(threat.enemy.intent.ability).title() : tr("Announced"),
                palette::muted};
    if (threat.prospect == Threat::Prospect::forestalled)
        return {tr("Never gets to fire"), palette::friendly};
    const std::string text = forecasts_text(scenario, threat.forecasts);
    const bool is_bad = std::any_of(
        threat.forecasts.begin(), threat.forecasts.end(), [&](const PieceForecast& forecast) {
            const Piece* victim = panels.scene.find(forecast.id);
            if (victim == nullptr) return is_attack;  // It has yet to be summoned.
            const bool is_ours = victim->side == Side::squad || victim->cargo || victim->kept;
            return is_ours && (is_attack || forecast.hp_lost > 0 || forecast.is_removed());
        });
    if (threat.prospect == Threat::Prospect::after_defeat)
        return {text.empty() ? tr("If the battle goes on: hits nothing")
                             : tr("If the battle goes on: {results}", {{"results", text}}),
                is_bad ? palette::warning : palette::cream, is_bad};
    if (text.empty()) return {tr("Hits nothing"), palette::friendly};
    return {text, is_bad ? palette::warning : palette::friendly, is_bad};
}

/// Of a step that is not an enemy's attack.
std::pair<std::string, std::string_view> title_and_icon(const Threat& threat) {
    if (threat.source == Threat::Source::fire) {
        const auto only_burns = [](const PieceForecast& each) {
            return each.causes == std::vector{Cause::fire} || each.guarded;
        };
        if (std::all_of(threat.forecasts.begin(), threat.forecasts.end(), only_burns))
            // TRANSLATORS: Heads the burning that comes before the enemy's attacks.
            return {tr("First, fire"), "fire"};
        // TRANSLATORS: Heads what happens before the enemy's attacks.
        return {tr("First"), "hourglass"};
    }
    if (threat.source == Threat::Source::afterwards) return {tr("Afterwards"), "end-turn"};
    return {capitalised(term_for(threat.hazard)), keyword(threat.hazard)};
}

float text_top(RowStyle style) { return style == RowStyle::full ? 24 : 6; }

/// Gives the first `worded` rows this style, and makes chips of the rest. False if they do not fit.
bool lay_out(Canvas& canvas, std::vector<ThreatRow>& rows, const Rect& room, RowStyle style,
             std::size_t worded) {
    float top = room.y;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        ThreatRow& row = rows[i];
        row.style = i < worded ? style : RowStyle::chip;
        if (i < worded) {
            // A row grows to say all that its attack would do.
            const float text = height_of(canvas, row.result.text, type::caption,
                                         room.width - row_text_left - 6, 40);
            row.area = {room.x, top, room.width, std::max(text_top(style) + text + 4, chip_height)};
        } else {
            const std::size_t place = (i - worded) % chips_in_a_row;
            const float y = place == 0 ? top : rows[i - 1].area.y;
            row.area =
                Frame::column({room.x, y, room.width, chip_height}, place, chips_in_a_row, row_gap);
        }
        top = row.area.bottom() + row_gap;
    }
    return top <= room.bottom() + row_gap;
}

std::vector<ThreatRow> rows_in(Canvas& canvas, const GridPanels& panels, const Rect& room) {
    std::vector<ThreatRow> rows;
    rows.reserve(panels.threats.size());
    for (const Threat& threat : panels.threats)
        rows.push_back({&threat, result_of(panels, threat)});
    if (lay_out(canvas, rows, room, RowStyle::full, rows.size())) return rows;
    const auto most = static_cast<std::size_t>(room.height / chip_height);
    std::size_t worded = std::min(rows.size(), most);
    while (!lay_out(canvas, rows, room, RowStyle::brief, worded) && worded > 0) --worded;
    return rows;
}

bool is_pointed_at(const GridPanels& panels, const Threat& threat) {
    if (!panels.pointed_cell) return false;
    return threat.source == Threat::Source::enemy ? threat.enemy.body().covers(*panels.pointed_cell)
                                                  : threat.cells.contains(*panels.pointed_cell);
}

void draw_row(Canvas& canvas, const GridPanels& panels, const ThreatRow& row) {
    const Scenario& scenario = panels.scenario;
    const Threat& threat = *row.threat;
    const Rect& area = row.area;
    const bool is_attack = threat.source == Threat::Source::enemy;
    const bool is_full = row.style == RowStyle::full;
    const bool is_chip = row.style == RowStyle::chip;
    const float middle = (is_full ? 28 + line_height(type::caption) : chip_height) / 2;
    const Colour resting = is_chip ? row.result.colour.faded(0.7F) : palette::rule.faded(0.6F);
    panel(canvas, area, is_pointed_at(panels, threat) ? palette::hostile : resting);
    const Vec2 picture = area.at(is_chip ? 37 : 43, middle - 1);
    if (is_attack) {
        const float size = is_full ? 38 : 30;
        canvas.image(art_of(scenario, threat.enemy), Rect::around(picture, size, size));
    } else {
        icon(canvas, title_and_icon(threat).second, picture, is_full ? 26 : 20, palette::dust);
    }
    if (threat.order > 0) badge(canvas, threat.order, area.at(14, middle), 9, palette::hostile);
    if (is_chip) return;
    paragraph(canvas, row.result.text,
              {area.x + row_text_left, area.y + text_top(row.style), area.width - row_text_left - 6,
               area.height - text_top(row.style) - 3},
              {type::caption, row.result.colour});
    if (!is_full) return;
    if (is_attack)
        icon(canvas, icon_of(scenario.content, scenario.ability(threat.enemy.intent.ability)),
             area.at(area.width - 17, 15), 17, palette::muted);
    label(canvas,
          is_attack ? display_name(scenario, threat.enemy.id) : title_and_icon(threat).first,
          area.at(row_text_left, 15),
          {type::tag, palette::cream, Align::left, area.width - row_text_left - 30});
}

/// A selected piece's attacks stay in view, if that leaves room to say anything.
float room_on_the_left(const GridPanels& panels) {
    const Rect area = panels.layout.left();
    const SquadPanel squad(area, panels.scenario, panels.scene, panels.orders);
    if (squad.abilities.empty()) return area.height;
    const float free = area.bottom() - squad.abilities.back().area.bottom() - row_gap;
    return free >= area.height * 0.3F ? free : area.height;
}

/// Under the list if there is room. It never takes any from the list, and covers the squad's
/// sidebar instead, unless the pointer is there.
void draw_inspector(Canvas& canvas, const GridPanels& panels, const std::vector<ThreatRow>& rows,
                    float list_bottom) {
    InspectorCard card = about_cell(panels.scenario, panels.scene, *panels.pointed_cell);
    for (const ThreatRow& row : rows) {
        if (row.style != RowStyle::chip || !is_pointed_at(panels, *row.threat)) continue;
        card.paragraphs.insert(card.paragraphs.begin(),
                               {tr("Attack {number}: {results}.",
                                   {{"number", row.threat->order}, {"results", row.result.text}}),
                                row.result.colour});
    }
    Rect area = panels.layout.right();
    const float wanted = inspector_height(canvas, area.width, card);
    float height = std::min(wanted, area.bottom() - list_bottom);
    if (height < std::min(wanted, area.height * 0.33F)) {
        area = panels.layout.left();
        if (area.contains(panels.pointer)) return;
        height = std::min(wanted, room_on_the_left(panels));
        canvas.mark(platform::Mark::Kind::layer);
    }
    const Rect box{area.x, area.bottom() - height, area.width, height};
    panel(canvas, box);
    draw_inspector_card(canvas, box, card);
}

void draw_no_threats(Canvas& canvas, const GridPanels& panels, Vec2 at, float width) {
    label(
        canvas,
        panels.scene.outcome == Outcome::ongoing ? tr("None announced") : tr("The battle is over"),
        at, {type::body, palette::muted, Align::left, width});
}

std::vector<ThreatRow> draw_rows(Canvas& canvas, const GridPanels& panels, const Rect& area) {
    const Rect room{area.x, area.y + caption_height, area.width, area.height - caption_height};
    std::vector<ThreatRow> rows = rows_in(canvas, panels, room);
    draw_caption(canvas, area, tr("ENEMY ATTACKS"), tr("in order"));
    if (rows.empty()) draw_no_threats(canvas, panels, room.at(4, 12), room.width - 8);
    for (const ThreatRow& row : rows) draw_row(canvas, panels, row);
    return rows;
}

float end_of(const std::vector<ThreatRow>& rows, const Rect& area) {
    return rows.empty() ? area.y + caption_height + chip_height
                        : rows.back().area.bottom() + row_gap;
}

}  // namespace

float draw_threat_list(Canvas& canvas, const GridPanels& panels, const Rect& area) {
    return end_of(draw_rows(canvas, panels, area), area);
}

void draw_threat_strip(Canvas& canvas, const GridPanels& panels, const Rect& area) {
    if (panels.threats.empty())
        return draw_no_threats(canvas, panels, area.at(4, area.height / 2), area.width - 4);
    constexpr float least_pitch = 20;
    const std::size_t count =
        std::min(panels.threats.size(), static_cast<std::size_t>(area.width / least_pitch));
    const float pitch = std::min(46.0F, area.width / static_cast<float>(count));
    for (std::size_t i = 0; i < count; ++i) {
        const Threat& threat = panels.threats[i];
        const Vec2 centre = area.at(pitch * (static_cast<float>(i) + 0.5F), area.height / 2);
        const float size = std::min(pitch + 6, 38.0F);
        const float aside = (pitch - least_pitch) / 2;
        if (threat.source == Threat::Source::enemy) {
            canvas.image(art_of(panels.scenario, threat.enemy), Rect::around(centre, size, size));
        } else {
            icon(canvas, title_and_icon(threat).second, centre, size * 0.6F, palette::dust);
        }
        if (threat.order > 0)
            badge(canvas, threat.order, centre - Vec2{aside, 10}, 8, palette::hostile);
        if (!result_of(panels, threat).is_harmful) continue;
        const Vec2 mark = centre + Vec2{aside * 0.8F, 11};
        fill(canvas, platform::circle(mark, 9), palette::ink);
        icon(canvas, "warning", mark, 14, palette::warning);
    }
}

std::vector<std::pair<Rect, PieceId>> draw_enemy_panel(Canvas& canvas, const GridPanels& panels) {
    const Rect area = panels.layout.right();
    const std::vector<ThreatRow> rows = draw_rows(canvas, panels, area);
    std::vector<std::pair<Rect, PieceId>> enemies;
    for (const ThreatRow& row : rows) {
        if (row.threat->source == Threat::Source::enemy)
            enemies.emplace_back(row.area, row.threat->enemy.id);
    }
    if (panels.pointed_cell) draw_inspector(canvas, panels, rows, end_of(rows, area));
    return enemies;
}

}  // namespace sortie::grid
