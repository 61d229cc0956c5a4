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

constexpr float march_speed = 22;

std::string_view mark_of(const TileChanged& change) {
    if (change.now.fire && !change.was.fire) return "fire";
    if (change.now.smoke && !change.was.smoke) return "smoke";
    if (change.now.kind != change.was.kind && change.now.terrain == change.was.terrain)
        return "warning";
    constexpr auto by_terrain =
        keyword_list("blast", "rockfall", "collapse", "flood", "", "rockfall");
    return by_terrain[static_cast<std::size_t>(change.now.terrain)];
}

/// The most important thing that would happen to a piece. Its text is kept in `text`.
std::optional<Chip> chip_of(const Content& content, const PieceForecast& forecast,
                            std::string& text) {
    text = forecast.hp_gained > 0 ? "+" + std::to_string(forecast.hp_gained) : "";
    if (forecast.hp_lost > 0) text = loss_text(forecast.hp_lost);
    std::string_view picture = forecast.guarded && forecast.hp_lost == 0 ? "armour" : "";
    if (!forecast.gains.empty()) picture = icon_of(content, forecast.gains.back());
    if (forecast.is_removed()) picture = forecast.falls ? "fall" : "skull";
    if (text.empty() && picture.empty()) return std::nullopt;
    return Chip{text, palette::white, picture};
}

/// The line without these lengths at its start and its end.
Path shortened(const Path& line, float at_start, float at_end) {
    return platform::section(line, at_start, platform::length_of(line) - at_end);
}

}  // namespace

float lob_height(Cell from, Cell to) {
    return 46 + 14 * (centre_of(to) - centre_of(from)).length();
}

void GridOverlays::offer(const std::vector<Cell>& cells, bool is_aiming, float opacity) const {
    const Colour colour = is_aiming ? palette::aim : palette::friendly;
    for (const Cell cell : cells) {
        fill(canvas_, view_.diamond(cell, 0.9F), colour.faded(0.6F * opacity));
        stroke_closed(canvas_, view_.diamond(cell, 0.9F), 1.5F,
                      colour.toward(palette::white, 0.55F).faded(opacity));
        if (is_aiming)
            icon(canvas_, "crosshair", view_.to_screen(cell), view_.art(28),
                 palette::cliff.faded(0.75F * opacity));
    }
}

void GridOverlays::reach(const EnemyReach& cells) const {
    cells.moves.for_each([&](Cell cell) {
        fill(canvas_, view_.diamond(cell, 0.9F),
             palette::ink.toward(palette::hostile, 0.3F).faded(0.5F));
        stroke_closed(canvas_, view_.diamond(cell, 0.9F), 1.5F, palette::warning);
    });
    cells.strikes.for_each([&](Cell cell) {
        icon(canvas_, "crosshair", view_.to_screen(cell), view_.art(26),
             cells.moves.contains(cell) ? palette::white.faded(0.8F)
                                        : palette::threat.toward(palette::ink, 0.3F));
    });
}

void GridOverlays::cursor(Cell cell, bool is_over_piece) const {
    const Vec2 tip = view_.to_screen(cell) -
                     Vec2{0, view_.art(is_over_piece ? 60 : 8) + 4 * pulse(clock_, 0.9F)};
    const Path pointer{tip, tip + Vec2{-9, -13}, tip + Vec2{9, -13}};
    stroke_closed(canvas_, pointer, 4, palette::ink);
    fill(canvas_, pointer, palette::white);
}

void GridOverlays::highlight(Cell cell) const {
    draw_attention_rings(canvas_, view_.to_screen(cell), {view_.art(46), view_.art(31)}, clock_);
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
    CellSet cells;
    for (const Threat& threat : threats) cells |= threat.cells;
    cells.for_each([&](Cell cell) { danger(cell, palette::threat); });
    for (const Threat& threat : threats) {
        if (threat.source != Threat::Source::hazard) continue;
        threat.cells.for_each([&](Cell cell) {
            const Vec2 at = view_.to_screen(cell);
            fill(canvas_, platform::ellipse(at, view_.art(24), view_.art(20)),
                 palette::ink.faded(0.75F));
            icon(canvas_, keyword(threat.hazard), at, view_.art(30), palette::cream);
        });
    }
}

void GridOverlays::zones(const State& scene) const {
    const Setup& setup = scenario_.setup;
    if (scene.phase == Phase::deploy) {
        (setup.deploy - (scene.board.rock | scene.board.chasm)).for_each([&](Cell cell) {
            fill(canvas_, view_.diamond(cell, 0.9F), palette::friendly.faded(0.28F));
            stroke_closed(canvas_, view_.diamond(cell, 0.9F), 1.2F, palette::friendly);
        });
    }
    setup.zone.for_each([&](Cell cell) {
        fill(canvas_, view_.diamond(cell, 0.94F), palette::good.faded(0.4F));
        stroke_closed(canvas_, view_.diamond(cell, 0.94F), 4, palette::ink.faded(0.45F));
        stroke_closed(canvas_, view_.diamond(cell, 0.94F), 2.2F, palette::good);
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
        soft_fill(canvas_, platform::ellipse(at, view_.art(16), view_.art(10)), view_.art(16),
                  palette::cliff.toward(palette::abyss, 0.6F).faded(0.85F));
        Path ring = platform::ellipse(at, view_.art(38), view_.art(26));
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

void GridOverlays::attack_arrow(Cell from, Cell to, AbilityId ability, Colour colour) const {
    const Vec2 raised{0, view_.art(14)};
    const Vec2 start = view_.to_screen(from) - raised;
    const Vec2 end = view_.to_screen(to) - raised;
    const Path line = is_lobbed(scenario_.ability(ability))
                          ? platform::arc(start, end, view_.art(lob_height(from, to)))
                          : Path{start, end};
    if (from == to) return;
    const bool is_short = platform::length_of(line) < view_.art(100);
    const Path shown =
        shortened(line, view_.art(is_short ? 24 : 38), view_.art(is_short ? 12 : 24));
    arrow(canvas_, shown, scaled(is_short ? 5.5F : 4), colour, is_short ? 0 : 9,
          clock_ * march_speed);
}

void GridOverlays::threat_arrows(const std::vector<Threat>& threats,
                                 std::optional<PieceId> singled_out, float opacity) const {
    for (const Threat& threat : threats) {
        if (!threat.target) continue;
        const bool is_dimmed = (singled_out && singled_out != threat.enemy.id) ||
                               threat.prospect == Threat::Prospect::forestalled;
        attack_arrow(threat.from, *threat.target, threat.enemy.intent.ability,
                     palette::threat.faded(is_dimmed ? 0.3F : opacity));
    }
}

Rect GridOverlays::claim(const Rect& wanted) {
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

void GridOverlays::number(int value, Vec2 at, float radius, Colour colour) {
    badge(canvas_, value, claim(Rect::around(at, 2 * radius, 2 * radius)).centre(), radius, colour);
}

void GridOverlays::step_number(int value, Cell cell) {
    step_badge(canvas_, value,
               claim(Rect::around(view_.to_screen(cell) - Vec2{0, view_.art(42)}, 22, 22)));
}

void GridOverlays::threat_numbers(const std::vector<Threat>& threats) {
    const int numbers_that_fit = 1 + static_cast<int>(view_.art(40) / 18);
    CellMap<int> numbers_on;
    for (const Threat& threat : threats) {
        if (threat.prospect == Threat::Prospect::forestalled) continue;
        (threat.target ? CellSet(*threat.target) : threat.cells).for_each([&](Cell cell) {
            if (numbers_on[cell] >= numbers_that_fit) return;
            // From the cell's left corner along its front edge, between two pieces' HP bars.
            const Path corners = view_.diamond(cell, 0.9F);
            const Vec2 along = (corners[2] - corners[3]).unit();
            const auto before = static_cast<float>(numbers_on[cell]++);
            number(threat.order, corners[3] + Vec2{0, 3} + along * (18 * before), 8,
                   palette::threat);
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
                if (e.order == 0) attack_arrow(e.from, e.to, e.aim.ability, palette::amber);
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
        const auto is_in = [&](Cell cell) {
            return scene.board.contains(cell) && steps_between(piece.body(), Body{cell}) <= reach;
        };
        scene.board.for_each_cell([&](Cell cell) {
            const Path corners = view_.diamond(cell);
            for (std::size_t side = 0; is_in(cell) && side < all_dirs.size(); ++side) {
                if (!is_in(step(cell, all_dirs[side])))
                    dashed(canvas_, {corners[side], corners[(side + 1) % corners.size()]}, 3,
                           view_.art(10), clock_ * 6, palette::amber);
            }
        });
    }
}

void GridOverlays::status(const std::vector<PieceSprite>& sprites,
                          const std::vector<PieceForecast>& forecasts) {
    std::vector<std::pair<const PieceSprite*, Vec2>> announcers;
    for (const PieceSprite& sprite : sprites) {
        const Piece& piece = sprite.piece;
        const PieceForecast* forecast = find_forecast(forecasts, piece.id);
        // A piece that would move has its marks on its ghost.
        if (forecast != nullptr && forecast->at != piece.at && !sprite.is_ghost) continue;
        const float opacity = sprite.is_ghost ? 1 : sprite.style.tint.alpha;
        const Vec2 ground = view_.to_screen(sprite.middle());
        const int at_stake = forecast != nullptr ? forecast->hp_at_stake(piece) : 0;

        const Gauge hp{piece.hp, piece.max_hp, at_stake, sprite.colour.faded(opacity),
                       pulse(clock_, 0.7F)};
        const Rect bar = hp_bar(canvas_, hp, ground + Vec2{0, view_.art(26) * sprite.size()}, 0.5F,
                                view_.art(64) * sprite.size());
        taken_.push_back(bar);
        if (scenario_.content.index.is_used)
            taken_.push_back(
                draw_badges(canvas_, badges_of(scenario_.content, piece, standard::statuses.size()),
                            {bar.centre().x, bar.bottom() + 9}, opacity));
        if (scenario_.is_target(piece.id) || scenario_.unit(piece.unit).armour > 0) {
            const Vec2 at{bar.x - 9, bar.centre().y};
            fill(canvas_, platform::circle(at, 9), palette::ink.faded(0.92F * opacity));
            icon(canvas_, scenario_.is_target(piece.id) ? "crosshair" : "armour", at, 15,
                 palette::amber.faded(opacity));
        }
        if (piece.has_intent() && (forecast == nullptr || !forecast->is_removed()))
            announcers.emplace_back(&sprite, Vec2{bar.right() + 10, bar.centre().y - 2});
    }
    for (const auto& [sprite, at] : announcers)
        number(sprite->piece.order, at, 9,
               palette::threat.faded(sprite->is_ghost ? 1 : sprite->style.tint.alpha));
}

void GridOverlays::fate_chips(const std::vector<PieceForecast>& forecasts) {
    for (const PieceForecast& forecast : forecasts) {
        std::string text;
        const Vec2 at = view_.to_screen(forecast.at) - Vec2{0, view_.art(34)};
        if (const auto chip = chip_of(scenario_.content, forecast, text))
            draw(canvas_, *chip, claim(chip_area(canvas_, *chip, at)));
    }
}

}  // namespace sortie::grid
