#pragma once

#include <vector>

#include "rulesets/gridless/view/orders.hpp"
#include "view/battle/layout.hpp"
#include "view/prompts.hpp"

namespace sortie::gridless {

/// The row of buttons under an arena: the selected piece's attacks, the tools and the zoom.
/// In a compact window, the zoom and the ruler are among the screen's own buttons.
class Toolbar {
public:
    /// What it leaves of the stage.
    static ui::Rect room_above(const BattleLayout& layout);

    struct Item {
        std::string name;
        ui::Button button;
        Tool tool = Tool::move;
        std::size_t weapon = 0;
        int zoom = 0;           ///< In steps, for a button that does only that.
        std::string note = {};  ///< An attack's price, or its wait.
    };

    Toolbar(const BattleLayout& layout, const Scenario& scenario, const GridlessOrders& orders,
            const Prompts& prompts);

    const std::vector<Item>& items() const { return items_; }
    const Item* item_at(ui::Vec2 point) const;
    void draw(ui::Canvas& canvas, ui::Vec2 pointer) const;

private:
    void add_attacks(const ui::Rect& area, const Scenario& scenario, const GridlessOrders& orders,
                     const Prompts& prompts);

    std::vector<Item> items_;
    bool is_compact_;
};

}  // namespace sortie::gridless
