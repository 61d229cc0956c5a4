#pragma once

#include <optional>
#include <vector>

#include "rulesets/grid/view/forecast.hpp"
#include "rulesets/grid/view/orders.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/inspector.hpp"
#include "view/prompts.hpp"

namespace sortie::grid {

/// The left sidebar: a card for each squad piece, and under them the selected one's abilities.
/// In an area that is only a strip, they stand side by side.
struct SquadPanel {
    struct Slot {
        ui::Rect area;
        std::size_t index = 0;  ///< Of the piece's id, or of the ability among its unit's.
    };

    std::vector<Slot> cards;
    std::vector<Slot> abilities;
    std::size_t squad_size = 0;
    bool is_strip = false;

    SquadPanel(const ui::Rect& area, const Scenario& scenario, const State& scene,
               const GridOrders& orders);

    static std::optional<std::size_t> index_at(const std::vector<Slot>& slots, ui::Vec2 point);
};

/// What the two sidebars show in one frame.
struct GridPanels {
    const BattleLayout& layout;
    Prompts prompts;
    const Scenario& scenario;
    const State& scene;
    const GridOrders& orders;
    const std::vector<Threat>& threats;
    const std::vector<PieceForecast>& forecasts;
    std::optional<Cell> pointed_cell;  ///< Or that of the piece whose card is pointed at.
    ui::Vec2 pointer;
    bool knows_results = false;  ///< False while events play, when `threats` are only aimed.
    float clock = 0;
};

InspectorCard about_cell(const Scenario& scenario, const State& scene, Cell cell);

// Those that return a number return where they end.
float draw_squad_panel(ui::Canvas& canvas, const GridPanels& panels, const ui::Rect& area);
/// With the named counters, as many as fit the area.
float draw_bonuses(ui::Canvas& canvas, const GridPanels& panels, const ui::Rect& area);
/// Every announced step in order, in words.
float draw_threat_list(ui::Canvas& canvas, const GridPanels& panels, const ui::Rect& area);
/// The same as a row of pictures, with a mark on each that would do harm.
void draw_threat_strip(ui::Canvas& canvas, const GridPanels& panels, const ui::Rect& area);
/// The right sidebar: that list, and whatever the pointer is on. Returns each enemy's row.
std::vector<std::pair<ui::Rect, PieceId>> draw_enemy_panel(ui::Canvas& canvas,
                                                           const GridPanels& panels);

}  // namespace sortie::grid
