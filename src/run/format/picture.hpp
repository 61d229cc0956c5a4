#pragma once

#include <string>

#include "run/rules/journey.hpp"

namespace sortie::run {

/// The squad, and the stop or the map that it is at, in plain ASCII.
std::string picture(const World& world, const Journey& journey);
std::string map_picture(const World& world, const Journey& journey);
/// What an action has brought about, in whole lines. Mostly empty.
std::string news_text(const World& world, const Journey& before, const Journey& after);

}  // namespace sortie::run
