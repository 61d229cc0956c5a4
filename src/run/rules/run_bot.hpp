#pragma once

#include <vector>

#include "run/rules/rules.hpp"
#include "sortie/parts/random.hpp"

// How bots play between battles.

namespace sortie::run {

/// A ware that the bot could have afforded. A fair coin decides whether it buys, so that runs with
/// and without a ware differ in nothing else, and the lab can tell what it is worth.
struct PurchaseTrial {
    WareId ware;
    bool is_bought = false;
};

struct BotChoices {
    std::vector<Action> actions;
    std::vector<PurchaseTrial> trials;
};

/// What a sensible bot does next: one choice, or a whole visit to a shop. It reads only what a
/// player is shown.
BotChoices choose_between_battles(const World& world, const Journey& journey, Random& random);

}  // namespace sortie::run
