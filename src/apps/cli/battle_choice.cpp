#include "apps/cli/battle_choice.hpp"

#include <iostream>

#include "engine/pack_files.hpp"

namespace sortie::cli {

Result<Game> open_chosen_game(const BattleChoice& choice) {
    if (choice.pack) {
        auto battle = open_battle(*choice.pack, choice.encounter, choice.seed.value_or(0));
        if (!battle) return battle.error();
        return Game(std::move(*battle));
    }
    auto opened = load_any_save(choice.load.value_or(""));
    if (!opened) return opened.error();
    if (!opened->notice.empty()) std::cerr << "sortie: " << opened->notice << '\n';
    return std::move(opened->game);
}

Result<AnyBattle> open_chosen_battle(const BattleChoice& choice) {
    auto game = open_chosen_game(choice);
    if (!game) return game.error();
    if (auto battle = battle_in(*game)) return std::move(*battle);
    return Error{"not-here", "the saved run is not in a battle"};
}

}  // namespace sortie::cli
