#include "game/gridless/orders.hpp"

namespace sortie::game {

using namespace gridless;

GridlessOrders::GridlessOrders(const Scenario& scenario, const State& state)
    : scenario_(scenario), state_(state) {
    follow();
}

const Piece* piece_under(const State& scene, const ArenaProjection& view, ui::Vec2 pointer,
                         std::optional<PieceId> passed_over) {
    const Piece* nearest = nullptr;
    float least = view.piece_size() * 0.42F;
    for (const Piece& piece : scene.pieces) {
        const float away = (view.to_screen(piece.at) - pointer).length();
        if (piece.id == passed_over || away > least) continue;
        least = away;
        nearest = &piece;
    }
    return nearest;
}

const Piece* GridlessOrders::piece_at(const ArenaProjection& view, ui::Vec2 pointer) const {
    return piece_under(state_, view, pointer, selected_);
}

std::optional<Route> GridlessOrders::route_to(const ArenaProjection& view, ui::Vec2 pointer) const {
    const Piece* piece = selected();
    const auto wanted = view.point_at(pointer);
    if (piece == nullptr || !wanted || piece_at(view, pointer) != nullptr) return std::nullopt;
    return Route{*wanted, advance(piece->at, *wanted, scenario_.unit(piece->unit).move)};
}

std::optional<Action> GridlessOrders::action_at(const ArenaProjection& view,
                                                ui::Vec2 pointer) const {
    const Piece* piece = selected();
    if (piece == nullptr) return std::nullopt;
    const Piece* other = piece_at(view, pointer);
    if (other != nullptr && other->side == Side::red) return Shoot{selected_, other->id};
    // A click on the piece itself is meant to select it, and must not cost an AP.
    if ((view.to_screen(piece->at) - pointer).length() < view.piece_size() * 0.36F)
        return std::nullopt;
    const auto route = route_to(view, pointer);
    return route ? std::optional<Action>(Move{selected_, route->end}) : std::nullopt;
}

void GridlessOrders::choose(PieceId id) {
    const Piece* piece = state_.find(id);
    if (piece != nullptr && piece->side == Side::blue) selected_ = id;
}

void GridlessOrders::select_next(int by) {
    const auto count = static_cast<int>(scenario_.piece_count());
    const int from = std::min(static_cast<int>(selected_.index()), count - 1);
    for (int i = 1; i <= count; ++i) {
        const Piece* piece =
            state_.find(PieceId(static_cast<std::size_t>((from + count + by * i) % count)));
        if (piece != nullptr && piece->side == Side::blue && piece->ap > 0)
            return choose(piece->id);
    }
}

void GridlessOrders::follow() {
    if (selected() == nullptr || selected()->ap == 0) select_next();
    if (selected() != nullptr) return;
    for (const Piece& piece : state_.pieces) choose(piece.id);
}

}  // namespace sortie::game
