#pragma once

#include "engine/pack.hpp"
#include "engine/play.hpp"
#include "rulesets/gridless/ai/red_side.hpp"
#include "rulesets/gridless/ai/search.hpp"
#include "rulesets/gridless/format/notation.hpp"
#include "rulesets/gridless/format/output.hpp"
#include "rulesets/gridless/format/picture.hpp"
#include "rulesets/gridless/format/sentences.hpp"

// All of the gridless ruleset that needs no window.

namespace sortie::gridless {

using ArenaPack = PackOf<Rules>;

/// A pack with this one encounter and every default spelt out.
Json pack_json(const Scenario& scenario);

/// With a second player in the place of red's brains.
Scenario for_two_players(Scenario scenario);

}  // namespace sortie::gridless
