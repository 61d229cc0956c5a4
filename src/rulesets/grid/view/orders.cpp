#include "rulesets/grid/view/orders.hpp"

#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {

bool GridOrders::can_act(const Piece& piece) const {
    const Unit& unit = scenario_.unit(piece.unit);
    if (piece.side != Side::squad) return false;
    return state_.phase == Phase::deploy ||
           (piece.has_extra_move && !holder_of(scenario_, state_, piece)) ||
           (!piece.acted && !has_status(scenario_.content, piece, standard::frozen) &&
            (!unit.abilities.empty() || (!piece.moved && move_of(scenario_, state_, piece) > 0)));
}

std::size_t GridOrders::ability_count() const {
    const Piece* piece = selected();
    return piece != nullptr && !piece->acted && state_.phase != Phase::deploy
               ? scenario_.unit(piece->unit).abilities.size()
               : 0;
}

std::vector<std::pair<Cell, Aim>> GridOrders::aim_cells() const {
    std::vector<std::pair<Cell, Aim>> cells;
    const Piece* piece = selected();
    if (piece == nullptr || !armed_) return cells;
    const AbilityId ability = scenario_.unit(piece->unit).abilities[*armed_];
    for (const Aim& aim : legal_aims(scenario_, state_, *piece)) {
        if (aim.ability != ability) continue;
        const Cell target = target_cell(scenario_, state_, *piece, aim);
        const Ability& kind = scenario_.ability(ability);
        const AttackGeometry geometry =
            geometry_of(kind.kind, piece->body(), Intent::of(aim, piece->at), target);
        for (int i = 1; !kind.has_distance() && i < steps_along(geometry.origin, target, aim.dir);
             ++i)
            cells.emplace_back(step(geometry.origin, aim.dir, i), aim);
        for (int i = 1; i < geometry.width; ++i)
            cells.emplace_back(step(target, to_the_right(aim.dir), i), aim);
        cells.emplace_back(target, aim);
    }
    return cells;
}

std::vector<Cell> GridOrders::offered_cells() const {
    std::vector<Cell> cells;
    for (const auto& [cell, aim] : aim_cells()) cells.push_back(cell);
    const Piece* piece = selected();
    if (piece == nullptr || armed_ || piece->moved || (piece->acted && !piece->has_extra_move))
        return cells;
    destinations(scenario_, state_, *piece).for_each([&](Cell cell) { cells.push_back(cell); });
    return cells;
}

std::optional<Action> GridOrders::action_at(Cell cell) const {
    const Piece* piece = selected();
    if (piece == nullptr) return std::nullopt;
    const Piece* there = state_.piece_at(cell);
    if (!armed_)
        return there == nullptr || (there == piece && cell != piece->at)
                   ? std::optional<Action>(Move{piece->id, cell})
                   : std::nullopt;
    if (there != nullptr && there != piece && can_act(*there) && !armed_by_hand_)
        return std::nullopt;
    for (const auto& [aimed_by, aim] : aim_cells()) {
        if (aimed_by == cell) return Attack{piece->id, aim};
    }
    return std::nullopt;
}

void GridOrders::select(const Piece* piece) {
    selected_ = piece != nullptr ? std::optional(piece->id) : std::nullopt;
    armed_.reset();
    armed_by_hand_ = false;
    if (ability_count() == 0) return;
    const Unit& unit = scenario_.unit(piece->unit);
    if (!piece->moved && move_of(scenario_, state_, *piece) > 0) return;
    const auto usable =
        std::find_if(unit.abilities.begin(), unit.abilities.end(), [&](AbilityId id) {
            return !is_used_up(scenario_, *piece, id) && !is_cooling(scenario_, *piece, id);
        });
    if (usable != unit.abilities.end())
        armed_ = static_cast<std::size_t>(usable - unit.abilities.begin());
}

void GridOrders::choose(PieceId id) {
    const Piece* piece = state_.find(id);
    if (piece == nullptr || piece->side != Side::squad) return;
    if (selected_ != id || !next_ability()) select(piece);
}

bool GridOrders::next_ability() {
    if (ability_count() == 0) return false;
    const std::size_t next = armed_ ? *armed_ + 1 : 0;
    const bool was_chosen = armed_by_hand_;
    if (next < ability_count()) {
        toggle_ability(next);
    } else {
        select(selected());
        // One that armed itself is now chosen, so that it can be aimed at a squadmate.
        if (armed_ && !was_chosen) armed_by_hand_ = true;
    }
    return true;
}

void GridOrders::select_next(int by) {
    const Piece* current = selected();
    const auto count = static_cast<int>(state_.pieces.size());
    const int from =
        current != nullptr ? static_cast<int>(current - state_.pieces.begin()) : std::min(-by, 0);
    for (int i = 1; i <= count; ++i) {
        const Piece& piece =
            state_.pieces[static_cast<std::size_t>((from + count + by * i) % count)];
        if (can_act(piece)) return select(&piece);
    }
    select(nullptr);
}

bool GridOrders::toggle_ability(std::size_t index) {
    if (index >= ability_count()) return false;
    if (armed_ == index && armed_by_hand_) {
        select(selected());
    } else {
        armed_ = index;
        armed_by_hand_ = true;
    }
    return true;
}

bool GridOrders::cancel() {
    const bool had_selection = selected() != nullptr;
    select(armed_by_hand_ ? selected() : nullptr);
    return had_selection;
}

void GridOrders::follow(const std::optional<Action>& action) {
    const Piece* piece = selected();
    if (action && state_.phase == Phase::deploy) return select_next();
    const bool turn_goes_on = !action || !std::holds_alternative<End>(*action);
    select(turn_goes_on && piece != nullptr && can_act(*piece) ? piece : nullptr);
}

}  // namespace sortie::grid
