#include "ai/grid/standing.hpp"

namespace sortie::ai {

using namespace grid;

Standing standing_of(const Scenario& scenario, const State& state, int actions) {
    Standing standing;
    standing.not_lost = state.outcome != Outcome::lost;
    standing.won = state.outcome == Outcome::won;
    standing.minus_actions = -actions;
    for (const Piece& piece : state.pieces) {
        const int of_squad = piece.side == Side::squad ? 1 : 0;
        const int of_enemy = piece.side == Side::enemy ? 1 : 0;
        standing.cargo_hp += scenario.unit(piece.unit).cargo ? piece.hp : 0;
        standing.squad_pieces += of_squad;
        standing.squad_hp += of_squad * piece.hp;
        standing.minus_enemies -= of_enemy;
        standing.minus_enemy_hp -= of_enemy * piece.hp;
    }
    return standing;
}

}  // namespace sortie::ai
