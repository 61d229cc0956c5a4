#pragma once

#include <optional>
#include <vector>

#include "rules/grid/rules.hpp"

namespace sortie::ai {

/// What one squad piece does with its turn, or with a part of it.
struct Option {
    std::optional<grid::Move> move;
    std::optional<grid::Attack> attack;

    void play(const grid::Scenario& scenario, grid::State& state) const;
    void append_to(std::vector<grid::Action>& plan) const;
};

/// Every move, and every attack that reaches a piece from any cell. `options` is reused.
void list_options(const grid::Scenario& scenario, const grid::State& state,
                  std::vector<Option>& options);

}  // namespace sortie::ai
