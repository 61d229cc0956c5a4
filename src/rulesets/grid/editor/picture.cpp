#include "rulesets/grid/editor/picture.hpp"

#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/view/board_painter.hpp"
#include "rulesets/grid/view/scene.hpp"
#include "ui/widgets.hpp"

namespace sortie::editor {
namespace {

using grid::BoardProjection;
using grid::Cell;
using grid::PieceSprite;
using grid::Threat;
using ui::Canvas;

Landscape paint_land(Canvas& canvas, const BoardProjection& view, const grid::Scenario& scenario,
                     const grid::Board& board, float clock) {
    Landscape land = landscape_named(scenario.setup.art);
    grid::draw_ground(canvas, view, scenario.content, board, land, clock);
    grid::draw_coordinates(canvas, view, board);
    return land;
}

void tint_cells(Canvas& canvas, const BoardProjection& view, const grid::CellSet& cells,
                Colour colour, float opacity) {
    cells.for_each([&](Cell cell) {
        fill(canvas, view.top_of(cell, 0.9F), colour.faded(opacity));
        stroke_closed(canvas, view.top_of(cell, 0.9F), 1.2F,
                      colour.faded(std::min(1.0F, 2 * opacity)));
    });
}

/// Only as much of it as is on the board.
ui::Path outline_of_block(const BoardProjection& view, const grid::Board& board,
                          const model::CellBlock& block) {
    const auto corner = [&](int x, int y) {
        const Cell kept{std::clamp(x, 0, board.width), std::clamp(y, 0, board.height)};
        return view.to_screen(grid::centre_of(kept) - Vec2{0.5F, 0.5F});
    };
    const Cell least = block.least();
    const Cell most = block.most();
    return {corner(least.x, least.y), corner(most.x + 1, least.y), corner(most.x + 1, most.y + 1),
            corner(least.x, most.y + 1)};
}

std::vector<PieceSprite> sprites_in(const grid::Scenario& scenario, const grid::State& state,
                                    float clock) {
    std::vector<PieceSprite> sprites;
    for (const grid::Piece& piece : state.pieces)
        sprites.push_back(grid::sprite_of(scenario, piece, clock));
    return sprites;
}

/// The hazards of every turn, which the game shows a turn at a time.
std::vector<Threat> hazards_of(const grid::Setup& setup) {
    std::vector<Threat> threats;
    for (const grid::Hazard& hazard : setup.hazards) {
        Threat& threat = threats.emplace_back(Threat{Threat::Source::hazard});
        threat.hazard = hazard.kind;
        threat.cells = hazard.cells & setup.board.cells();
    }
    return threats;
}

std::vector<PieceSprite> arrivals_of(const grid::Scenario& scenario, float clock) {
    std::vector<PieceSprite> ghosts;
    for (std::size_t i = 0; i < scenario.setup.reinforcements.size(); ++i) {
        if (!scenario.setup.board.contains(scenario.setup.reinforcements[i].at)) continue;
        PieceSprite& ghost = ghosts.emplace_back(
            grid::sprite_of(scenario, place(scenario, scenario.reinforcement_id(i)), clock));
        ghost.is_ghost = true;
        ghost.style.tint.alpha = 0.55F;
    }
    return ghosts;
}

/// If the action is an attack, every cell that its ability could be pointed at.
grid::CellSet cells_in_reach(const grid::Scenario& scenario, const grid::State& state,
                             const grid::Action& action) {
    grid::CellSet cells;
    const auto* attack = std::get_if<grid::Attack>(&action);
    if (attack == nullptr) return cells;
    const grid::Body body = state.get(attack->id).body();
    for_each_aim_of(scenario, state.board, attack->aim.ability, body,
                    [&](const grid::Ability& ability, grid::Intent aim) {
                        cells.insert(target_cell(ability, state.board, state.occupied, body, aim));
                    });
    return cells;
}

}  // namespace

BoardProjection grid_view(const grid::Board& board, const Rect& viewport, bool is_flat) {
    if (is_flat) {
        constexpr float widest_cell = 72;
        const float width = widest_cell * static_cast<float>(board.width);
        return {board,
                Rect::around(viewport.centre() + Vec2{8, -6}, std::min(viewport.width - 48, width),
                             viewport.height - 44),
                grid::Perspective::flat};
    }
    // On a small board, pieces would otherwise grow out of the viewport.
    constexpr float widest_half_cell = 42;
    const float width = widest_half_cell * static_cast<float>(board.width + board.height);
    return {board, Rect::around(viewport.centre() - Vec2{0, 4},
                                std::min(viewport.width - 24, width), viewport.height - 28)};
}

void paint_grid(Canvas& canvas, const BoardProjection& view,
                const model::BoardLayout<grid::Rules>& layout, const GridNotes& notes,
                float clock) {
    const auto& [scenario, state] = layout;
    const grid::CellSet all = state.board.cells();
    grid::GridOverlays overlays(canvas, view, scenario, clock);
    const std::vector<Threat> intents = grid::threats_as_aimed(scenario, state);

    const Landscape land = paint_land(canvas, view, scenario, state.board, clock);
    tint_cells(canvas, view, scenario.setup.deploy & all, palette::friendly, 0.28F);
    tint_cells(canvas, view, notes.lairs & all, palette::hostile, 0.2F);
    overlays.zones(state);
    overlays.threatened_cells(hazards_of(scenario.setup));
    overlays.threatened_cells(intents);
    tint_cells(canvas, view, notes.painted & all, palette::amber, 0.5F);
    tint_cells(canvas, view, notes.reached & all, palette::white, 0.3F);
    if (notes.block) {
        const ui::Path outline = outline_of_block(view, state.board, *notes.block);
        fill(canvas, outline, palette::white.faded(0.22F));
        stroke_closed(canvas, outline, 5, palette::ink.faded(0.7F));
        stroke_closed(canvas, outline, 2.2F, palette::white);
    }
    (notes.at_fault & all).for_each([&](Cell cell) { overlays.outline(cell, palette::threat); });
    if (notes.selected) overlays.outline(*notes.selected, palette::amber);
    if (notes.pointed) overlays.outline(*notes.pointed, palette::white);

    const std::vector<PieceSprite> pieces = sprites_in(scenario, state, clock);
    const std::vector<PieceSprite> arrivals = arrivals_of(scenario, clock);
    std::vector<PieceSprite> sprites = arrivals;
    sprites.insert(sprites.end(), pieces.begin(), pieces.end());
    const auto lines = grid::attack_lines(view, scenario, intents);
    draw_behind_pieces(canvas, view, lines, clock);
    grid::draw_standing(canvas, view, state.board, land, sprites, clock);
    draw_over_pieces(canvas, view, lines, clock);
    overlays.nameplates(pieces);
    for (const PieceSprite& ghost : arrivals) {
        draw(canvas,
             ui::Chip{std::to_string(scenario.placement(ghost.piece.id).turn), palette::warning,
                      "arrive"},
             view.to_screen(ghost.position) + Vec2{0, view.art(26)});
    }
    for (std::size_t i = 0; i < notes.berths.size(); ++i)
        draw(canvas, ui::Chip{std::to_string(i + 1), palette::amber, "cargo"},
             view.to_screen(notes.berths[i]));
    (notes.at_fault & all).for_each([&](Cell cell) {
        draw(canvas, ui::Chip{"", palette::warning, "warning"},
             view.to_screen(cell) - Vec2{0, view.art(60)});
    });
}

void paint_plan(Canvas& canvas, const BoardProjection& view,
                const model::BoardPlan<grid::Rules>& plan, const std::vector<ScoreMark>& marks,
                float clock) {
    const grid::Scenario& scenario = *plan.scenario;
    const grid::State& state = plan.state;
    grid::GridOverlays overlays(canvas, view, scenario, clock);
    const grid::PlanGhosts ghosts(scenario, state, plan.actions);
    grid::State after = state;
    for (const grid::Action& action : plan.actions) apply(scenario, after, action);
    std::vector<Threat> threats = grid::threats_as_aimed(scenario, plan.actor ? after : state);
    if (plan.actor)
        std::erase_if(threats, [&](const Threat& each) {
            return !each.target || each.enemy.id != *plan.actor;
        });

    const Landscape land = paint_land(canvas, view, scenario, state.board, clock);
    overlays.zones(state);
    for (const ScoreMark& mark : marks) {
        const Cell cell{static_cast<int>(mark.at.x), static_cast<int>(mark.at.y)};
        tint_cells(canvas, view, grid::CellSet(cell),
                   palette::ink.toward(palette::amber, mark.heat), 0.6F);
    }
    if (!plan.actor && plan.actions.size() == 1)
        tint_cells(canvas, view, cells_in_reach(scenario, state, plan.actions.front()),
                   palette::friendly, 0.2F);
    overlays.threatened_cells(threats);
    ghosts.draw_ground(overlays);
    if (plan.actor) overlays.outline(state.get(*plan.actor).at, palette::white);
    if (const grid::Piece* subject = plan.subject ? state.find(*plan.subject) : nullptr)
        overlays.outline(subject->at, palette::white);
    const std::vector<PieceSprite> pieces = sprites_in(scenario, state, clock);
    std::vector<PieceSprite> sprites = pieces;
    ghosts.add_sprites(sprites, clock);
    grid::draw_standing(canvas, view, state.board, land, sprites, clock);
    ghosts.draw_arrows(overlays);
    if (!plan.actor) {
        overlays.nameplates(pieces);
        return ghosts.draw_numbers(overlays);
    }
    const auto lines = grid::attack_lines(view, scenario, threats);
    draw_behind_pieces(canvas, view, lines, clock);
    draw_over_pieces(canvas, view, lines, clock);
    for (const ScoreMark& mark : marks)
        draw(canvas, ui::Chip{mark.text, heat_colour(mark.heat)},
             view.to_screen(mark.at) + Vec2{0, view.art(10)});
}

}  // namespace sortie::editor
