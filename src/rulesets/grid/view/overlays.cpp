#include "rulesets/grid/view/overlays.hpp"

#include <set>
#include <utility>

#include "base/overloaded.hpp"
#include "rulesets/grid/rules/area.hpp"
#include "rulesets/grid/rules/evaluator.hpp"
#include "rulesets/grid/rules/mission.hpp"
#include "rulesets/grid/rules/turn.hpp"
#include "ui/tween.hpp"
#include "view/battle/hud.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

std::string_view mark_of(const TileChanged& change) {
    if (change.now.fire && !change.was.fire) return "fire";
    if (change.now.smoke && !change.was.smoke) return "smoke";
    if (change.now.kind != change.was.kind && change.now.terrain == change.was.terrain)
        return "warning";
    constexpr auto by_terrain =
        keyword_list("blast", "rockfall", "collapse", "flood", "", "rockfall");
    return by_terrain[static_cast<std::size_t>(change.now.terrain)];
}

/// The line without these lengths at its start and its end.
Path shortened(const Path& line, float at_start, float at_end) {
    return platform::section(line, at_start, platform::length_of(line) - at_end);
}

}  // namespace

std::vector<Path> GridOverlays::border_of(const CellSet& region) const {
    std::vector<Path> sides;
    region.for_each([&](Cell cell) {
        const Path corners = view_.top_of(cell);
        for (std::size_t side = 0; side < all_dirs.size(); ++side) {
            const Cell next = step(cell, all_dirs[side]);
            if (!scenario_.setup.board.contains(next) || !region.contains(next))
                sides.push_back({corners[side], corners[(side + 1) % corners.size()]});
        }
    });
    return sides;
}

void GridOverlays::range(const CellSet& cells, float opacity) const {
    const Colour line = palette::white.faded(opacity);
    const Colour edge = palette::ink.faded(0.55F * line.alpha);
    cells.for_each([&](Cell cell) {
        fill(canvas_, view_.top_of(cell, 0.96F), line.faded(0.15F));
        fill(canvas_, view_.ring(view_.to_screen(cell), 0.1F), edge);
        fill(canvas_, view_.ring(view_.to_screen(cell), 0.075F), line);
    });
    const std::vector<Path> border = border_of(cells);
    for (const Path& side : border) stroke(canvas_, side, scaled(5), edge);
    for (const Path& side : border) {
        stroke(canvas_, side, scaled(2.4F), line);
        fill(canvas_, platform::circle(side.front(), scaled(1.2F)), line);  // Joins it to the last.
    }
}

void GridOverlays::aims(const std::vector<Cell>& cells, float opacity) const {
    for (const Cell cell : cells) {
        fill(canvas_, view_.top_of(cell, 0.9F), palette::aim.faded(0.6F * opacity));
        stroke_closed(canvas_, view_.top_of(cell, 0.9F), 1.5F,
                      palette::aim.toward(palette::white, 0.55F).faded(opacity));
        icon(canvas_, "crosshair", view_.to_screen(cell), view_.art(28),
             palette::cliff.faded(0.75F * opacity));
    }
}

void GridOverlays::reach(const EnemyReach& cells) const {
    cells.moves.for_each([&](Cell cell) {
        fill(canvas_, view_.top_of(cell, 0.96F),
             palette::ink.toward(palette::hostile, 0.3F).faded(0.5F));
    });
    for (const Path& side : border_of(cells.moves))
        stroke(canvas_, side, scaled(2.4F), palette::warning);
    cells.strikes.for_each([&](Cell cell) {
        icon(canvas_, "crosshair", view_.to_screen(cell), view_.art(26),
             cells.moves.contains(cell) ? palette::white.faded(0.8F)
                                        : palette::threat.toward(palette::ink, 0.3F));
    });
}

void GridOverlays::cursor(Cell cell, bool is_over_piece) const {
    const Vec2 tip = view_.to_screen(cell) -
                     Vec2{0, view_.art(is_over_piece ? 46 : 8) + 4 * pulse(clock_, 0.9F)};
    const Path pointer{tip, tip + Vec2{-9, -13}, tip + Vec2{9, -13}};
    stroke_closed(canvas_, pointer, 4, palette::ink);
    fill(canvas_, pointer, palette::white);
}

void GridOverlays::highlight(Cell cell) const {
    draw_attention_rings(canvas_, view_.to_screen(cell),
                         {view_.art(46), view_.art(view_.is_flat() ? 46 : 31)}, clock_);
}

void GridOverlays::outline(Cell cell, Colour colour) const {
    stroke_closed(canvas_, view_.top_of(cell, 0.96F), 5, palette::ink.faded(0.5F * colour.alpha));
    stroke_closed(canvas_, view_.top_of(cell, 0.96F), 2.8F, colour);
}

void GridOverlays::danger(Cell cell, Colour colour) const {
    const Path area = view_.top_of(cell, 0.9F);
    fill(canvas_, area, colour.faded(0.26F));
    hatch(canvas_, area, view_.art(13), view_.art(3.5F),
          colour.faded(0.45F + 0.2F * pulse(clock_, 1.4F)));
    stroke_closed(canvas_, area, 2, colour);
}

void GridOverlays::threatened_cells(const std::vector<Threat>& threats) const {
    CellSet cells;
    for (const Threat& threat : threats) cells |= threat.cells;
    cells.for_each([&](Cell cell) { danger(cell, palette::threat); });
    for (const Threat& threat : threats) {
        if (threat.source != Threat::Source::hazard) continue;
        threat.cells.for_each([&](Cell cell) {
            const Vec2 at = view_.to_screen(cell);
            fill(canvas_, view_.ring(at, 0.28F), palette::ink.faded(0.75F));
            icon(canvas_, keyword(threat.hazard), at, view_.art(30), palette::cream);
        });
    }
}

void GridOverlays::zones(const State& scene) const {
    const Setup& setup = scenario_.setup;
    if (scene.phase == Phase::deploy)
        range(setup.deploy - (scene.board.rock | scene.board.chasm), 1);
    setup.zone.for_each([&](Cell cell) {
        fill(canvas_, view_.top_of(cell, 0.94F), palette::good.faded(0.4F));
        stroke_closed(canvas_, view_.top_of(cell, 0.94F), 4, palette::ink.faded(0.45F));
        stroke_closed(canvas_, view_.top_of(cell, 0.94F), 2.2F, palette::good);
        icon(canvas_, "flag", view_.to_screen(cell), view_.art(34), palette::ink.faded(0.6F));
    });
    for (const Piece& piece : scene.pieces) {
        if (setup.mission != Mission::escort || !piece.cargo) continue;
        const int cells = drive_left(setup, piece.at).value_or(0);
        if (cells == 0) continue;
        const Path road{view_.to_screen(piece.at),
                        view_.to_screen(step(piece.at, setup.heading, cells))};
        arrow(canvas_, shortened(road, view_.art(40), view_.art(26)), 3.5F, palette::good, 7,
              clock_ * 10);
    }
}

void GridOverlays::arrival_markers(const State& scene) const {
    if (scene.outcome != Outcome::ongoing) return;
    (marker_cells(scenario_, scene) - scene.board.rock).for_each([&](Cell cell) {
        const Vec2 at = view_.to_screen(cell);
        soft_fill(canvas_, view_.ring(at, 0.17F), view_.art(16),
                  palette::cliff.toward(palette::abyss, 0.6F).faded(0.85F));
        Path ring = view_.ring(at, 0.46F);
        ring.push_back(ring.front());
        dashed(canvas_, ring, 2.5F, view_.art(10), clock_ * 8, palette::threat);
        icon(canvas_, "arrive", at - Vec2{0, view_.art(2 + 4 * pulse(clock_, 1.2F))}, view_.art(28),
             palette::warning);
    });
}

void GridOverlays::preview_ground(const std::vector<Event>& events) const {
    CellMap<bool> is_blasted;
    for (const Event& event : events) {
        if (const auto* move = std::get_if<Moved>(&event)) {
            Path route;
            for (const Cell cell : move->path) route.push_back(view_.to_screen(cell));
            arrow(canvas_, shortened(route, 0, view_.art(22)), scaled(5), palette::white);
        } else if (const auto* attack = std::get_if<Attacked>(&event);
                   attack != nullptr && attack->order == 0) {
            struck_cells(scenario_, attack->aim, {attack->from, attack->size}, attack->to)
                .for_each([&](Cell cell) { outline(cell, palette::amber); });
        } else if (const auto* blast = std::get_if<Exploded>(&event)) {
            for_each_cell_around({blast->at, blast->size}, [&](Cell cell) {
                if (scenario_.setup.board.contains(cell) && !std::exchange(is_blasted[cell], true))
                    danger(cell, palette::flame.toward(palette::cliff, 0.2F));
            });
        }
    }
}

std::optional<Rect> GridOverlays::claim(const Rect& wanted) {
    if (!view_.framing().is_whole() && !view_.framing().area.holds(wanted)) return std::nullopt;
    constexpr std::array<Vec2, 5> directions{{{0, -1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}}};
    Rect area = wanted;
    const auto is_in_the_way = [&](const Rect& other) { return other.overlaps(area); };
    for (std::size_t i = 0;
         i < 12 * directions.size() && std::any_of(taken_.begin(), taken_.end(), is_in_the_way);
         ++i) {
        const std::size_t ring = i / directions.size() + 1;
        area = wanted.moved(directions[i % directions.size()] * (4 * static_cast<float>(ring)));
    }
    taken_.push_back(area);
    return area;
}

void GridOverlays::step_number(int value, Cell cell) {
    if (const auto area =
            claim(Rect::around(view_.to_screen(cell) - Vec2{0, view_.art(34)}, 22, 22)))
        step_badge(canvas_, value, *area);
}

void GridOverlays::hazard_numbers(const std::vector<Threat>& threats) {
    for (const Threat& threat : threats) {
        if (threat.source != Threat::Source::hazard) continue;
        threat.cells.for_each([&](Cell cell) {
            // On a cell that a piece stands on, the number would be taken for that piece's.
            const Vec2 at = view_.to_screen(cell) + Vec2{0, view_.art(22)};
            const auto is_there = [&](const Rect& plate) { return plate.inset(-4).contains(at); };
            if (std::any_of(taken_.begin(), taken_.end(), is_there)) return;
            if (const auto area = claim(Rect::around(at, 16, 16)))
                badge(canvas_, threat.order, area->centre(), 8, palette::threat);
        });
    }
}

void GridOverlays::preview_arrows(const std::vector<Event>& events) const {
    const Vec2 raised{0, view_.art(14)};
    CellSet marked;  // By a hazard, whose own mark says what becomes of the cell.
    for (const Event& event : events) {
        visit_cases(
            event,
            [&](const Attacked& e) {
                if (e.order != 0) return;
                AttackLine line =
                    attack_line(view_, scenario_.ability(e.aim.ability), {e.from, e.size}, e.to);
                line.colour = palette::amber;
                draw_behind_pieces(canvas_, view_, {line}, clock_);
                draw_over_pieces(canvas_, view_, {line}, clock_);
            },
            [&](const Displaced& e) {
                if (e.manner == DisplacementKind::dash || e.manner == DisplacementKind::leap)
                    return;
                const Vec2 from = view_.to_screen(e.from) - raised;
                const Vec2 to = view_.to_screen(e.to) - raised;
                const Path way = platform::arc(
                    from, to,
                    e.manner == DisplacementKind::toss || e.manner == DisplacementKind::teleport
                        ? view_.art(70)
                        : 0);
                arrow(canvas_, shortened(way, view_.art(20), view_.art(15)), scaled(6),
                      palette::white);
            },
            [&](const HazardStruck& e) { marked |= e.cells; },
            [&](const TileChanged& e) {
                const std::string_view picture = mark_of(e);
                if (!picture.empty() && !marked.contains(e.at))
                    draw(canvas_, Chip{"", palette::cream, picture},
                         view_.to_screen(e.at) + Vec2{view_.art(36), 0});
            },
            [&](const Bumped& e) {
                const Vec2 from = view_.to_screen(e.at) - raised;
                const Vec2 to = view_.to_screen(step(e.at, e.dir)) - raised;
                arrow(canvas_, {lerp(from, to, 0.1F), lerp(from, to, 0.5F)}, scaled(5),
                      palette::white);
                icon(canvas_, "blast", lerp(from, to, 0.6F), 28, palette::ink);
                icon(canvas_, "blast", lerp(from, to, 0.6F), 21, palette::amber);
            },
            [](const auto&) {});
    }
}

void GridOverlays::auras(const State& scene, const Piece& piece) const {
    std::set<std::int64_t> reaches;
    Space::for_each_held(scenario_, scene, piece, ~Slots{0},
                         [&](const Held& held) { add_reaches(reaches, held.mechanic); });
    for (const std::int64_t reach : reaches) {
        CellSet region;
        scene.board.for_each_cell([&](Cell cell) {
            if (steps_between(piece.body(), Body{cell}) <= reach) region.insert(cell);
        });
        for (const Path& side : border_of(region))
            dashed(canvas_, side, 3, view_.art(10), clock_ * 6, palette::amber);
    }
}

void GridOverlays::nameplates(const std::vector<PieceSprite>& sprites, const Prospects& prospects) {
    taken_ = draw_nameplates(canvas_, view_, scenario_, sprites, prospects, clock_);
}

}  // namespace sortie::grid
