#include "game/grid/grid_screen.hpp"

#include "game/backdrop.hpp"
#include "game/grid/board_painter.hpp"
#include "game/grid/motion.hpp"
#include "game/grid/overlays.hpp"
#include "game/grid/panels.hpp"
#include "game/grid/wording.hpp"

namespace sortie::game {
namespace {

using namespace grid;
using namespace ui;

/// Fades each piece that would move, and adds a ghost of it where it would end up.
void add_ghosts(std::vector<Figure>& figures, const std::vector<Fate>& fates) {
    std::vector<Figure> ghosts;
    for (Figure& figure : figures) {
        const Fate* fate = find_fate(fates, figure.piece.id);
        if (fate == nullptr || fate->ends_at == figure.piece.at) continue;
        Figure& ghost = ghosts.emplace_back(figure);
        ghost.is_ghost = true;
        ghost.position = centre_of(fate->ends_at);
        ghost.style.tint.alpha = 0.85F;
        ghost.style.flash = 0.12F;
        figure.style.tint.alpha = 0.35F;
    }
    figures.insert(figures.end(), ghosts.begin(), ghosts.end());
}

void add_summoned(std::vector<Figure>& figures, const Scenario& scenario,
                  const std::vector<Event>& events, float clock) {
    for (const Event& event : events) {
        const auto* summons = std::get_if<Summoned>(&event);
        if (summons == nullptr) continue;
        Figure& ghost = figures.emplace_back(figure_of(scenario, summons->piece, clock));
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

}  // namespace

GridScreen::GridScreen(Host& host, std::unique_ptr<Conduct<Rules>> conduct)
    : BattleScreen(host, std::move(conduct)), orders_(scenario(), state()) {}

std::optional<Cell> GridScreen::pointed_cell() const {
    return IsoProjection(state().board, layout().stage()).cell_at(pointer());
}

std::optional<Action> GridScreen::pointed_action() const {
    const auto cell = pointed_cell();
    return cell ? orders_.action_at(*cell) : std::nullopt;
}

void GridScreen::click() {
    const SquadPanel panel(layout().left(), scenario(), state(), orders_);
    if (const auto id = SquadPanel::index_at(panel.cards, pointer()))
        return orders_.choose(PieceId(*id));
    if (const auto ability = SquadPanel::index_at(panel.abilities, pointer()))
        return orders_.toggle_ability(*ability);
    const auto cell = pointed_cell();
    if (const Piece* piece = cell ? state().piece_at(*cell) : nullptr) orders_.choose(piece->id);
}

void GridScreen::press(char key) {
    if (key == '\t') orders_.select_next();
    if (key >= '1' && key <= '9') orders_.toggle_ability(static_cast<std::size_t>(key - '1'));
}

void GridScreen::adjust_selection(const std::optional<Action>& action) {
    orders_.follow(action);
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
        return threats_on_ending(
            scenario(), preview() != nullptr && !previews_end() ? preview()->state : state());
    }
    const State& scene = timeline().scene();
    if (scene.phase == Phase::resolved) return {};
    std::vector<Threat> aimed = threats_as_aimed(scenario(), scene);
    if (scene.phase != Phase::squad) return aimed;
    const int spent = attacks_fired_ - (timeline().showing<Attacked>() != nullptr ||
                                                timeline().showing<HazardStruck>() != nullptr
                                            ? 1
                                            : 0);
    std::erase_if(aimed, [&](const Threat& threat) { return threat.order <= spent; });
    return aimed;
}

std::vector<Event> GridScreen::previewed_events() const {
    if (preview() == nullptr) return {};
    std::vector<Event> events = preview()->events;
    events.insert(events.end(), preview()->foregone.begin(), preview()->foregone.end());
    return events;
}

void GridScreen::draw_battle(Canvas& canvas) const {
    const std::vector<Threat> announced = threats();
    const std::vector<Fate> fates = fates_of(previewed_events());
    draw_backdrop(canvas, layout().size, landscape_named(scenario().setup.art).light);
    draw_board(canvas, announced, fates);

    const GridPanels panels{
        layout(),       scenario(), timeline().scene(),
        orders_,        announced,  fates,
        pointed_cell(), pointer(),  !timeline().is_playing() && state().phase != Phase::deploy,
        clock()};
    draw_squad_panel(canvas, panels);
    draw_enemy_panel(canvas, panels);
    draw_bonuses(canvas, panels);
}

void GridScreen::draw_board(Canvas& canvas, const std::vector<Threat>& threats,
                            const std::vector<Fate>& fates) const {
    const State& scene = timeline().scene();
    const IsoProjection view(scene.board, layout().stage().moved(effects().shake_offset()));
    const GridOverlays overlays(canvas, view, scenario(), clock());
    const auto pointed = awaits_orders() ? pointed_cell() : std::nullopt;

    const Landscape land = landscape_named(scenario().setup.art);
    draw_ground(canvas, view, scene.board, land, clock());
    if (awaits_orders() && !previews_end()) {
        const bool is_aiming = orders_.armed().has_value();
        // The other aims step back while one shows its outcome.
        overlays.offer(orders_.offered_cells(), is_aiming,
                       is_aiming && preview() != nullptr ? 0.45F : 1);
    }
    overlays.zones(scene);
    overlays.arrival_markers(scene);
    overlays.threatened_cells(threats);
    if (preview() != nullptr) overlays.preview_ground(preview()->events);
    if (awaits_orders() && orders_.selected() != nullptr)
        overlays.outline(orders_.selected()->at, palette::friendly);
    if (pointed) overlays.outline(*pointed, palette::white);

    std::vector<Figure> figures = pose_figures(scenario(), timeline(), clock());
    for (Figure& figure : figures) {
        const bool is_spent = figure.piece.acted && !timeline().is_playing();
        if (is_spent) figure.style.tint = palette::white.toward(palette::rule, 0.45F);
    }
    add_ghosts(figures, fates);
    add_summoned(figures, scenario(), previewed_events(), clock());
    draw_standing(canvas, view, scene.board, land, figures, clock());

    const Piece* under_pointer =
        pointed && preview() == nullptr ? scene.piece_at(*pointed) : nullptr;
    const bool singles_out = under_pointer != nullptr && under_pointer->has_intent();
    overlays.threat_arrows(threats, singles_out ? std::optional(under_pointer->id) : std::nullopt);
    if (preview() != nullptr) overlays.preview_arrows(preview()->events);
    overlays.status(figures, fates);
    overlays.threat_numbers(threats);
    draw_missile(canvas, view, scenario(), timeline());
    effects().draw(
        canvas,
        [&](Vec2 at) {
            return view.to_screen(at) - Vec2{0, view.art(18)};
        },
        view.art(100));
}

Heading GridScreen::heading() const { return heading_of(scenario(), timeline().scene()); }

std::string_view GridScreen::end_text() const {
    return state().phase == Phase::deploy ? "Start Battle" : "End Turn";
}

Verdict GridScreen::verdict() const { return verdict_of(scenario(), state()); }

std::string GridScreen::objection(const Action& action, Refusal refusal) const {
    const Piece* piece = orders_.selected();
    if (piece == nullptr)
        return as_sentence(formats::explain(scenario(), state(), action, refusal));
    return objection_to_move(scenario(), *piece, refusal);
}

Hint GridScreen::hint() const {
    if (preview() != nullptr)
        return preview_hint(scenario(), preview()->state, previewed_events(), previews_end());
    return orders_hint(scenario(), state(), orders_);
}

}  // namespace sortie::game
