#include "rulesets/grid/ai/allowance.hpp"

#include "rulesets/grid/ai/outlook.hpp"
#include "rulesets/grid/rules/aim.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {
namespace {

/// Roughly, for one use.
std::size_t cost_of(const Ability& ability, const State& state) {
    std::size_t cost = state.pieces.size();
    for (const Effect& effect : ability.effects) {
        const bool finds_pieces = effect.area == Area::chain || effect.area == Area::all;
        cost += finds_pieces ? state.pieces.size() : 1 + effect.pattern.size();
        if (effect.area == Area::cells) cost += static_cast<std::size_t>(effect.cells.size());
    }
    return cost;
}

}  // namespace

Allowance allowance_for(const Scenario& scenario, const State& state, const Piece& piece,
                        std::size_t budget) {
    std::size_t sharers = 0;
    std::size_t announced = 0;
    CellSet foes;
    for (const Piece& other : state.pieces) {
        sharers += other.side == piece.side ? 1 : 0;
        if (other.has_intent()) announced += cost_of(scenario.ability(other.intent.ability), state);
        if (piece.side == Side::enemy ? is_prey(other) : other.side == Side::enemy)
            foes.insert(other.at);
    }
    // An enemy plays the announced attacks once for a cell, and the squad once for each option.
    std::size_t for_a_cell = 1 + announced;
    const Ability* last = nullptr;
    std::size_t for_an_aim = 0;
    for_each_aim(scenario, state.board, piece, piece.at, [&](const Ability& ability, Intent) {
        if (std::exchange(last, &ability) != &ability)
            for_an_aim = cost_of(ability, state) + (piece.side == Side::squad ? announced : 0);
        for_a_cell += for_an_aim;
    });
    const std::size_t share = budget / std::max<std::size_t>(sharers, 1);
    Allowance allowance{destinations(scenario, state, piece)};
    if (for_a_cell * static_cast<std::size_t>(allowance.elsewhere.size() + 1) <= share)
        return allowance;

    allowance.stride = 2 * for_a_cell / share + 1;
    CellSet left = std::exchange(allowance.elsewhere, {});
    std::size_t room = std::max<std::size_t>(share / for_a_cell, 2) - 1;
    for (int steps = 0; steps <= 2 * max_board_side; ++steps, foes = foes.with_neighbours()) {
        for (; room > 0 && left.overlaps(foes); --room) {
            const Cell cell = (left & foes).first();
            allowance.elsewhere.insert(cell);
            left.erase(cell);
        }
    }
    return allowance;
}

}  // namespace sortie::grid
