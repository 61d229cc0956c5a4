#include "cli/battle_choice.hpp"

#include <iostream>

namespace sortie::cli {

Result<api::Battle> open_chosen_battle(const BattleChoice& choice) {
    if (choice.pack) return api::open_battle(*choice.pack, choice.encounter, choice.seed);
    auto loaded = formats::load_battle(choice.load.value_or(""));
    if (!loaded) return loaded.error();
    if (!loaded->divergence.empty())
        std::cerr << "sortie: " << api::divergence_notice(*loaded) << '\n';
    return std::move(loaded->battle);
}

}  // namespace sortie::cli
