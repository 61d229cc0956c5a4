#include "view/battle/rule_art.hpp"

#include "base/translation.hpp"
#include "view/battle/hud.hpp"

namespace sortie {

using namespace ui;

std::string_view icon_of(const Modifier& modifier) {
    if (modifier.to.whom == Whom::allies) return "banner";
    const bool raises =
        modifier.add.fixed > 0 || modifier.add.millionths > 0 || modifier.times.fixed > 1;
    if (modifier.stat == Stat::damage_taken) return raises ? "broken-shield" : "armour";
    if (modifier.stat == Stat::move) return raises ? "dash" : "anchor";
    constexpr auto by_stat = keyword_list("sword", "", "armour", "", "crosshair", "heart", "heart",
                                          "stun", "anchor", "throw", "bolt");
    static_assert(by_stat.size() == keywords<Stat>.size());
    return by_stat[static_cast<std::size_t>(modifier.stat)];
}

std::string_view icon_of_harm(On on) {
    if (is_of_the_turn(on)) return "poison";
    if (on == On::damaged || on == On::attacked) return "thorns";
    if (on == On::attack || on == On::hit) return "sword";
    return on == On::expire ? "hourglass" : "blast";
}

Colour colour_of_icon(std::string_view icon) {
    if (icon == "poison" || icon == "heart" || icon == "repair") return palette::good;
    if (icon == "fire" || icon == "blast") return palette::flame;
    const bool is_cold =
        icon == "armour" || icon == "shield" || icon == "anchor" || icon == "frozen";
    return is_cold ? palette::ice : palette::amber;
}

Rect draw_badges(Canvas& canvas, std::vector<RuleBadge> badges, Vec2 centre, float opacity) {
    constexpr std::size_t most = 4;
    constexpr float height = 17;
    const auto width_of = [](const RuleBadge& badge) {
        return height + 7 * static_cast<float>(badge.count.size());
    };
    if (badges.size() > most) {
        badges[most - 1] = {"plus", palette::muted, std::to_string(badges.size() - most + 1)};
        badges.resize(most);
    }
    float width = 0;
    for (const RuleBadge& each : badges) width += width_of(each) + 1;
    float left = centre.x - width / 2;
    for (const RuleBadge& each : badges) {
        const Rect area{left, centre.y - height / 2, width_of(each), height};
        fill(canvas, platform::rounded(area, height / 2), palette::ink.faded(0.92F * opacity));
        icon(canvas, each.picture, area.at(height / 2, height / 2), 13, each.colour.faded(opacity));
        if (!each.count.empty())
            label(canvas, each.count, area.at(height - 3, height / 2),
                  {type::caption, palette::white.faded(opacity)});
        left += area.width + 1;
    }
    return Rect::around(centre, width, badges.empty() ? 0 : height);
}

void draw_speech(Canvas& canvas, const std::string& line, std::optional<Vec2> head,
                 const Rect& stage) {
    constexpr float margin = 12;
    const float width =
        std::min({canvas.text_width(line, type::strong) + 4, 340.0F, stage.width - 4 * margin});
    const float height = height_of(canvas, line, type::strong, width);
    const Vec2 tip = head.value_or(Vec2{stage.centre().x, stage.y});
    const Rect text{
        std::min(std::max(tip.x - width / 2, stage.x + margin), stage.right() - margin - width),
        std::max(tip.y - height - 2 * margin, stage.y + margin), width, height};
    const Rect bubble = text.inset(-margin + 2);
    if (head && tip.y > bubble.bottom())
        fill(canvas, {tip, {tip.x - 8, bubble.bottom() - 1}, {tip.x + 8, bubble.bottom() - 1}},
             palette::amber);
    panel(canvas, bubble, palette::amber);
    paragraph(canvas, line, text, {type::strong, palette::cream});
}

float begin_change(Vec2 at, Change change, int hp_gained, Effects& effects) {
    if (change == Change::cooldown) return 0;
    if (hp_gained > 0) effects.float_text(at, "+" + std::to_string(hp_gained), palette::good);
    if (hp_gained < 0) effects.float_text(at, loss_text(-hp_gained), palette::white);
    // TRANSLATORS: Floats over a piece that may act again.
    if (change == Change::refresh) effects.float_text(at, tr("Again"), palette::good);
    const bool transforms = change == Change::become;
    effects.burst(at, palette::amber, transforms ? 1.1F : 0.4F);
    if (transforms) effects.shake(6);
    return transforms ? 0.5F : 0.2F;
}

}  // namespace sortie
