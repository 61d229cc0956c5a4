#include "rulesets/gridless/view/orders.hpp"

#include "rulesets/gridless/rules/sight.hpp"

namespace sortie::gridless {

std::vector<Weapon> weapons_of(const Unit& unit) {
    std::vector<Weapon> weapons(unit.has_shot() ? 1 : 0);
    weapons.insert(weapons.end(), unit.abilities.begin(), unit.abilities.end());
    return weapons;
}

Action attack_with(Weapon weapon, PieceId id, PieceId target) {
    return weapon ? Action(Attack{id, *weapon, target}) : Shoot{id, target};
}

const Piece* piece_under(const Scenario& scenario, const State& scene, const ArenaProjection& view,
                         ui::Vec2 pointer, std::optional<PieceId> skipped) {
    if (!view.window().inset(-view.reach(0)).contains(pointer)) return nullptr;
    const Piece* nearest = nullptr;
    float least = 1;
    for (const Piece& piece : scene.pieces) {
        const Length radius = scenario.unit(piece.unit).radius;
        const float size = view.piece_size(radius);
        const ui::Vec2 at = view.to_screen(piece.at);
        // Nothing else could stand just above a body, where its HP is drawn.
        const bool is_on_bar =
            radius > 0 && piece.side != Side::neutral &&
            ui::Rect::around(at - ui::Vec2{0, size / 2}, size * 0.8F, 20).contains(pointer);
        const float away =
            std::min((at - pointer).length() / view.reach(radius), is_on_bar ? 0.976F : 2);
        if (piece.id == skipped || away > least) continue;
        least = away;
        nearest = &piece;
    }
    return nearest;
}

GridlessOrders::GridlessOrders(const Scenario& scenario, const State& state)
    : scenario_(scenario), state_(state) {
    follow();
}

Weapon GridlessOrders::weapon() const {
    return weapons_of(scenario_.unit(state_.get(selected_).unit))[tool_ == Tool::aim ? weapon_ : 0];
}

const Piece* GridlessOrders::piece_at(const ArenaProjection& view, ui::Vec2 pointer) const {
    return piece_under(scenario_, state_, view, pointer, selected_);
}

std::optional<Point> GridlessOrders::mark_at(const ArenaProjection& view, ui::Vec2 pointer) const {
    const Piece* piece = piece_under(scenario_, state_, view, pointer);
    return piece != nullptr ? piece->at : view.point_at(pointer);
}

std::optional<Walk> GridlessOrders::way_of(const Move& move) const {
    return walk(scenario_, state_, move, move_budget(scenario_, state_, state_.get(move.id)),
                &paths_);
}

std::optional<PlannedMove> GridlessOrders::plot(Point wanted) const {
    const Piece& piece = state_.get(selected_);
    const Length budget = move_budget(scenario_, state_, piece);
    const auto move =
        cut_short(scenario_, state_, {selected_, wanted, waypoints_}, budget, &paths_);
    const auto way = move ? way_of(*move) : std::nullopt;
    if (!move || !way) return std::nullopt;
    PlannedMove course{*move, *way, ap_for(move_of(scenario_, state_, piece), way->cost)};
    const Point goal = nearest_fit(scenario_, state_, piece, wanted).value_or(move->to);
    if (goal == move->to) return course;
    course.beyond = goal;
    course.whole_way = walk(scenario_, state_, {selected_, goal, waypoints_}, any_cost, &paths_);
    return course;
}

std::optional<Point> GridlessOrders::goal_at(const ArenaProjection& view, ui::Vec2 pointer) const {
    const Piece* piece = selected();
    const auto wanted = view.point_at(pointer);
    if (piece == nullptr || !wanted || piece_at(view, pointer) != nullptr ||
        (tool_ != Tool::move && tool_ != Tool::waypoint))
        return std::nullopt;
    // A click on the piece itself is meant to select it, and must not cost an AP.
    if ((view.to_screen(piece->at) - pointer).length() <
        view.piece_size(scenario_.unit(piece->unit).radius) * 0.36F)
        return std::nullopt;
    return wanted;
}

bool GridlessOrders::works_out_move_to(const ArenaProjection& view, ui::Vec2 pointer) const {
    constexpr int attempts = 6;
    const auto wanted = goal_at(view, pointer);
    for (int i = 0; i < attempts && wanted && plotted_for_ != wanted; ++i) {
        if (auto plotted = paths_.allowance.attempt([&] { return plot(*wanted); })) {
            plotted_ = std::move(*plotted);
            plotted_for_ = wanted;
        }
    }
    return !wanted || plotted_for_ == wanted;
}

const PlannedMove* GridlessOrders::move_to(const ArenaProjection& view, ui::Vec2 pointer) const {
    const auto wanted = goal_at(view, pointer);
    if (!wanted) return nullptr;
    if (std::exchange(plotted_for_, wanted) != wanted) plotted_ = plot(*wanted);
    return plotted_ ? &*plotted_ : nullptr;
}

/// A blast that falls short of a piece may still catch it.
Action GridlessOrders::aim_at_piece(const Piece& target) const {
    const Weapon used = weapon();
    Action direct = attack_with(used, selected_, target.id);
    if (!used || check(scenario_, state_, direct) != Refusal::out_of_range) return direct;
    const Ability& ability = scenario_.ability(*used);
    const Circle body = body_of(scenario_, state_.get(selected_));
    const Point farthest = advance(body.centre, target.at,
                                   range_of(scenario_, state_, state_.get(selected_), used) +
                                       range_allowance(scenario_, body, {}));
    const bool catches =
        ability.impact.blast > 0 &&
        within(farthest, target.at, ability.impact.blast + scenario_.unit(target.unit).radius);
    return catches ? Attack{selected_, *used, farthest} : direct;
}

std::optional<Action> GridlessOrders::aim_at(const ArenaProjection& view, ui::Vec2 pointer) const {
    const Piece& piece = state_.get(selected_);
    const Piece* target = piece_at(view, pointer);
    const Weapon used = weapon();
    if (!used)
        return target != nullptr ? std::optional(attack_with(used, selected_, target->id))
                                 : std::nullopt;
    // Nearer its edge than its centre, a body is aimed at as any other point is.
    if (target != nullptr && (view.to_screen(target->at) - pointer).length() <
                                 view.piece_size(scenario_.unit(target->unit).radius) * 0.25F)
        return aim_at_piece(*target);
    const auto wanted = view.point_at(pointer);
    if (!wanted) return std::nullopt;

    const Circle body = body_of(scenario_, piece);
    Length reach = range_of(scenario_, state_, piece, used) + range_allowance(scenario_, body, {});
    const auto aimed_at = [&](Length length) {
        return Attack{selected_, *used, advance(piece.at, *wanted, length)};
    };
    // A shot takes only a direction from its aim, so a nearer point that is in sight does as well.
    while (reach > metre / 100 && check(scenario_, state_, aimed_at(reach)) == Refusal::no_sight)
        reach /= 2;
    return aimed_at(reach);
}

std::optional<Action> GridlessOrders::action_at(const ArenaProjection& view,
                                                ui::Vec2 pointer) const {
    const Piece* piece = selected();
    if (piece == nullptr || tool_ == Tool::waypoint || tool_ == Tool::ruler) return std::nullopt;
    if (tool_ == Tool::aim) return aim_at(view, pointer);
    if (const Piece* other = piece_at(view, pointer)) {
        if (other->side == piece->side) return std::nullopt;
        return aim_at_piece(*other);
    }
    if (const PlannedMove* course = move_to(view, pointer)) return course->move;
    // The rules will say why it cannot go there.
    const auto wanted = view.point_at(pointer);
    if (!wanted || piece_under(scenario_, state_, view, pointer) != nullptr) return std::nullopt;
    return Move{selected_, *wanted, waypoints_};
}

void GridlessOrders::choose(PieceId id) {
    const Piece* piece = state_.find(id);
    if (piece == nullptr || !is_to_act(scenario_, state_, *piece)) return;
    selected_ = id;
    tool_ = Tool::move;
    set_waypoints({});
}

void GridlessOrders::select_next(int by) {
    const auto count = static_cast<int>(state_.pieces.size());
    // They are in the order of their ids, so this finds its place even if it is gone.
    const auto before = static_cast<int>(
        std::count_if(state_.pieces.begin(), state_.pieces.end(),
                      [&](const Piece& piece) { return piece.id.index() < selected_.index(); }));
    const int from = selected() != nullptr || by < 0 ? before : before - 1;
    for (int i = 1; i <= count; ++i) {
        const Piece& piece =
            state_.pieces[static_cast<std::size_t>((from + count + by * i) % count)];
        if (is_to_act(scenario_, state_, piece) && piece.ap > 0) return choose(piece.id);
    }
}

void GridlessOrders::follow() {
    tool_ = Tool::move;
    set_waypoints({});
    if (selected() != nullptr && !is_to_act(scenario_, state_, *selected()))
        selected_ = PieceId(UINT16_MAX);
    if (selected() == nullptr || selected()->ap == 0) select_next();
    if (selected() != nullptr) return;
    for (const Piece& piece : state_.pieces) choose(piece.id);
}

void GridlessOrders::toggle(Tool tool, std::size_t weapon) {
    const Piece* piece = selected();
    if (tool == Tool::aim &&
        (piece == nullptr || weapon >= weapons_of(scenario_.unit(piece->unit)).size()))
        return;
    tool_ = tool == tool_ && weapon == weapon_ ? Tool::move : tool;
    weapon_ = weapon;
    if (tool_ == Tool::aim) set_waypoints({});
}

void GridlessOrders::set_waypoints(std::vector<Point> waypoints) {
    waypoints_ = std::move(waypoints);
    plotted_for_.reset();
    way_ = waypoints_.empty() ? std::nullopt : way_of({selected_, waypoints_.back(), waypoints_});
}

bool GridlessOrders::add_waypoint(const PlannedMove& course) {
    if (course.beyond || waypoints_.size() == max_waypoints) return false;
    std::vector<Point> longer = waypoints_;
    longer.push_back(course.move.to);
    tool_ = Tool::move;
    set_waypoints(std::move(longer));
    return true;
}

bool GridlessOrders::cancel() {
    if (std::exchange(tool_, Tool::move) != Tool::move) return true;
    if (waypoints_.empty()) return false;
    set_waypoints({waypoints_.begin(), waypoints_.end() - 1});
    return true;
}

}  // namespace sortie::gridless
