#include "rulesets/grid/ai/options.hpp"

#include "rulesets/grid/ai/strikes.hpp"
#include "rulesets/grid/rules/movement.hpp"

namespace sortie::grid {

void Option::play(const Scenario& scenario, State& state) const {
    if (move) apply(scenario, state, *move);
    if (attack) apply(scenario, state, *attack);
}

void Option::append_to(std::vector<Action>& plan) const {
    if (move) plan.emplace_back(*move);
    if (attack) plan.emplace_back(*attack);
}

void list_options(const Scenario& scenario, const State& state, std::vector<Option>& options) {
    options.clear();
    if (state.outcome != Outcome::ongoing) return;
    for (const Piece& piece : state.pieces) {
        if (!can_act(piece)) continue;
        const CellSet here(piece.at);
        const CellSet elsewhere =
            can_move(piece) ? destinations(scenario, state, piece) : CellSet();
        for_each_strike(scenario, state.board, piece, here | elsewhere, state.occupied - here,
                        AttackFilter::on_pieces, [&](const Strike& strike, Cell /*target*/) {
                            Option& option = options.emplace_back(Option{{}, strike.attack()});
                            if (strike.from != piece.at) option.move = Move{piece.id, strike.from};
                        });
        elsewhere.for_each([&](Cell to) { options.push_back({Move{piece.id, to}, {}}); });
    }
}

}  // namespace sortie::grid
