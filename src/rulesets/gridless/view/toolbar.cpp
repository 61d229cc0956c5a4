#include "rulesets/gridless/view/toolbar.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "rulesets/gridless/view/rule_art.hpp"
#include "view/battle/names.hpp"

namespace sortie::gridless {
namespace {

using namespace ui;

constexpr float gap = 6;

Rect toolbar_area(const BattleLayout& layout) {
    const Rect stage = layout.wide_stage();
    if (layout.is_upright())
        return {layout.hint().x, stage.bottom() - touch_size - 4, layout.hint().width, touch_size};
    if (layout.is_sideways()) return {stage.x + 4, layout.undo().y, stage.width - 8, touch_size};
    return {stage.x, stage.bottom() - 40, stage.width, 36};
}

}  // namespace

Rect Toolbar::room_above(const BattleLayout& layout) {
    Rect stage = layout.wide_stage();
    stage.height = toolbar_area(layout).y - stage.y + (layout.is_compact() ? -2.0F : 10.0F);
    return stage;
}

Toolbar::Toolbar(const BattleLayout& layout, const Scenario& scenario, const GridlessOrders& orders,
                 const Prompts& prompts)
    : is_compact_(layout.is_compact()) {
    const Rect area = toolbar_area(layout);
    float right = area.right();
    const auto add_at_right = [&](Item item, float width) {
        item.button.area = {right - width, area.y, width, area.height};
        item.button.primary = item.zoom == 0 && item.tool == orders.tool();
        right -= width + gap;
        items_.push_back(std::move(item));
    };
    if (is_compact_) {
        add_at_right({"Waypoint", {{}, "", "waypoint"}, Tool::waypoint}, touch_size);
        add_attacks({area.x, area.y, right + gap - area.x, area.height}, scenario, orders, prompts);
        return;
    }
    // With a mouse the wheel zooms, and the keys are not worth their room.
    const auto zoom_cap = [&](Command command) {
        return prompts.has_mouse() ? Prompt{} : prompts.cap(command);
    };
    const float zoom_width = prompts.has_mouse() ? 40 : grown(84);
    add_at_right({"Zoom in", {{}, "", "zoom-in", zoom_cap(Command::zoom_in)}, Tool::move, 0, 1},
                 zoom_width);
    add_at_right({"Zoom out", {{}, "", "zoom-out", zoom_cap(Command::zoom_out)}, Tool::move, 0, -1},
                 zoom_width);
    add_at_right({"Ruler", {{}, tr("Ruler"), "ruler", prompts.cap(Command::ruler)}, Tool::ruler},
                 grown(124));
    add_at_right({"Waypoint",
                  {{}, tr("Waypoint"), "waypoint", prompts.cap(Command::waypoint)},
                  Tool::waypoint},
                 grown(154));

    add_attacks({area.x, area.y, right - area.x, area.height}, scenario, orders, prompts);
}

void Toolbar::add_attacks(const Rect& area, const Scenario& scenario, const GridlessOrders& orders,
                          const Prompts& prompts) {
    const Piece* piece = orders.selected();
    if (piece == nullptr) return;
    const std::vector<Weapon> weapons = weapons_of(scenario.unit(piece->unit));
    const float pitch = std::min(grown(190), area.width / static_cast<float>(weapons.size()));
    const bool is_roomy = pitch >= grown(150);
    for (std::size_t i = 0; i < weapons.size(); ++i) {
        const Weapon weapon = weapons[i];
        const Ability* ability = weapon ? &scenario.ability(*weapon) : nullptr;
        const int price = ability != nullptr ? ability->ap : 1;
        const std::string name =
            ability != nullptr ? abridged(capitalised(ability->title())) : tr("Shoot");
        const std::string_view picture =
            ability != nullptr ? icon_of(scenario.content, *ability) : "crosshair";
        const int wait = weapon ? turns_to_wait(scenario, *piece, *weapon) : 0;
        // TRANSLATORS: On an attack's button: it is ready in so many rounds. Keep it very short.
        const std::string ready = tr("in {rounds}", {{"rounds", wait}});
        const std::string note = wait > 0 ? ready : tr("{amount} AP", {{"amount", price}});
        Button button{{area.x + pitch * static_cast<float>(i), area.y, pitch - gap, area.height},
                      is_roomy && !is_compact_ ? fmt::format("{} · {}", name, note) : name,
                      is_roomy || is_compact_ ? picture : "",
                      pitch >= grown(110) ? prompts.digit_cap(i) : Prompt{},
                      piece->ap >= price && wait == 0 &&
                          !objection(scenario, orders.state(), *piece, weapon) &&
                          !(ability != nullptr && ability->announced && piece->has_intent())};
        button.primary = orders.tool() == Tool::aim && orders.weapon_index() == i;
        items_.push_back({fmt::format("Attack {}", i + 1), button, Tool::aim, i, 0, note});
    }
}

const Toolbar::Item* Toolbar::item_at(Vec2 point) const {
    for (const Item& item : items_) {
        if (item.button.area.contains(point)) return &item;
    }
    return nullptr;
}

void Toolbar::draw(Canvas& canvas, Vec2 pointer) const {
    for (const Item& item : items_) {
        if (is_compact_ && item.tool == Tool::aim) {
            draw_attack_button(canvas, item.button, item.note);
        } else {
            draw_bar_button(canvas, item.button, pointer);
        }
    }
}

}  // namespace sortie::gridless
