#include "rulesets/grid/view/grid_screen.hpp"

#include <fmt/core.h>

#include "base/translation.hpp"
#include "engine/play.hpp"
#include "rulesets/grid/ai/advisor.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/view/ability_demos.hpp"
#include "rulesets/grid/view/board_painter.hpp"
#include "rulesets/grid/view/screens.hpp"
#include "view/battle/battle_screen_flow.hpp"
#include "view/battle/names.hpp"

namespace sortie::grid {
namespace {

using namespace ui;

/// The number of the announced step that the event starts, or 0.
int order_of(const Event& event) {
    if (const auto* attack = std::get_if<Attacked>(&event)) return attack->order;
    const auto* hazard = std::get_if<HazardStruck>(&event);
    return hazard != nullptr ? hazard->order : 0;
}

/// Where the camera must be for the player to follow the event.
std::optional<Cell> cell_of(const Event& event) {
    if (const auto* move = std::get_if<Moved>(&event)) return move->path.back();
    if (const auto* attack = std::get_if<Attacked>(&event)) return attack->to;
    if (const auto* hit = std::get_if<Damaged>(&event)) return hit->at;
    const auto* arrival = std::get_if<Arrived>(&event);
    return arrival != nullptr ? std::optional(arrival->piece.at) : std::nullopt;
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
    const BoardProjection shown = view();
    const float side = shown.along({1, 1}).y;
    state().board.for_each_cell([&](Cell cell) {
        all.push_back({.name = place_text(cell),
                       .area = Rect::around(shown.to_screen(cell), side, side),
                       .is_on_board = true});
    });
    for (const auto& slot : squad_panel(state()).abilities)
        all.push_back({fmt::format("Attack {}", slot.index + 1), slot.area});
    return all;
}

std::vector<std::pair<Button, Command>> GridScreen::own_buttons() const {
    const GridStage room = stage();
    return {{{room.view_button(2), "", room.is_flat() ? "isometric" : "flat"}, Command::ruler},
            {{room.view_button(1), "", "zoom-out", {}, is_zoomed()}, Command::zoom_out},
            {{room.view_button(0), "", "zoom-in"}, Command::zoom_in}};
}

std::optional<Vec2> GridScreen::selected_point() const {
    const Piece* piece = orders_.selected();
    return piece != nullptr ? std::optional(view().to_screen(piece->at)) : std::nullopt;
}

std::optional<Cell> GridScreen::pointed_cell() const {
    const BoardProjection shown = view();
    if (has_cursor()) return shown.cell_at(pointer());
    const Rect buttons = stage().view_button(2);
    const bool is_on_buttons =
        !layout().is_compact() && pointer().x >= buttons.x && pointer().y < buttons.bottom();
    if (is_on_buttons || !shown.framing().area.contains(pointer())) return std::nullopt;
    return cell_under(shown, scenario(), timeline().scene(), facings_, pointer());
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
        keep_in_view(view().to_screen(piece->at));
        return host().play(Sound::select);
    }
    if (orders_.armed()) return click();
    // A finger has no other way to point at it.
    if (host().prompts().is_touch() && orders_.selected() == nullptr)
        return host().play(Sound::tick);
    const Argument name{"piece", display_name(scenario(), id)};
    refuse(
        orders_.selected() != nullptr && piece->side == Side::enemy
            ? host().prompts().filled(tr(
                  "{piece} is not yours to command. To attack it, first {next-ability}.", {name}))
            : tr("{piece} is not yours to command.", {name}));
}

void GridScreen::click() {
    if (const auto ability = pointed_ability())
        return answer_aiming(orders_.toggle_ability(*ability));
    if (orders_.armed() && pointed_cell())
        refuse(tr("It cannot be aimed there. The cells with a crosshair are its aims."));
}

void GridScreen::step_cursor(Vec2 way) {
    const auto from = pointed_cell();
    if (!from) return home_cursor();
    const Cell to{from->x + static_cast<int>(way.x), from->y + static_cast<int>(way.y)};
    if (!state().board.contains(to)) return;
    move_cursor(reveal(view().to_screen(to)));
    host().play(Sound::tick);
}

void GridScreen::switch_perspective() {
    const auto cell = pointed_cell();
    if (layout().is_compact()) {
        is_compact_flat_ = !is_compact_flat_;
    } else {
        Settings settings = host().settings();
        settings.flat_view = !settings.flat_view;
        host().change(settings);
    }
    reset_camera();
    cell ? move_cursor(view().to_screen(*cell)) : home_cursor();
    host().play(Sound::select);
}

void GridScreen::steer(const Input& input) {
    // A grid needs no ruler, and a pad has no button to spare.
    if (is(input, Command::ruler)) return switch_perspective();
    if (const auto way = way_of(input)) return step_cursor(*way);
    if (is(input, Command::next_unit) || is(input, Command::previous_unit)) {
        orders_.select_next(is(input, Command::next_unit) ? 1 : -1);
        if (orders_.selected() == nullptr) return refuse(tr("Everyone has acted."));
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
    refuse(orders_.selected() == nullptr ? tr("Select one of your squad first.")
                                         : tr("It has no such attack to make now."));
}

void GridScreen::home_cursor() {
    const Piece* piece = orders_.selected();
    if (piece == nullptr)
        piece = state().pieces.find([](const Piece& each) { return each.side == Side::squad; });
    move_cursor(reveal(view().to_screen(piece != nullptr ? piece->at : Cell{})));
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
        if (attacks_fired_ == 0) show_banner({tr("Enemy attacks"), palette::warning});
        attacks_fired_ = order;
    }
    if (const auto* turn = std::get_if<TurnBegan>(&event)) {
        const bool is_last = turn->turn == scenario().setup.turns;
        show_banner({is_last ? tr("Last turn") : tr("Your turn"),
                     is_last ? palette::amber : palette::friendly});
    }
    turn_by(event, facings_);
    if (const auto cell = cell_of(event)) keep_in_view(view().to_screen(*cell));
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

std::string GridScreen::end_text() const {
    return state().phase == Phase::deploy ? tr("Start Battle") : tr("End Turn");
}

std::string GridScreen::end_warning(const Preview& ending) const {
    return warning_on_ending(scenario(), state(), orders_, events_of(ending));
}

std::string GridScreen::objection(const Action& action, Refusal refusal) const {
    const Piece* piece = orders_.selected();
    if (piece == nullptr) return as_sentence(explain(scenario(), state(), action, refusal));
    return objection_to_move(scenario(), *piece, refusal);
}

Hint GridScreen::hint() const {
    if (preview() != nullptr)
        return preview_hint(scenario(), preview()->state, previewed_events(), previews_end(),
                            host().prompts());
    if (const auto id = pointed_piece(state()); id && state().get(*id).side == Side::enemy)
        return {
            tr("Next turn, {piece} can move to any dark cell, and hit any cell with a crosshair.",
               {{"piece", display_name(scenario(), *id)}})};
    return orders_hint(scenario(), state(), orders_, host().prompts());
}

std::unique_ptr<Screen> battle_screen(Host& host, std::unique_ptr<BattleSession<Rules>> session) {
    return std::make_unique<GridScreen>(host, std::move(session));
}

}  // namespace sortie::grid

template class sortie::BattleScreen<sortie::grid::Rules>;
