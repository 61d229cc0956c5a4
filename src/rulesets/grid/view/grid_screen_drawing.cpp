#include "base/translation.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/view/board_painter.hpp"
#include "rulesets/grid/view/grid_screen.hpp"
#include "rulesets/grid/view/scene.hpp"

// The members of GridScreen that draw its board, and what is on the stage with it.

namespace sortie::grid {
namespace {

using namespace ui;

/// Fades each piece that would move, and adds a ghost of it where it would end up.
void add_ghosts(std::vector<PieceSprite>& sprites, const std::vector<PieceForecast>& forecasts) {
    std::vector<PieceSprite> ghosts;
    for (PieceSprite& sprite : sprites) {
        const PieceForecast* forecast = find_forecast(forecasts, sprite.piece.id);
        if (forecast == nullptr || forecast->at == sprite.piece.at) continue;
        PieceSprite& ghost = ghosts.emplace_back(sprite);
        ghost.is_ghost = true;
        ghost.position = centre_of(forecast->at);
        ghost.style.tint.alpha = 0.85F;
        ghost.style.flash = 0.12F;
        sprite.style.tint.alpha = 0.35F;
    }
    sprites.insert(sprites.end(), ghosts.begin(), ghosts.end());
}

void add_summoned(std::vector<PieceSprite>& sprites, const Scenario& scenario,
                  const std::vector<Event>& events, float clock) {
    for (const Event& event : events) {
        const auto* summons = std::get_if<Summoned>(&event);
        if (summons == nullptr) continue;
        PieceSprite& ghost = sprites.emplace_back(sprite_of(scenario, summons->piece, clock));
        ghost.is_ghost = true;
        ghost.style.tint.alpha = 0.7F;
    }
}

}  // namespace

GridPanels GridScreen::panels_of(const std::vector<Threat>& threats,
                                 const std::vector<PieceForecast>& forecasts) const {
    const bool knows_results = !timeline().is_playing() && state().phase != Phase::deploy;
    return {layout(),  host().prompts(), scenario(), timeline().scene(), orders_, threats,
            forecasts, inspected_cell(), pointer(),  knows_results,      clock()};
}

std::optional<InspectorCard> GridScreen::subject() const {
    const auto cell = inspected_cell();
    return cell ? std::optional(about_cell(scenario(), timeline().scene(), *cell)) : std::nullopt;
}

float GridScreen::draw_sidebars(Canvas& canvas, const Rect& area) const {
    const std::vector<Threat> announced = threats();
    const std::vector<PieceForecast> forecasts = forecasts_of(previewed_events());
    GridPanels panels = panels_of(announced, forecasts);
    panels.pointer = platform::nowhere;
    const auto from = [&](float top) { return Rect{area.x, top, area.width, area.height}; };
    const float top = draw_threat_list(canvas, panels, from(draw_bonuses(canvas, panels, area)));
    return draw_squad_panel(canvas, panels, from(top + 6));
}

void GridScreen::draw_strip(Canvas& canvas, const GridPanels& panels) const {
    threat_rows_.clear();
    const auto card = subject();
    const auto id = preview() == nullptr ? pointed_piece(state()) : std::nullopt;
    if (card && id && !commands(*id)) return draw_subject_strip(canvas, layout().right(), *card);
    draw_threat_strip(canvas, panels, draw_details_strip(canvas, layout().right(), card));
}

void GridScreen::draw_battle(Canvas& canvas) const {
    const std::vector<Threat> announced = threats();
    const std::vector<PieceForecast> forecasts = forecasts_of(previewed_events());
    const Prompts prompts = host().prompts();
    draw_backdrop(canvas, layout().size, landscape_named(scenario().setup.art), clock());
    draw_board(canvas, announced, forecasts);

    const GridPanels panels = panels_of(announced, forecasts);
    draw_squad_panel(canvas, panels, layout().left());
    if (layout().is_compact()) return draw_strip(canvas, panels);
    threat_rows_ = draw_enemy_panel(canvas, panels);

    const GridStage room = stage();
    draw_bonuses(canvas, panels, room.bonuses(is_zoomed()));
    // A zoomed board fills the corners, so what is written there waits until it is whole again.
    const bool has_corners = room.is_flat() || !is_zoomed();
    if (has_corners && !demo().is_empty()) {
        panel(canvas, room.demo());
        demo().draw(canvas, room.demo(), clock());
    }
    if (has_corners && has_cursor())
        draw_legend(canvas, room.legend(),
                    // TRANSLATORS: This and the next four say what a key does.
                    {{prompts.steering_cap(), tr("Point")},
                     {prompts.cap(Command::confirm), tr("Select")},
                     {prompts.cap(Command::next_unit), tr("Next unit")},
                     {prompts.cap(Command::next_ability), tr("Attack")},
                     {prompts.cap(Command::preview_end), tr("Foresee")}});
    if (!has_corners || !has_cursor()) return;
    for (const auto& [button, command] : own_buttons()) {
        const Prompt cap = prompts.cap(command);
        key_cap(canvas, cap,
                button.area.at((button.area.width + key_cap_width(canvas, cap)) / 2,
                               button.area.height + 19),
                palette::cream);
    }
}

void GridScreen::highlight(const GridOverlays& overlays) const {
    if (const auto id = advised_piece()) overlays.highlight(state().get(*id).at);
    const auto taught = taught_action();
    if (!taught) return;
    const Piece* selected = orders_.selected();
    // First the piece, and once that is selected, the cell.
    const auto lead = [&](PieceId id, Cell goal) {
        overlays.highlight(selected != nullptr && selected->id == id ? goal : state().get(id).at);
    };
    if (const auto* move = std::get_if<Move>(&*taught)) lead(move->id, move->to);
    if (const auto* attack = std::get_if<Attack>(&*taught))
        lead(attack->id, target_cell(scenario(), state(), state().get(attack->id), attack->aim));
}

void GridScreen::mark_ground(const GridOverlays& overlays,
                             const std::vector<Threat>& threats) const {
    const State& scene = timeline().scene();
    const auto inspected = inspected_cell();
    const Piece* piece = inspected && preview() == nullptr ? scene.piece_at(*inspected) : nullptr;
    const bool shows_reach = piece != nullptr && piece->side == Side::enemy;
    const bool shows_offer = !shows_reach && is_commanding();
    const bool is_aiming = orders_.armed().has_value();
    // The other aims step back while one shows its outcome, and all do under a hint's plan.
    const float opacity =
        (is_aiming && preview() != nullptr) || !advised_plan().empty() ? 0.45F : 1;
    if (shows_reach) overlays.reach(reach_of(scenario(), scene, *piece));
    if (shows_offer && is_aiming) overlays.aims(orders_.offered_cells(), opacity);
    overlays.zones(scene);
    if (const Piece* shown = piece != nullptr ? piece : orders_.selected())
        overlays.auras(scene, *shown);
    overlays.arrival_markers(scene);
    overlays.threatened_cells(threats);
    if (shows_offer && !is_aiming) {
        CellSet cells;
        for (const Cell cell : orders_.offered_cells()) cells.insert(cell);
        overlays.range(cells, opacity);
    }
    if (preview() != nullptr) overlays.preview_ground(preview()->events);
    if (awaits_orders() && orders_.selected() != nullptr)
        overlays.outline(orders_.selected()->at, palette::friendly);
    if (awaits_orders()) highlight(overlays);
    if (const auto cursor = has_cursor() ? pointed_cell() : inspected)
        overlays.outline(*cursor, palette::white);
}

std::vector<PieceSprite> GridScreen::posed_pieces(
    const std::vector<PieceForecast>& forecasts) const {
    // A piece turns toward what it is being aimed at.
    Facings facings = facings_;
    if (preview() != nullptr && !previews_end()) {
        for (const Event& event : preview()->events) turn_by(event, facings);
    }
    std::vector<PieceSprite> pieces = pose_sprites(scenario(), timeline(), clock(), facings);
    for (PieceSprite& sprite : pieces) {
        const bool is_spent = sprite.piece.acted && !timeline().is_playing();
        if (is_spent) sprite.style.tint = palette::white.toward(palette::rule, 0.45F);
    }
    add_ghosts(pieces, forecasts);
    add_summoned(pieces, scenario(), previewed_events(), clock());
    return pieces;
}

/// Pointing at a piece singles out its attack, or if it has none, those that would reach it. All
/// step back under a hint's plan, which has its own arrows.
std::vector<AttackLine> GridScreen::lines_of(const BoardProjection& shown,
                                             const std::vector<Threat>& threats) const {
    std::vector<AttackLine> lines = attack_lines(shown, scenario(), threats);
    const auto id = awaits_orders() && preview() == nullptr ? pointed_piece(state()) : std::nullopt;
    const auto is_singled_out = [&](const AttackLine& line) {
        // The cursor of keys and pads rests on the selected piece, and all attacks bear on its
        // move.
        if (!id || &state().get(*id) == orders_.selected()) return false;
        return state().get(*id).has_intent()
                   ? line.threat->enemy.id == *id
                   : find_forecast(line.threat->forecasts, *id) != nullptr;
    };
    const bool is_any = std::any_of(lines.begin(), lines.end(), is_singled_out);
    for (AttackLine& line : lines) {
        if (is_any ? !is_singled_out(line) : !advised_plan().empty()) line.colour.alpha = 0.3F;
    }
    return lines;
}

void GridScreen::draw_board(Canvas& canvas, const std::vector<Threat>& threats,
                            const std::vector<PieceForecast>& forecasts) const {
    const State& scene = timeline().scene();
    const BoardProjection shaken = view().framed(shaken_framing());
    const Rect room = shaken.framing().area;
    const bool is_cut = !shaken.framing().is_whole();
    if (is_cut) canvas.clip_to(room);
    GridOverlays overlays(canvas, shaken, scenario(), clock());
    const PlanGhosts ghosts(scenario(), state(), advised_plan());
    const Landscape land = landscape_named(scenario().setup.art);
    draw_ground(canvas, shaken, scenario().content, scene.board, land, clock());
    mark_ground(overlays, threats);
    ghosts.draw_ground(overlays);

    const std::vector<PieceSprite> pieces = posed_pieces(forecasts);
    std::vector<PieceSprite> sprites = pieces;
    ghosts.add_sprites(sprites, clock());
    const std::vector<AttackLine> lines = lines_of(shaken, threats);
    draw_behind_pieces(canvas, shaken, lines, clock());
    draw_standing(canvas, shaken, scene.board, land, sprites, clock());
    draw_over_pieces(canvas, shaken, lines, clock());
    ghosts.draw_arrows(overlays);
    if (preview() != nullptr) overlays.preview_arrows(preview()->events);
    const auto cell = pointed_cell();
    if (cell && has_cursor())
        overlays.cursor(*cell, scene.occupied.contains(*cell) || preview() != nullptr);

    const bool shows_announced = advised_plan().empty() && !previews_end();
    overlays.nameplates(
        pieces, {forecasts, shows_announced ? total_of(threats) : std::vector<PieceForecast>()});
    overlays.hazard_numbers(threats);
    ghosts.draw_numbers(overlays);
    draw_missile(canvas, shaken, scenario(), timeline());
    canvas.clip_to(std::nullopt);
    if (is_cut) stroke_closed(canvas, platform::rounded(room, 2), 2, palette::rule);
    draw_coordinates(canvas, shaken, scene.board, cell);
    draw_effects(canvas, shaken, effects());
    draw_speech(canvas, shaken, layout().stage(), timeline());
}

}  // namespace sortie::grid
