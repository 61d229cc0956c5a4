#include "base/translation.hpp"
#include "rulesets/gridless/view/gridless_screen.hpp"

// What the pointer, the keys and the pad do in an arena.

namespace sortie::gridless {

using namespace ui;

std::optional<Action> GridlessScreen::guided_here() const {
    const auto guided = guided_action();
    const Piece* piece = orders_.selected();
    if (!guided || piece == nullptr || actor_of(*guided) != piece->id || orders_.tool() > Tool::aim)
        return std::nullopt;
    std::optional<Point> point;
    if (const auto* move = std::get_if<Move>(&*guided);
        move != nullptr && orders_.tool() == Tool::move)
        point = move->to;
    if (const auto* attack = std::get_if<Attack>(&*guided)) {
        const auto* target = std::get_if<PieceId>(&attack->aim);
        point = target != nullptr ? state().get(*target).at : std::get<Point>(attack->aim);
    }
    return point && (view().to_screen(*point) - pointer()).length() <= 22 ? guided : std::nullopt;
}

std::optional<Action> GridlessScreen::pointed_action() const {
    if (toolbar().item_at(pointer()) != nullptr) return std::nullopt;
    const auto guided = guided_here();
    return guided ? guided : orders_.action_at(view(), pointer());
}

bool GridlessScreen::works_out_pointed_action() const {
    return toolbar().item_at(pointer()) != nullptr || guided_here() ||
           orders_.works_out_move_to(view(), pointer());
}

std::optional<PlannedMove> GridlessScreen::course() const {
    if (!awaits_orders() || previews_end()) return std::nullopt;
    if (const auto guided = guided_here()) {
        const auto* move = std::get_if<Move>(&*guided);
        const auto way =
            move != nullptr && preview() != nullptr ? orders_.way_of(*move) : std::nullopt;
        if (!way) return std::nullopt;
        return PlannedMove{*move, *way,
                           ap_for(move_of(scenario(), state(), state().get(move->id)), way->cost)};
    }
    const PlannedMove* plotted = orders_.move_to(view(), pointer());
    return plotted != nullptr ? std::optional(*plotted) : std::nullopt;
}

std::optional<PieceId> GridlessScreen::pointed_piece(const State& scene) const {
    if (toolbar().item_at(pointer()) != nullptr) return std::nullopt;
    const auto card = panel().piece_at(pointer());
    const Piece* piece =
        card ? scene.find(*card) : piece_under(scenario(), scene, view(), pointer());
    return piece != nullptr ? std::optional(piece->id) : std::nullopt;
}

void GridlessScreen::choose(PieceId id) {
    const Piece* piece = state().find(id);
    if (piece == nullptr) return;
    if (orders_.tool() == Tool::ruler) {
        orders_.measure_from(piece->at);
    } else {
        orders_.choose(id);
    }
    keep_in_view(view().to_screen(piece->at));
    host().play(Sound::select);
}

void GridlessScreen::adjust_selection(const std::optional<Action>& /*action*/) {
    orders_.follow();
    const auto guided = guided_action();
    if (const auto actor = guided ? actor_of(*guided) : std::nullopt) orders_.choose(*actor);
}

void GridlessScreen::return_to(const Action& undone) {
    if (const auto actor = actor_of(undone)) orders_.choose(*actor);
}

void GridlessScreen::click() {
    const Toolbar bar = toolbar();
    if (const Toolbar::Item* item = bar.item_at(pointer()))
        return item->zoom != 0 ? zoom(item->zoom) : toggle_tool(item->tool, item->weapon);
    const auto point = view().point_at(pointer());
    if (point && orders_.tool() == Tool::waypoint) return set_waypoint();
    if (!point || orders_.tool() != Tool::ruler) return;
    orders_.measure_from(*point);
    host().play(Sound::tick);
}

void GridlessScreen::toggle_tool(Tool tool, std::size_t weapon) {
    orders_.toggle(tool, weapon);
    host().play(Sound::select);
    if (orders_.tool() != Tool::ruler) return;
    const Piece* piece = orders_.selected();
    const bool is_in_arena = view().window().contains(pointer());
    orders_.measure_from((is_in_arena ? orders_.mark_at(view(), pointer()) : std::nullopt)
                             .value_or(piece != nullptr ? piece->at : Point{}));
}

void GridlessScreen::set_waypoint() {
    const auto planned = course();
    if (planned && orders_.add_waypoint(*planned)) return host().play(Sound::tick);
    refuse(orders_.waypoints().size() == max_waypoints
               ? tr("A move has no more waypoints than that.")
               : tr("A waypoint must be somewhere that the piece can reach."));
}

/// At the edge of the view, the cursor pushes the arena along.
void GridlessScreen::slide_cursor(Vec2 by) {
    const auto kept_in = [](Vec2 at, const Rect& area) {
        return Rect{at.x, at.y, 0, 0}.kept_in(area).centre();
    };
    const Vec2 wanted = reveal(kept_in(pointer() + by, view().floor()));
    move_cursor(kept_in(wanted, view().window()));
}

void GridlessScreen::put_cursor_on(Point point) { move_cursor(reveal(view().to_screen(point))); }

std::optional<Vec2> GridlessScreen::selected_point() const {
    const Piece* piece = orders_.selected();
    return piece != nullptr ? std::optional(view().to_screen(piece->at)) : std::nullopt;
}

/// Puts the cursor on the foe after the one that it is on: of those that can be hit, if any can.
void GridlessScreen::next_target() {
    const auto pointed = pointed_piece(state());
    const Piece* own = orders_.selected();
    const auto is_open = [&](const Piece& piece) {
        return own != nullptr && are_foes(own->side, piece.side) &&
               !check(scenario(), state(), attack_with(orders_.weapon(), own->id, piece.id));
    };
    const bool is_any_open = state().pieces.find(is_open) != nullptr;
    const auto is_foe = [&](const Piece& piece) {
        return is_any_open ? is_open(piece) : are_foes(state().phase, piece.side);
    };
    const Piece* next = state().pieces.find([&](const Piece& piece) {
        return is_foe(piece) && (!pointed || piece.id.index() > pointed->index());
    });
    if (next == nullptr) next = state().pieces.find(is_foe);
    if (next == nullptr)
        return refuse(state().phase == Side::blue ? tr("No red piece is left.")
                                                  : tr("No blue piece is left."));
    put_cursor_on(next->at);
    host().play(Sound::tick);
}

/// Through the piece's weapons and back to moving. One with only its shot has nothing to choose.
void GridlessScreen::next_weapon() {
    const Piece* piece = orders_.selected();
    if (piece == nullptr) return;
    // The mouse stays where it is, so there the key takes up the shot.
    if (scenario().unit(piece->unit).abilities.empty() && has_cursor()) return next_target();
    const std::size_t next = orders_.tool() == Tool::aim ? orders_.weapon_index() + 1 : 0;
    if (next == weapons_of(scenario().unit(piece->unit)).size()) return toggle_tool(Tool::move);
    toggle_tool(Tool::aim, next);
    const Piece* nearest = nullptr;
    for (const Piece& foe : state().pieces) {
        if (!are_foes(piece->side, foe.side) ||
            check(scenario(), state(), attack_with(orders_.weapon(), piece->id, foe.id)))
            continue;
        if (nearest == nullptr || is_closer(piece->at, foe.at, nearest->at)) nearest = &foe;
    }
    if (nearest != nullptr && has_cursor()) put_cursor_on(nearest->at);
}

void GridlessScreen::run_command(Command command) {
    switch (command) {
        case Command::ruler: return toggle_tool(Tool::ruler);
        case Command::waypoint: return set_waypoint();
        case Command::next_ability: return next_weapon();
        case Command::next_unit:
        case Command::previous_unit:
            orders_.select_next(command == Command::next_unit ? 1 : -1);
            home_cursor();
            return host().play(Sound::select);
        default: return;
    }
}

void GridlessScreen::steer(const Input& input) {
    const bool is_fine = host().controls().is_held(Command::fine);
    if (const auto way = way_of(input))
        return slide_cursor(*way *
                            view().to_screen(is_fine ? view().grain() : view().round_length(16)));
    if (const auto* glide = std::get_if<Glided>(&input))
        return slide_cursor(glide->by * (is_fine ? 22.0F : 380.0F));
    if (const auto* typed = std::get_if<Typed>(&input); typed != nullptr && typed->key > '0')
        return toggle_tool(Tool::aim, static_cast<std::size_t>(typed->key - '1'));
    if (const auto* command = std::get_if<Command>(&input)) run_command(*command);
}

void GridlessScreen::home_cursor() {
    const Piece* piece = orders_.selected();
    piece != nullptr ? put_cursor_on(piece->at) : move_cursor(view().window().centre());
}

}  // namespace sortie::gridless
