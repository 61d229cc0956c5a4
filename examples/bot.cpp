// A bot of your own. It tries each action on a copy, and judges what ending the turn would leave.

#include <algorithm>
#include <iostream>

#include <sortie/battle.hpp>

namespace {

using sortie::Battle;

int worth_of(const Battle::State& state) {
    int worth = 0;
    for (const Battle::Piece& piece : state.pieces) {
        if (piece.is_cargo) worth += 10 * piece.hp;
        if (piece.side == "squad") worth += 3 * piece.hp;
        if (piece.side == "enemy") worth -= 2 * piece.hp + 2;
    }
    return worth;
}

int outlook(const Battle& battle) {
    return worth_of(battle.is_over() ? battle.state() : battle.preview("end")->state);
}

/// A move is as good as the best attack that it opens.
int outlook_after(Battle battle, const std::string& action) {
    const auto played = battle.act(action);
    int best = outlook(battle);
    if (!action.starts_with("move")) return best;
    for (const std::string& next : battle.actions()) {
        if (next.starts_with("attack " + played->events.front().id + " "))
            best = std::max(best, outlook_after(battle, next));
    }
    return best;
}

std::string choose(const Battle& battle) {
    std::string choice = "end";
    int best = outlook(battle);
    for (const std::string& action : battle.actions()) {
        const int worth = action == "end" ? best : outlook_after(battle, action);
        if (worth <= best) continue;
        best = worth;
        choice = action;
    }
    return choice;
}

}  // namespace

int main() {
    auto battle = Battle::open("convoy", "dry-gulch");
    while (!battle->is_over()) {
        const std::string action = choose(*battle);
        std::cout << action << '\n';
        if (!battle->act(action)) return 1;
    }
    std::cout << battle->state().outcome << '\n';
    return battle->state().outcome == "won" ? 0 : 1;
}
