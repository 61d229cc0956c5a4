#include "cli/battle_choice.hpp"

#include <iostream>

namespace sortie::cli {

Result<api::Game> open_chosen_game(const BattleChoice& choice) {
    if (choice.pack) {
        auto battle = api::open_battle(*choice.pack, choice.encounter, choice.seed.value_or(0));
        if (!battle) return battle.error();
        return api::Game(std::move(*battle));
    }
    auto loaded = formats::load_any_save(choice.load.value_or(""));
    if (!loaded) return loaded.error();
    api::OpenedGame opened = api::opened(std::move(*loaded));
    if (!opened.notice.empty()) std::cerr << "sortie: " << opened.notice << '\n';
    return std::move(opened.game);
}

Result<api::Battle> open_chosen_battle(const BattleChoice& choice) {
    auto game = open_chosen_game(choice);
    if (!game) return game.error();
    const auto* run = std::get_if<run::Run>(&*game);
    if (run == nullptr) return std::get<api::Battle>(std::move(*game));
    if (!run->is_in_battle()) return Error{"not-here", "the saved run is not in a battle"};
    return api::Battle(run->battle());
}

}  // namespace sortie::cli
