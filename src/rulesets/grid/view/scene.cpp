#include "rulesets/grid/view/scene.hpp"

#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/view/board_painter.hpp"
#include "rulesets/grid/view/stage.hpp"

namespace sortie::grid {

using namespace ui;

PlanGhosts::PlanGhosts(const Scenario& scenario, State state, std::span<const Action> plan)
    : scenario_(scenario) {
    for (const Action& action : plan) {
        if (const auto* attack = std::get_if<Attack>(&action))
            numbered_.push_back(target_cell(scenario, state, state.get(attack->id), attack->aim));
        apply(scenario, state, action, events_);
        const auto* move = std::get_if<Move>(&action);
        if (move == nullptr) continue;
        numbered_.push_back(move->to);
        if (const Piece* piece = state.find(move->id)) moved_.push_back(*piece);
    }
}

void PlanGhosts::add_sprites(std::vector<PieceSprite>& sprites, float clock) const {
    for (const Piece& piece : moved_) {
        PieceSprite& ghost = sprites.emplace_back(sprite_of(scenario_, piece, clock));
        ghost.is_ghost = true;
        ghost.style.tint = palette::white.toward(palette::good, 0.45F).faded(0.62F);
        ghost.style.flash = 0.2F;
    }
}

void PlanGhosts::draw_numbers(GridOverlays& overlays) const {
    int number = 0;
    for (const Cell cell : numbered_) overlays.step_number(++number, cell);
}

void draw_effects(Canvas& canvas, const BoardProjection& view, const Effects& effects) {
    const Vec2 raised{0, view.art(18)};
    const auto to_screen = [&](Vec2 at) { return view.to_screen(at) - raised; };
    effects.draw(canvas, to_screen, view.art(100));
}

void draw_scene(Canvas& canvas, const Rect& area, SceneUse use, const Scenario& scenario,
                const GridTimeline& timeline, const Effects& effects, std::span<const Action> plan,
                float clock) {
    const State& scene = timeline.scene();
    const Rect shaken = area.moved(effects.shake_offset() * 0.5F);
    const bool is_phones = use == SceneUse::review && area.width < 480;
    const BoardProjection view = is_phones ? small_view(scene.board, shaken, Perspective::flat)
                                           : BoardProjection(scene.board, shaken);
    GridOverlays overlays(canvas, view, scenario, clock);
    const Landscape land = landscape_named(scenario.setup.art);
    const PlanGhosts ghosts(scenario, scene, plan);
    // Under a plan, the attacks as they stand now would only mislead.
    const bool shows_threats = !timeline.is_playing() && plan.empty() &&
                               scene.phase == Phase::squad && scene.outcome == Outcome::ongoing;
    const std::vector<Threat> threats =
        shows_threats ? threats_as_aimed(scenario, scene) : std::vector<Threat>();

    draw_ground(canvas, view, scenario.content, scene.board, land, clock);
    overlays.zones(scene);
    overlays.threatened_cells(threats);
    ghosts.draw_ground(overlays);
    const std::vector<PieceSprite> pieces = pose_sprites(scenario, timeline, clock);
    std::vector<PieceSprite> sprites = pieces;
    ghosts.add_sprites(sprites, clock);
    const std::vector<AttackLine> lines = attack_lines(view, scenario, threats);
    draw_behind_pieces(canvas, view, lines, clock);
    draw_standing(canvas, view, scene.board, land, sprites, clock);
    draw_over_pieces(canvas, view, lines, clock);
    ghosts.draw_arrows(overlays);
    if (use == SceneUse::review) {
        draw_coordinates(canvas, view, scene.board);
        overlays.nameplates(pieces);
    }
    ghosts.draw_numbers(overlays);
    draw_missile(canvas, view, scenario, timeline);
    draw_effects(canvas, view, effects);
    draw_speech(canvas, view, area, timeline);
}

}  // namespace sortie::grid
