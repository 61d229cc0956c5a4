#pragma once

#include "audio/sounds.hpp"
#include "rulesets/grid/rules/rules.hpp"

namespace sortie::grid {

audio::Sound sound_of(const Scenario& scenario, const Event& event);

}  // namespace sortie::grid
