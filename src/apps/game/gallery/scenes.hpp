#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "apps/game/gallery/scripted_player.hpp"

namespace sortie {

/// A way from the title screen to one of the game's screens, with something on it to see.
struct Scene {
    std::string_view name;
    std::function<void(const ScriptedPlayer&)> reach;
};

/// Every screen. They take the shipped packs, in which units may have other names.
std::vector<Scene> all_scenes();

/// Leaves a lesson with the pointer on the aim that sets off a chain of pushes and blasts.
void aim_push_chain(const ScriptedPlayer& player);

}  // namespace sortie
