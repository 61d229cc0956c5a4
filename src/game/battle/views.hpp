#pragma once

#include "game/grid/motion.hpp"
#include "game/grid/scene.hpp"
#include "game/grid/sounds.hpp"
#include "game/grid/wording.hpp"
#include "game/gridless/motion.hpp"
#include "game/gridless/scene.hpp"
#include "game/gridless/sounds.hpp"
#include "game/gridless/wording.hpp"

// Each ruleset's overloads of what the shared screens call: `begin_tween`, `sound_of`,
// `draw_scene`, `action_words`, `loss_words`, `stakes_of` and `result_of_turn`.
