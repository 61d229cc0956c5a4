#pragma once

#include <string>

#include "run/rules/journey.hpp"

namespace sortie::run {

/// The convoy, and the stop or the map that it is at, in plain ASCII.
std::string picture(const World& world, const Journey& journey);
std::string map_picture(const World& world, const Journey& journey);

}  // namespace sortie::run
