#include "game/grid/overlays.hpp"

#include <utility>

#include "core/overloaded.hpp"
#include "game/battle/hud.hpp"
#include "rules/grid/turn.hpp"
#include "ui/tween.hpp"

namespace sortie::game {
namespace {

using namespace grid;
using namespace ui;

constexpr Colour threat_colour = palette::hostile.toward(Colour::hex(0xff2a1a), 0.5F);
constexpr float march_speed = 22;

}  // namespace

float lob_height(Cell from, Cell to) {
    return 46 + 14 * (centre_of(to) - centre_of(from)).length();
}

void GridOverlays::offer(const std::vector<Cell>& cells, bool is_aiming, float opacity) const {
    const Colour colour =
        is_aiming ? palette::flame.toward(palette::amber, 0.35F) : palette::friendly;
    for (const Cell cell : cells) {
        fill(canvas_, view_.diamond(cell, 0.9F), colour.faded(0.6F * opacity));
        stroke_closed(canvas_, view_.diamond(cell, 0.9F), 1.5F,
                      colour.toward(palette::white, 0.55F).faded(opacity));
        if (is_aiming)
            icon(canvas_, "crosshair", view_.to_screen(cell), view_.art(28),
                 palette::cliff.faded(0.75F * opacity));
    }
}

void GridOverlays::outline(Cell cell, Colour colour) const {
    stroke_closed(canvas_, view_.diamond(cell, 0.96F), 5, palette::ink.faded(0.5F * colour.alpha));
    stroke_closed(canvas_, view_.diamond(cell, 0.96F), 2.8F, colour);
}

void GridOverlays::danger(Cell cell, Colour colour) const {
    const Path area = view_.diamond(cell, 0.9F);
    fill(canvas_, area, colour.faded(0.2F));
    hatch(canvas_, area, view_.art(15), view_.art(6),
          colour.faded(0.55F + 0.2F * pulse(clock_, 1.4F)));
    stroke_closed(canvas_, area, 2, colour);
}

void GridOverlays::threatened_cells(const std::vector<Threat>& threats) const {
    CellMap<bool> is_drawn;
    for (const Threat& threat : threats) {
        if (threat.target && !std::exchange(is_drawn[*threat.target], true))
            danger(*threat.target, threat_colour);
    }
}

void GridOverlays::arrival_markers(const State& scene) const {
    for (std::size_t i = 0; i < scenario_.setup.reinforcements.size(); ++i) {
        if (scene.turn == 0 || scene.outcome != Outcome::ongoing || !is_due(scenario_, scene, i))
            continue;
        const Vec2 at = view_.to_screen(scenario_.setup.reinforcements[i].at);
        soft_fill(canvas_, platform::ellipse(at, view_.art(16), view_.art(10)), view_.art(16),
                  palette::cliff.toward(palette::abyss, 0.6F).faded(0.85F));
        Path ring = platform::ellipse(at, view_.art(38), view_.art(26));
        ring.push_back(ring.front());
        dashed(canvas_, ring, 2.5F, view_.art(10), clock_ * 8, threat_colour);
        icon(canvas_, "arrive", at - Vec2{0, view_.art(2 + 4 * pulse(clock_, 1.2F))}, view_.art(28),
             palette::warning);
    }
}

void GridOverlays::preview_ground(const std::vector<Event>& events) const {
    CellMap<bool> is_blasted;
    for (const Event& event : events) {
        if (const auto* move = std::get_if<Moved>(&event)) {
            Path route;
            for (const Cell cell : move->path) route.push_back(view_.to_screen(cell));
            arrow(canvas_, platform::section(route, 0, platform::length_of(route) - view_.art(22)),
                  5, palette::white);
        } else if (const auto* blast = std::get_if<Exploded>(&event)) {
            for (const Dir dir : all_dirs) {
                const Cell cell = step(blast->at, dir);
                if (scenario_.setup.board.contains(cell) &&
                    !std::exchange(is_blasted[cell], true)) {
                    danger(cell, palette::flame.toward(palette::cliff, 0.2F));
                }
            }
        }
    }
}

void GridOverlays::attack_arrow(Cell from, Cell to, AbilityId ability, Colour colour) const {
    const Vec2 raised{0, view_.art(14)};
    const Vec2 start = view_.to_screen(from) - raised;
    const Vec2 end = view_.to_screen(to) - raised;
    const AimKind kind = scenario_.ability(ability).kind;
    const Path line = kind == AimKind::artillery
                          ? platform::arc(start, end, view_.art(lob_height(from, to)))
                          : Path{start, end};
    const float length = platform::length_of(line);
    const bool is_short = length < view_.art(100);
    const Path shown = platform::section(line, view_.art(is_short ? 24 : 38),
                                         length - view_.art(is_short ? 12 : 24));
    arrow(canvas_, shown, is_short ? 5.5F : 4, colour, is_short ? 0 : 9, clock_ * march_speed);
}

void GridOverlays::threat_arrows(const std::vector<Threat>& threats,
                                 std::optional<PieceId> singled_out) const {
    for (const Threat& threat : threats) {
        if (!threat.target) continue;
        const bool is_dimmed = singled_out && singled_out != threat.enemy.id;
        attack_arrow(threat.from, *threat.target, threat.enemy.intent.ability,
                     threat_colour.faded(is_dimmed ? 0.3F : 1));
    }
}

void GridOverlays::threat_numbers(const std::vector<Threat>& threats) const {
    const int numbers_that_fit = 1 + static_cast<int>(view_.art(40) / 18);
    CellMap<int> numbers_on;
    for (const Threat& threat : threats) {
        if (!threat.target || numbers_on[*threat.target] >= numbers_that_fit) continue;
        // From the cell's left corner along its front edge, between two pieces' HP bars.
        const Path corners = view_.diamond(*threat.target, 0.9F);
        const Vec2 along = (corners[2] - corners[3]).unit();
        const auto before = static_cast<float>(numbers_on[*threat.target]++);
        badge(canvas_, threat.enemy.order, corners[3] + Vec2{0, 3} + along * (18 * before), 8,
              threat_colour);
    }
}

void GridOverlays::preview_arrows(const std::vector<Event>& events) const {
    const Vec2 raised{0, view_.art(14)};
    for (const Event& event : events) {
        visit_cases(
            event,
            [&](const Attacked& e) {
                if (e.order == 0) attack_arrow(e.from, e.to, e.aim.ability, palette::amber);
            },
            [&](const Pushed& e) {
                const Vec2 from = view_.to_screen(e.from) - raised;
                const Vec2 to = view_.to_screen(e.to) - raised;
                arrow(canvas_, {lerp(from, to, 0.25F), lerp(from, to, 0.8F)}, 6, palette::white);
            },
            [&](const Bumped& e) {
                const Vec2 from = view_.to_screen(e.at) - raised;
                const Vec2 to = view_.to_screen(step(e.at, e.dir)) - raised;
                arrow(canvas_, {lerp(from, to, 0.1F), lerp(from, to, 0.5F)}, 5, palette::white);
                icon(canvas_, "blast", lerp(from, to, 0.6F), 28, palette::ink);
                icon(canvas_, "blast", lerp(from, to, 0.6F), 21, palette::amber);
            },
            [](const auto&) {});
    }
}

void GridOverlays::status(const std::vector<Figure>& figures,
                          const std::vector<Fate>& fates) const {
    for (const Figure& figure : figures) {
        const Piece& piece = figure.piece;
        const Fate* fate = find_fate(fates, piece.id);
        // A piece that would move has its marks on its ghost.
        if (fate != nullptr && fate->ends_at != piece.at && !figure.is_ghost) continue;
        const float opacity = figure.is_ghost ? 1 : figure.style.tint.alpha;
        const Vec2 ground = view_.to_screen(figure.position);
        const int at_stake = fate != nullptr ? fate->hp_at_stake(piece) : 0;

        const Gauge hp{piece.hp, piece.max_hp, at_stake, figure.colour.faded(opacity),
                       pulse(clock_, 0.7F)};
        const Rect bar = hp_bar(canvas_, hp, ground + Vec2{0, view_.art(26)}, 0.5F, view_.art(64));
        if (piece.has_intent() && (fate == nullptr || !fate->is_removed())) {
            badge(canvas_, piece.order, {bar.right() + 10, bar.centre().y - 2}, 9,
                  threat_colour.faded(opacity));
        }
    }
    for (const Fate& fate : fates) {
        if (fate.hp_lost == 0 && !fate.is_removed()) continue;
        const std::string loss = fate.hp_lost > 0 ? loss_text(fate.hp_lost) : "";
        const std::string_view picture = fate.falls ? "fall" : "skull";
        draw(canvas_, Chip{loss, palette::white, fate.is_removed() ? picture : ""},
             view_.to_screen(fate.ends_at) - Vec2{0, view_.art(34)});
    }
}

}  // namespace sortie::game
