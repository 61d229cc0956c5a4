#pragma once

#include <optional>
#include <vector>

#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {

/// Which squad piece the player is commanding, and so what a click on a cell means.
class GridOrders {
public:
    GridOrders(const Scenario& scenario, const State& state) : scenario_(scenario), state_(state) {}

    /// Null with no selection.
    const Piece* selected() const { return selected_ ? state_.find(*selected_) : nullptr; }
    /// The index of the ability being aimed, among the selected piece's; nothing while it moves.
    std::optional<std::size_t> armed() const { return armed_; }

    /// The cells that the selected piece can move to, or aim at.
    std::vector<Cell> offered_cells() const;
    /// The action that a click on the cell asks for, legal or not. Nothing if it would select.
    std::optional<Action> action_at(Cell cell) const;

    /// Selects a squad piece; selecting it again steps through its abilities.
    void choose(PieceId id);
    /// `by` is 1, or -1 for the one before.
    void select_next(int by = 1);
    /// Steps through the abilities, and back to moving. False if there is none to aim.
    bool next_ability();
    /// False if there is no such ability to aim.
    bool toggle_ability(std::size_t index);
    /// Stops aiming, or else drops the selection. False if there was none.
    bool cancel();
    void follow(const std::optional<Action>& action);

    bool can_act(const Piece& piece) const;

private:
    void select(const Piece* piece);
    std::size_t ability_count() const;
    /// Each cell that stands for an aim. A projectile can be aimed by any cell on its way.
    std::vector<std::pair<Cell, Aim>> aim_cells() const;

    const Scenario& scenario_;
    const State& state_;
    std::optional<PieceId> selected_;
    std::optional<std::size_t> armed_;
    /// An ability that armed itself after a move never takes a click that could select a squadmate.
    bool armed_by_hand_ = false;
};

}  // namespace sortie::grid
