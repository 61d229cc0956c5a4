#include "rulesets/grid/view/grid_screen.hpp"

#include <fmt/core.h>

#include "engine/play.hpp"
#include "rulesets/grid/ai/advisor.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/view/ability_demos.hpp"
#include "rulesets/grid/view/board_painter.hpp"
#include "rulesets/grid/view/screens.hpp"
#include "view/battle/battle_screen_flow.hpp"
#include "view/battle/names.hpp"
#include "view/vocabulary.hpp"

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

/// The number of the announced step that the event starts, or 0.
int order_of(const Event& event) {
    if (const auto* attack = std::get_if<Attacked>(&event)) return attack->order;
    const auto* hazard = std::get_if<HazardStruck>(&event);
    return hazard != nullptr ? hazard->order : 0;
}

/// With all that is bound to follow.
std::vector<Event> events_of(const Match<Rules>::Preview& preview) {
    std::vector<Event> events = preview.events;
    events.insert(events.end(), preview.foregone.begin(), preview.foregone.end());
    return events;
}

}  // namespace

GridScreen::GridScreen(Host& host, std::unique_ptr<BattleSession<Rules>> session)
    : BattleScreen(host, std::move(session)), orders_(scenario(), state()) {}

std::optional<audio::Theme> GridScreen::theme() const {
    return landscape_named(scenario().setup.art).theme;
}

std::vector<Spot> GridScreen::spots() const {
    std::vector<Spot> all = BattleScreen::spots();
    state().board.for_each_cell([&](Cell cell) {
        all.push_back({place_text(cell), Rect::around(view().to_screen(cell), 8, 8)});
    });
    for (const auto& slot : squad_panel(state()).abilities)
        all.push_back({fmt::format("Attack {}", slot.index + 1), slot.area});
    return all;
}

std::optional<Cell> GridScreen::pointed_cell() const {
    return has_cursor() ? view().cell_at(pointer())
                        : cell_under(view(), scenario(), timeline().scene(), pointer());
}

std::optional<PieceId> GridScreen::pointed_piece(const State& scene) const {
    if (const auto index = SquadPanel::index_at(squad_panel(scene).cards, pointer()))
        return PieceId(*index);
    for (const auto& [row, id] : threat_rows_) {
        if (row.contains(pointer()) && scene.find(id) != nullptr) return id;
    }
    const auto cell = pointed_cell();
    const Piece* piece = cell ? scene.piece_at(*cell) : nullptr;
    return piece != nullptr ? std::optional(piece->id) : std::nullopt;
}

std::optional<std::size_t> GridScreen::pointed_ability() const {
    return SquadPanel::index_at(squad_panel(state()).abilities, pointer());
}

std::optional<Cell> GridScreen::inspected_cell() const {
    if (!is_commanding()) return std::nullopt;
    const auto id = pointed_piece(timeline().scene());
    return id ? timeline().scene().get(*id).at : pointed_cell();
}

std::optional<Action> GridScreen::pointed_action() const {
    const auto cell = pointed_cell();
    return cell ? orders_.action_at(*cell) : std::nullopt;
}

void GridScreen::choose(PieceId id) {
    const Piece* piece = state().find(id);
    if (piece == nullptr) return;
    if (piece->side == Side::squad) {
        orders_.choose(id);
        return host().play(Sound::select);
    }
    if (orders_.armed()) return click();
    refuse(fmt::format("{} is not yours to command.{}", display_name(scenario(), id),
                       orders_.selected() != nullptr && piece->side == Side::enemy
                           ? host().prompts().filled(" To attack it, first {next-ability}.")
                           : ""));
}

void GridScreen::click() {
    if (const auto ability = pointed_ability())
        return answer_aiming(orders_.toggle_ability(*ability));
    if (orders_.armed() && pointed_cell())
        refuse("It cannot be aimed there. The cells with a crosshair are its aims.");
}

void GridScreen::step_cursor(Vec2 way) {
    const auto from = pointed_cell();
    if (!from) return home_cursor();
    const Cell to{from->x + static_cast<int>(way.x), from->y + static_cast<int>(way.y)};
    if (!state().board.contains(to)) return;
    move_cursor(view().to_screen(to));
    host().play(Sound::tick);
}

void GridScreen::steer(const Input& input) {
    if (const auto way = way_of(input)) return step_cursor(*way);
    if (is(input, Command::next_unit) || is(input, Command::previous_unit)) {
        orders_.select_next(is(input, Command::next_unit) ? 1 : -1);
        if (orders_.selected() == nullptr) return refuse("Everyone has acted.");
        home_cursor();
        return host().play(Sound::select);
    }
    const auto* typed = std::get_if<Typed>(&input);
    if (typed != nullptr && typed->key >= '1')
        answer_aiming(orders_.toggle_ability(static_cast<std::size_t>(typed->key - '1')));
    if (is(input, Command::next_ability)) answer_aiming(orders_.next_ability());
}

void GridScreen::answer_aiming(bool has_worked) {
    if (has_worked) return host().play(Sound::select);
    refuse(orders_.selected() == nullptr ? own_words("Select one of your squad first.")
                                         : "It has no such attack to make now.");
}

void GridScreen::home_cursor() {
    const Piece* piece = orders_.selected();
    if (piece == nullptr)
        piece = state().pieces.find([](const Piece& each) { return each.side == Side::squad; });
    move_cursor(view().to_screen(piece != nullptr ? piece->at : Cell{}));
}

std::optional<GridScreen::DemoSubject> GridScreen::demo_subject() const {
    if (!is_commanding()) return std::nullopt;
    const Piece* selected = orders_.selected();
    if (const auto ability = pointed_ability())
        return DemoSubject{selected->unit, Side::squad, ability};
    // A preview shows the real thing, and needs no demo beside it.
    const auto id = preview() == nullptr ? pointed_piece(state()) : std::nullopt;
    if (!id) return std::nullopt;
    const Piece& piece = state().get(*id);
    return DemoSubject{piece.unit, piece.side, &piece == selected ? orders_.armed() : std::nullopt};
}

void GridScreen::choose_demo() {
    const auto wanted = demo_subject();
    if (std::exchange(demo_subject_, wanted) == wanted) return;
    if (!wanted) return demo().show({});
    std::vector<AbilityId> abilities = scenario().unit(wanted->unit).abilities;
    if (wanted->ability) abilities = {abilities[*wanted->ability]};
    demo().show(ability_demos_of(scenario().content, wanted->unit, wanted->side, abilities));
}

void GridScreen::adjust_selection(const std::optional<Action>& action) {
    orders_.follow(action);
    if (action && state().phase == Phase::deploy) home_cursor();
    attacks_fired_ = 0;
}

float GridScreen::begin(const Event& event) {
    if (const int order = order_of(event); order > 0) {
        if (attacks_fired_ == 0) show_banner({"Enemy attacks", palette::warning});
        attacks_fired_ = order;
    }
    if (const auto* turn = std::get_if<TurnBegan>(&event)) {
        const bool is_last = turn->turn == scenario().setup.turns;
        show_banner(
            {is_last ? "Last turn" : "Your turn", is_last ? palette::amber : palette::friendly});
    }
    return begin_tween(scenario(), event, effects());
}

std::vector<Threat> GridScreen::threats() const {
    if (!timeline().is_playing()) {
        if (state().outcome != Outcome::ongoing) return {};
        return threats_on_ending(
            scenario(), preview() != nullptr && !previews_end() ? preview()->state : state());
    }
    const State& scene = timeline().scene();
    if (scene.phase == Phase::resolved) return {};
    std::vector<Threat> aimed = threats_as_aimed(scenario(), scene);
    if (scene.phase != Phase::squad) return aimed;
    const bool is_firing =
        timeline().showing<Attacked>() != nullptr || timeline().showing<HazardStruck>() != nullptr;
    const int spent = attacks_fired_ - (is_firing ? 1 : 0);
    std::erase_if(aimed, [&](const Threat& threat) { return threat.order <= spent; });
    return aimed;
}

std::vector<Event> GridScreen::previewed_events() const {
    return preview() != nullptr ? events_of(*preview()) : std::vector<Event>();
}

void GridScreen::draw_battle(Canvas& canvas) const {
    const std::vector<Threat> announced = threats();
    const std::vector<PieceForecast> forecasts = forecasts_of(previewed_events());
    const Prompts prompts = host().prompts();
    draw_backdrop(canvas, layout().size, landscape_named(scenario().setup.art), clock());
    draw_board(canvas, announced, forecasts);

    const bool knows_results = !timeline().is_playing() && state().phase != Phase::deploy;
    const GridPanels panels{layout(),  prompts,       scenario(), timeline().scene(),
                            orders_,   announced,     forecasts,  inspected_cell(),
                            pointer(), knows_results, clock()};
    draw_squad_panel(canvas, panels);
    threat_rows_ = draw_enemy_panel(canvas, panels);
    draw_bonuses(canvas, panels);

    // The board is a diamond, so the stage's corners are free.
    const Rect stage = layout().stage();
    if (!demo().is_empty()) {
        const Rect box{stage.right() - 186, stage.bottom() - 142, 186, 142};
        panel(canvas, box);
        demo().draw(canvas, box, clock());
    }
    if (has_cursor())
        draw_legend(canvas, stage.at(0, stage.height),
                    {{prompts.steering_cap(), "Point"},
                     {prompts.cap(Command::confirm), "Select"},
                     {prompts.cap(Command::next_unit), "Next unit"},
                     {prompts.cap(Command::next_ability), "Attack"},
                     {prompts.cap(Command::preview_end), "Foresee"}});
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
    if (piece != nullptr && piece->side == Side::enemy) {
        overlays.reach(reach_of(scenario(), scene, *piece));
    } else if (is_commanding()) {
        const bool is_aiming = orders_.armed().has_value();
        // The other aims step back while one shows its outcome, and all do under a hint's plan.
        const bool steps_back = (is_aiming && preview() != nullptr) || !advised_plan().empty();
        overlays.offer(orders_.offered_cells(), is_aiming, steps_back ? 0.45F : 1);
    }
    overlays.zones(scene);
    if (const Piece* shown = piece != nullptr ? piece : orders_.selected())
        overlays.auras(scene, *shown);
    overlays.arrival_markers(scene);
    overlays.threatened_cells(threats);
    if (preview() != nullptr) overlays.preview_ground(preview()->events);
    if (awaits_orders() && orders_.selected() != nullptr)
        overlays.outline(orders_.selected()->at, palette::friendly);
    if (awaits_orders()) highlight(overlays);
    if (const auto cursor = has_cursor() ? pointed_cell() : inspected)
        overlays.outline(*cursor, palette::white);
}

void GridScreen::draw_board(Canvas& canvas, const std::vector<Threat>& threats,
                            const std::vector<PieceForecast>& forecasts) const {
    const State& scene = timeline().scene();
    const IsoProjection shaken(scene.board, layout().stage().moved(effects().shake_offset()));
    GridOverlays overlays(canvas, shaken, scenario(), clock());
    const PlanGhosts ghosts(scenario(), state(), advised_plan());
    const Landscape land = landscape_named(scenario().setup.art);
    draw_ground(canvas, shaken, scenario().content, scene.board, land, clock());
    mark_ground(overlays, threats);
    ghosts.draw_ground(overlays);

    std::vector<PieceSprite> pieces = pose_sprites(scenario(), timeline(), clock());
    for (PieceSprite& sprite : pieces) {
        const bool is_spent = sprite.piece.acted && !timeline().is_playing();
        if (is_spent) sprite.style.tint = palette::white.toward(palette::rule, 0.45F);
    }
    add_ghosts(pieces, forecasts);
    add_summoned(pieces, scenario(), previewed_events(), clock());
    std::vector<PieceSprite> sprites = pieces;
    ghosts.add_sprites(sprites, clock());
    draw_standing(canvas, shaken, scene.board, land, sprites, clock());

    const auto pointed =
        awaits_orders() && preview() == nullptr ? pointed_piece(scene) : std::nullopt;
    const bool singles_out = pointed && scene.get(*pointed).has_intent();
    // The arrows step back under a hint's plan, which has its own arrows and numbers.
    overlays.threat_arrows(threats, singles_out ? pointed : std::nullopt,
                           advised_plan().empty() ? 1 : 0.5F);
    ghosts.draw_arrows(overlays);
    if (preview() != nullptr) overlays.preview_arrows(preview()->events);
    overlays.status(pieces, forecasts);
    if (advised_plan().empty()) overlays.threat_numbers(threats);
    overlays.fate_chips(forecasts);
    ghosts.draw_numbers(overlays);
    if (const auto cell = pointed_cell(); cell && has_cursor())
        overlays.cursor(*cell, scene.occupied.contains(*cell) || preview() != nullptr);
    draw_missile(canvas, shaken, scenario(), timeline());
    draw_effects(canvas, shaken, effects());
    draw_speech(canvas, shaken, layout().stage(), timeline());
}

std::string_view GridScreen::end_text() const {
    return state().phase == Phase::deploy ? "Start Battle" : "End Turn";
}

std::string GridScreen::end_warning(const Preview& ending) const {
    return warning_on_ending(scenario(), state(), orders_, events_of(ending));
}

std::string GridScreen::objection(const Action& action, Refusal refusal) const {
    const Piece* piece = orders_.selected();
    if (piece == nullptr)
        return as_sentence(own_words_among_names(explain(scenario(), state(), action, refusal)));
    return objection_to_move(scenario(), *piece, refusal);
}

Hint GridScreen::hint() const {
    if (preview() != nullptr)
        return preview_hint(scenario(), preview()->state, previewed_events(), previews_end(),
                            host().prompts());
    if (const auto id = pointed_piece(state()); id && state().get(*id).side == Side::enemy)
        return {fmt::format(
            "Next turn, {} can move to any dark cell, and hit any cell with a crosshair.",
            display_name(scenario(), *id))};
    return orders_hint(scenario(), state(), orders_, host().prompts());
}

std::unique_ptr<Screen> battle_screen(Host& host, std::unique_ptr<BattleSession<Rules>> session) {
    return std::make_unique<GridScreen>(host, std::move(session));
}

}  // namespace sortie::grid

template class sortie::BattleScreen<sortie::grid::Rules>;
