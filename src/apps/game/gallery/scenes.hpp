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

/// Reaches the scene in the app that `launch(language)` starts at its title screen. For any
/// language but English it starts two, one after the other.
void reach_in(const std::string& language, const Scene& scene,
              const std::function<App&(const std::string&)>& launch);

/// Leaves a lesson with the pointer on the aim that sets off a chain of pushes and blasts.
void aim_push_chain(const ScriptedPlayer& player);

}  // namespace sortie
