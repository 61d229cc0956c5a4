#pragma once

#include "audio/sounds.hpp"
#include "rules/grid/rules.hpp"

namespace sortie::game {

audio::Sound sound_of(const grid::Scenario& scenario, const grid::Event& event);

}  // namespace sortie::game
