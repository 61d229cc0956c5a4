#pragma once

#include <optional>
#include <vector>

#include "rules/grid/rules.hpp"

namespace sortie::game {

/// Which squad piece the player is commanding, and so what a click on a cell means.
class GridOrders {
public:
    GridOrders(const grid::Scenario& scenario, const grid::State& state)
        : scenario_(scenario), state_(state) {}

    /// Null with no selection.
    const grid::Piece* selected() const { return selected_ ? state_.find(*selected_) : nullptr; }
    /// The index of the ability being aimed, among the selected piece's; nothing while it moves.
    std::optional<std::size_t> armed() const { return armed_; }

    /// The cells that the selected piece can move to, or aim at.
    std::vector<grid::Cell> offered_cells() const;
    /// The action that a click on the cell asks for, legal or not. Nothing if it would select.
    std::optional<grid::Action> action_at(grid::Cell cell) const;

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
    void follow(const std::optional<grid::Action>& action);

    bool can_act(const grid::Piece& piece) const;

private:
    void select(const grid::Piece* piece);
    std::size_t ability_count() const;
    /// Each cell that stands for an aim. A projectile can be aimed by any cell on its way.
    std::vector<std::pair<grid::Cell, grid::Aim>> aim_cells() const;

    const grid::Scenario& scenario_;
    const grid::State& state_;
    std::optional<PieceId> selected_;
    std::optional<std::size_t> armed_;
    /// An ability that armed itself after a move never takes a click that could select a squadmate.
    bool armed_by_hand_ = false;
};

}  // namespace sortie::game
