// A battle as a renderer would drive it: show a preview, play the action, animate its events.

#include <iostream>

#include <sortie/battle.hpp>

namespace {

void animate(const sortie::Battle::Event& event) {
    std::cout << "  " << event.type << ' ' << event.id;
    if (event.from && event.to) std::cout << ' ' << event.from->text << " -> " << event.to->text;
    if (event.amount != 0) std::cout << " by " << event.amount;
    std::cout << '\n';
}

}  // namespace

int main() {
    auto battle = sortie::Battle::open("convoy", "dry-gulch");
    if (!battle) {
        std::cerr << battle.error().message << '\n';
        return 1;
    }
    for (const auto& piece : battle->state().pieces)
        std::cout << piece.id << " stands on " << piece.at.text << " with " << piece.hp << " HP\n";

    // A refusal has a code for your program and a sentence for your player.
    const auto refused = battle->preview("move nobody a1");
    std::cout << refused.error().code << ": " << refused.error().message << '\n';

    const auto plan = battle->solve();
    for (const std::string& action : plan->actions) {
        const auto preview = battle->preview(action);
        const auto played = battle->act(action);
        if (played->state.hash != preview->state.hash) return 1;
        std::cout << action << '\n';
        for (const auto& event : played->events) animate(event);
    }
    std::cout << "end\n";
    const auto enemy_turn = battle->act("end");
    for (const auto& event : enemy_turn->events) animate(event);
    return enemy_turn->state.turn == 2 ? 0 : 1;
}
