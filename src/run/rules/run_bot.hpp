#pragma once

#include <map>
#include <string>
#include <vector>

#include "run/rules/rules.hpp"
#include "sortie/parts/random.hpp"

// How bots play between battles.

namespace sortie::run {

/// A ware, a perk or an event's choice that was left to chance. Runs with and without it then
/// differ in nothing else, so the lab can tell what it is worth.
struct Trial {
    std::string id;
    bool is_taken = false;
};

/// For each `Trial::id`, what a report calls it.
std::map<std::string, std::string> trial_names(const World& world);

struct BotChoices {
    std::vector<Action> actions;
    std::vector<Trial> trials;
};

/// What a sensible bot does next: one choice, or a whole visit to a shop. It reads only what a
/// player is shown.
BotChoices choose_between_battles(const World& world, const Journey& journey, Random& random);

}  // namespace sortie::run
